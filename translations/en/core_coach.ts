<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CoachWords</name>
    <message numerus="yes">
        <source>The mothership will bring %n white ship(s).</source>
        <translation>
            <numerusform>The mothership will bring %n white ship.</numerusform>
            <numerusform>The mothership will bring %n white ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mothership will undo %n space(s) of digging.</source>
        <translation>
            <numerusform>The mothership will undo %n space of digging.</numerusform>
            <numerusform>The mothership will undo %n spaces of digging.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mothership will undo %n space(s) of research.</source>
        <translation>
            <numerusform>The mothership will undo %n space of research.</numerusform>
            <numerusform>The mothership will undo %n spaces of research.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mothership will push every ship down %n row(s).</source>
        <translation>
            <numerusform>The mothership will push every ship down %n row.</numerusform>
            <numerusform>The mothership will push every ship down %n rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingWords</name>
    <message numerus="yes">
        <source>Rating %1 ± %2, from %n game(s): %3</source>
        <translation>
            <numerusform>Rating %1 ± %2, from %n game: %3</numerusform>
            <numerusform>Rating %1 ± %2, from %n games: %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>The die on %1 can dig %n space(s).</source>
        <translation>
            <numerusform>The die on %1 can dig %n space.</numerusform>
            <numerusform>The die on %1 can dig %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The research room on %1 can move research %n space(s).</source>
        <translation>
            <numerusform>The research room on %1 can move research %n space.</numerusform>
            <numerusform>The research room on %1 can move research %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fighters on %1 can shoot down %n ship(s).</source>
        <translation>
            <numerusform>The fighters on %1 can shoot down %n ship.</numerusform>
            <numerusform>The fighters on %1 can shoot down %n ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moves research %n space(s).</source>
        <translation>
            <numerusform>%1 moves research %n space.</numerusform>
            <numerusform>%1 moves research %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moves the excavator %n space(s).</source>
        <translation>
            <numerusform>%1 moves the excavator %n space.</numerusform>
            <numerusform>%1 moves the excavator %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shoots down %n ship(s).</source>
        <translation>
            <numerusform>%1 shoots down %n ship.</numerusform>
            <numerusform>%1 shoots down %n ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The die on %1 digs %n space(s).</source>
        <translation>
            <numerusform>The die on %1 digs %n space.</numerusform>
            <numerusform>The die on %1 digs %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The research room on %1 moves research %n space(s).</source>
        <translation>
            <numerusform>The research room on %1 moves research %n space.</numerusform>
            <numerusform>The research room on %1 moves research %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fighters on %1 shoot down %n ship(s).</source>
        <translation>
            <numerusform>The fighters on %1 shoot down %n ship.</numerusform>
            <numerusform>The fighters on %1 shoot down %n ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 on %2 sends %n ship(s) into the city.</source>
        <translation>
            <numerusform>The %1 on %2 sends %n ship into the city.</numerusform>
            <numerusform>The %1 on %2 sends %n ships into the city.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The round&apos;s one dig die, on %1, is only %n space(s) ahead.</source>
        <translation>
            <numerusform>The round&apos;s one dig die, on %1, is only %n space ahead.</numerusform>
            <numerusform>The round&apos;s one dig die, on %1, is only %n spaces ahead.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Research moves only %n space(s) from here.</source>
        <translation>
            <numerusform>Research moves only %n space from here.</numerusform>
            <numerusform>Research moves only %n spaces from here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message numerus="yes">
        <source>In research rooms, %n point(s) paid for nothing.</source>
        <translation>
            <numerusform>In research rooms, %n point paid for nothing.</numerusform>
            <numerusform>In research rooms, %n points paid for nothing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There was too little energy for a room %n time(s).</source>
        <translation>
            <numerusform>There was too little energy for a room once.</numerusform>
            <numerusform>There was too little energy for a room %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mothership came down %n row(s) early.</source>
        <translation>
            <numerusform>The mothership came down %n row early.</numerusform>
            <numerusform>The mothership came down %n rows early.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) hit the city.</source>
        <translation>
            <numerusform>%n ship hit the city.</numerusform>
            <numerusform>%n ships hit the city.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A room or a dig that you could pay for went unused %n time(s).</source>
        <translation>
            <numerusform>A room or a dig that you could pay for went unused once.</numerusform>
            <numerusform>A room or a dig that you could pay for went unused %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n character(s) still had an ability when the game ended.</source>
        <translation>
            <numerusform>%n character still had an ability when the game ended.</numerusform>
            <numerusform>%n characters still had an ability when the game ended.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You kept no energy for the dig %n time(s).</source>
        <translation>
            <numerusform>You kept no energy for the dig once.</numerusform>
            <numerusform>You kept no energy for the dig %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See round(s) %1.</source>
        <translation>
            <numerusform>See round %1.</numerusform>
            <numerusform>See rounds %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After round %1 you had dug %n space(s); in games that are won, it is %2.</source>
        <translation>
            <numerusform>After round %1 you had dug %n space; in games that are won, it is %2.</numerusform>
            <numerusform>After round %1 you had dug %n spaces; in games that are won, it is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The dice of round(s) %1 could not be judged at all: not all of them were placed, or an ability, a token or a correction came between them.</source>
        <translation>
            <numerusform>The dice of round %1 could not be judged at all: not all of them were placed, or an ability, a token or a correction came between them.</numerusform>
            <numerusform>The dice of rounds %1 could not be judged at all: not all of them were placed, or an ability, a token or a correction came between them.</numerusform>
        </translation>
    </message>
</context>
</TS>

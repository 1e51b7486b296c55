<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CoachWords</name>
    <message numerus="yes">
        <source>research %n space(s) higher</source>
        <translation>
            <numerusform>research %n space higher</numerusform>
            <numerusform>research %n spaces higher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mothership %n row(s) higher</source>
        <translation>
            <numerusform>mothership %n row higher</numerusform>
            <numerusform>mothership %n rows higher</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>excavator %n space(s) farther</source>
        <translation>
            <numerusform>excavator %n space farther</numerusform>
            <numerusform>excavator %n spaces farther</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white ship(s) fewer</source>
        <translation>
            <numerusform>%n white ship fewer</numerusform>
            <numerusform>%n white ships fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more ship(s) shot down</source>
        <translation>
            <numerusform>%n more ship shot down</numerusform>
            <numerusform>%n more ships shot down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more ship(s) on explosions</source>
        <translation>
            <numerusform>%n more ship on explosions</numerusform>
            <numerusform>%n more ships on explosions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ships %n row(s) higher in all</source>
        <translation>
            <numerusform>ships %n row higher in all</numerusform>
            <numerusform>ships %n rows higher in all</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>research %n space(s) lower</source>
        <translation>
            <numerusform>research %n space lower</numerusform>
            <numerusform>research %n spaces lower</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mothership %n row(s) lower</source>
        <translation>
            <numerusform>mothership %n row lower</numerusform>
            <numerusform>mothership %n rows lower</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>excavator %n space(s) behind</source>
        <translation>
            <numerusform>excavator %n space behind</numerusform>
            <numerusform>excavator %n spaces behind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more white ship(s)</source>
        <translation>
            <numerusform>%n more white ship</numerusform>
            <numerusform>%n more white ships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) fewer shot down</source>
        <translation>
            <numerusform>%n ship fewer shot down</numerusform>
            <numerusform>%n ships fewer shot down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) fewer on explosions</source>
        <translation>
            <numerusform>%n ship fewer on explosions</numerusform>
            <numerusform>%n ships fewer on explosions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ships %n row(s) lower in all</source>
        <translation>
            <numerusform>ships %n row lower in all</numerusform>
            <numerusform>ships %n rows lower in all</numerusform>
        </translation>
    </message>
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
</TS>

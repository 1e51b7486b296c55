<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>Research: up %n spaces, onto the %1.</source>
        <translation>
            <numerusform>Research: up %n space, onto the %1.</numerusform>
            <numerusform>Research: up %n spaces, onto the %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Research: back %n spaces, onto the %1.</source>
        <translation>
            <numerusform>Research: back %n space, onto the %1.</numerusform>
            <numerusform>Research: back %n spaces, onto the %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excavator: forward %n spaces (%1).</source>
        <translation>
            <numerusform>Excavator: forward %n space (%1).</numerusform>
            <numerusform>Excavator: forward %n spaces (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excavator: back %n spaces (%1).</source>
        <translation>
            <numerusform>Excavator: back %n space (%1).</numerusform>
            <numerusform>Excavator: back %n spaces (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice.</source>
        <translation>
            <numerusform>Reroll %n die.</numerusform>
            <numerusform>Reroll %n dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A record holds at most %n events.</source>
        <translation>
            <numerusform>A record holds at most %n event.</numerusform>
            <numerusform>A record holds at most %n events.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Advance research %n spaces</source>
        <translation>
            <numerusform>Advance research %n space</numerusform>
            <numerusform>Advance research %n spaces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig %n spaces for free</source>
        <translation>
            <numerusform>Dig %n space for free</numerusform>
            <numerusform>Dig %n spaces for free</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>stop after %n spaces</source>
        <translation>
            <numerusform>stop after %n space</numerusform>
            <numerusform>stop after %n spaces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>Reroll %n die</numerusform>
            <numerusform>Reroll %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Roll %n die</numerusform>
            <numerusform>Roll %n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows below the arrow</source>
        <translation>
            <numerusform>%n row below the arrow</numerusform>
            <numerusform>%n rows below the arrow</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows below the mothership icon</source>
        <translation>
            <numerusform>%n row below the mothership icon</numerusform>
            <numerusform>%n rows below the mothership icon</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows below explosion %1</source>
        <translation>
            <numerusform>%n row below explosion %1</numerusform>
            <numerusform>%n rows below explosion %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows below the teleport</source>
        <translation>
            <numerusform>%n row below the teleport</numerusform>
            <numerusform>%n rows below the teleport</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows above the arrow</source>
        <translation>
            <numerusform>%n row above the arrow</numerusform>
            <numerusform>%n rows above the arrow</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows above the mothership icon</source>
        <translation>
            <numerusform>%n row above the mothership icon</numerusform>
            <numerusform>%n rows above the mothership icon</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows above explosion %1</source>
        <translation>
            <numerusform>%n row above explosion %1</numerusform>
            <numerusform>%n rows above explosion %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows above the teleport</source>
        <translation>
            <numerusform>%n row above the teleport</numerusform>
            <numerusform>%n rows above the teleport</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows above the city</source>
        <translation>
            <numerusform>%n row above the city</numerusform>
            <numerusform>%n rows above the city</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows below the drop point</source>
        <translation>
            <numerusform>%n row below the drop point</numerusform>
            <numerusform>%n rows below the drop point</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spaces</source>
        <translation>
            <numerusform>%n space</numerusform>
            <numerusform>%n spaces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%n white ships</source>
        <translation>
            <numerusform>+%n white ship</numerusform>
            <numerusform>+%n white ships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pips to share out</source>
        <translation>
            <numerusform>%n pip to share out</numerusform>
            <numerusform>%n pips to share out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ships shot down</source>
        <translation>
            <numerusform>%n ship shot down</numerusform>
            <numerusform>%n ships shot down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>dug %n spaces</source>
        <translation>
            <numerusform>dug %n space</numerusform>
            <numerusform>dug %n spaces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white ships</source>
        <translation>
            <numerusform>%n white ship</numerusform>
            <numerusform>%n white ships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n house rules</source>
        <translation>
            <numerusform>%n house rule</numerusform>
            <numerusform>%n house rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Share out %n pips among your other dice.</source>
        <translation>
            <numerusform>Share out %n pip among your other dice.</numerusform>
            <numerusform>Share out %n pips among your other dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Enough for %n spaces.</source>
        <translation>
            <numerusform>Enough for %n space.</numerusform>
            <numerusform>Enough for %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: needs %n more dice.</source>
        <translation>
            <numerusform>%1: needs %n more die.</numerusform>
            <numerusform>%1: needs %n more dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Digs %n spaces.</source>
        <translation>
            <numerusform>Digs %n space.</numerusform>
            <numerusform>Digs %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shoots down %n ships.</source>
        <translation>
            <numerusform>Shoots down %n ship.</numerusform>
            <numerusform>Shoots down %n ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Builds %n robots.</source>
        <translation>
            <numerusform>Builds %n robot.</numerusform>
            <numerusform>Builds %n robots.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mothership: %n rows down.</source>
        <translation>
            <numerusform>Mothership: %n row down.</numerusform>
            <numerusform>Mothership: %n rows down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Research: %n spaces from the start, on the %1.</source>
        <translation>
            <numerusform>Research: %n space from the start, on the %1.</numerusform>
            <numerusform>Research: %n spaces from the start, on the %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is still the dice phase, with %n dice left to place.</source>
        <translation>
            <numerusform>This is still the dice phase, with %n die left to place.</numerusform>
            <numerusform>This is still the dice phase, with %n dice left to place.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n grey</source>
        <translation>
            <numerusform>%n grey</numerusform>
            <numerusform>%n grey</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white</source>
        <translation>
            <numerusform>%n white</numerusform>
            <numerusform>%n white</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n spaces ahead of the excavator, and a %1 reaches only %1.</source>
        <translation>
            <numerusform>That is %n space ahead of the excavator, and a %1 reaches only %1.</numerusform>
            <numerusform>That is %n spaces ahead of the excavator, and a %1 reaches only %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may have only %n robots. Scrap one first, which is free.</source>
        <translation>
            <numerusform>You may have only %n robot. Scrap it first, which is free.</numerusform>
            <numerusform>You may have only %n robots. Scrap one first, which is free.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %n white ships from the supply on the mothership.</source>
        <translation>
            <numerusform>Put %n white ship from the supply on the mothership.</numerusform>
            <numerusform>Put %n white ships from the supply on the mothership.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The research falls just %n spaces short.</source>
        <translation>
            <numerusform>The research falls just %n space short.</numerusform>
            <numerusform>The research falls just %n spaces short.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n rounds.</source>
        <translation>
            <numerusform>It takes %n round.</numerusform>
            <numerusform>It takes %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities stand: %1.</source>
        <translation>
            <numerusform>%n city stands: %1.</numerusform>
            <numerusform>%n cities stand: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cities lie in ruins: %1.</source>
        <translation>
            <numerusform>%n city lies in ruins: %1.</numerusform>
            <numerusform>%n cities lie in ruins: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The base ends on %1 damage of %2, with the mothership still %n rows from the skull.</source>
        <translation>
            <numerusform>The base ends on %1 damage of %2, with the mothership still %n row from the skull.</numerusform>
            <numerusform>The base ends on %1 damage of %2, with the mothership still %n rows from the skull.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is a bitter loss, with the research only %n spaces from the top.</source>
        <translation>
            <numerusform>It is a bitter loss, with the research only %n space from the top.</numerusform>
            <numerusform>It is a bitter loss, with the research only %n spaces from the top.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The battle goes on. In round %1 the research stands at %2 of %3, the damage at %4 of %5, and the mothership is %n rows from the skull.</source>
        <translation>
            <numerusform>The battle goes on. In round %1 the research stands at %2 of %3, the damage at %4 of %5, and the mothership is %n row from the skull.</numerusform>
            <numerusform>The battle goes on. In round %1 the research stands at %2 of %3, the damage at %4 of %5, and the mothership is %n rows from the skull.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, the defenders shoot down %n ships.</source>
        <translation>
            <numerusform>In all, the defenders shoot down %n ship.</numerusform>
            <numerusform>In all, the defenders shoot down %n ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The city takes %n hits.</source>
        <translation>
            <numerusform>The city takes %n hit.</numerusform>
            <numerusform>The city takes %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The battle turns in round %1, when the research leaps %n spaces.</source>
        <translation>
            <numerusform>The battle turns in round %1, when the research leaps %n space.</numerusform>
            <numerusform>The battle turns in round %1, when the research leaps %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 is the one that turns it: %n spaces of research at a stroke.</source>
        <translation>
            <numerusform>Round %1 is the one that turns it: %n space of research at a stroke.</numerusform>
            <numerusform>Round %1 is the one that turns it: %n spaces of research at a stroke.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the laboratories gain %n spaces, and the scales tip towards the defenders.</source>
        <translation>
            <numerusform>In round %1 the laboratories gain %n space, and the scales tip towards the defenders.</numerusform>
            <numerusform>In round %1 the laboratories gain %n spaces, and the scales tip towards the defenders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It starts to slip away in round %1, which costs the base %n points of damage.</source>
        <translation>
            <numerusform>It starts to slip away in round %1, which costs the base %n point of damage.</numerusform>
            <numerusform>It starts to slip away in round %1, which costs the base %n points of damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 is where it turns: %n points of damage, and the base never recovers.</source>
        <translation>
            <numerusform>Round %1 is where it turns: %n point of damage, and the base never recovers.</numerusform>
            <numerusform>Round %1 is where it turns: %n points of damage, and the base never recovers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It starts to slip away in round %1, when the mothership comes down %n rows.</source>
        <translation>
            <numerusform>It starts to slip away in round %1, when the mothership comes down %n row.</numerusform>
            <numerusform>It starts to slip away in round %1, when the mothership comes down %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 is where it turns: the mothership gains %n rows, and time runs short.</source>
        <translation>
            <numerusform>Round %1 is where it turns: the mothership gains %n row, and time runs short.</numerusform>
            <numerusform>Round %1 is where it turns: the mothership gains %n rows, and time runs short.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The heaviest raid comes in round %1, when %n ships hit the city.</source>
        <translation>
            <numerusform>The heaviest raid comes in round %1, when %n ship hits the city.</numerusform>
            <numerusform>The heaviest raid comes in round %1, when %n ships hit the city.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the defences give way, and %n ships crash into the city.</source>
        <translation>
            <numerusform>In round %1 the defences give way, and %n ship crashes into the city.</numerusform>
            <numerusform>In round %1 the defences give way, and %n ships crash into the city.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 belongs to the pilots, with %n ships shot down.</source>
        <translation>
            <numerusform>Round %1 belongs to the pilots, with %n ship shot down.</numerusform>
            <numerusform>Round %1 belongs to the pilots, with %n ships shot down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the sky lights up, and %n ships go down in flames.</source>
        <translation>
            <numerusform>In round %1 the sky lights up, and %n ship goes down in flames.</numerusform>
            <numerusform>In round %1 the sky lights up, and %n ships go down in flames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best hunting is in round %1, which costs the aliens %n ships.</source>
        <translation>
            <numerusform>The best hunting is in round %1, which costs the aliens %n ship.</numerusform>
            <numerusform>The best hunting is in round %1, which costs the aliens %n ships.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scientists have their best day in round %1, and gain %n spaces.</source>
        <translation>
            <numerusform>The scientists have their best day in round %1, and gain %n space.</numerusform>
            <numerusform>The scientists have their best day in round %1, and gain %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the lights burn all night in the laboratories, and the research moves %n spaces.</source>
        <translation>
            <numerusform>In round %1 the lights burn all night in the laboratories, and the research moves %n space.</numerusform>
            <numerusform>In round %1 the lights burn all night in the laboratories, and the research moves %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From round %1 the research makes no headway for %n rounds.</source>
        <translation>
            <numerusform>From round %1 the research makes no headway for %n round.</numerusform>
            <numerusform>From round %1 the research makes no headway for %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 begins a lean spell in the laboratories: %n rounds with nothing to show.</source>
        <translation>
            <numerusform>Round %1 begins a lean spell in the laboratories: %n round with nothing to show.</numerusform>
            <numerusform>Round %1 begins a lean spell in the laboratories: %n rounds with nothing to show.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Underground, the excavator tears through %n spaces of rock in round %1.</source>
        <translation>
            <numerusform>Underground, the excavator tears through %n space of rock in round %1.</numerusform>
            <numerusform>Underground, the excavator tears through %n spaces of rock in round %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The base grows by %n spaces in round %1, its longest dig.</source>
        <translation>
            <numerusform>The base grows by %n space in round %1, its longest dig.</numerusform>
            <numerusform>The base grows by %n spaces in round %1, its longest dig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the aliens call the mothership down ahead of time, by %n rows.</source>
        <translation>
            <numerusform>In round %1 the aliens call the mothership down ahead of time, by %n row.</numerusform>
            <numerusform>In round %1 the aliens call the mothership down ahead of time, by %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mothership steals %n extra rows in round %1.</source>
        <translation>
            <numerusform>The mothership steals %n extra row in round %1.</numerusform>
            <numerusform>The mothership steals %n extra rows in round %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the aliens wipe out %n spaces of research.</source>
        <translation>
            <numerusform>In round %1 the aliens wipe out %n space of research.</numerusform>
            <numerusform>In round %1 the aliens wipe out %n spaces of research.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same round brings the heaviest raid: %n ships hit the city.</source>
        <translation>
            <numerusform>The same round brings the heaviest raid: %n ship hits the city.</numerusform>
            <numerusform>The same round brings the heaviest raid: %n ships hit the city.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Overhead, %n ships go down in flames.</source>
        <translation>
            <numerusform>Overhead, %n ship goes down in flames.</numerusform>
            <numerusform>Overhead, %n ships go down in flames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Meanwhile the scientists gain %n spaces.</source>
        <translation>
            <numerusform>Meanwhile the scientists gain %n space.</numerusform>
            <numerusform>Meanwhile the scientists gain %n spaces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The research, though, stalls for %n rounds.</source>
        <translation>
            <numerusform>The research, though, stalls for %n round.</numerusform>
            <numerusform>The research, though, stalls for %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deep below, the excavator tears through %n spaces of rock.</source>
        <translation>
            <numerusform>Deep below, the excavator tears through %n space of rock.</numerusform>
            <numerusform>Deep below, the excavator tears through %n spaces of rock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All the while the mothership creeps closer, by %n extra rows.</source>
        <translation>
            <numerusform>All the while the mothership creeps closer, by %n extra row.</numerusform>
            <numerusform>All the while the mothership creeps closer, by %n extra rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Before the round is out, the aliens undo %n spaces of research.</source>
        <translation>
            <numerusform>Before the round is out, the aliens undo %n space of research.</numerusform>
            <numerusform>Before the round is out, the aliens undo %n spaces of research.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take back the %n used dice.</source>
        <translation>
            <numerusform>Take back the %n used die.</numerusform>
            <numerusform>Take back the %n used dice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig die, %n spaces ahead. Digging costs 1 energy.</source>
        <translation>
            <numerusform>Dig die, %n space ahead. Digging costs 1 energy.</numerusform>
            <numerusform>Dig die, %n spaces ahead. Digging costs 1 energy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig die, %n spaces ahead. This dig is free.</source>
        <translation>
            <numerusform>Dig die, %n space ahead. This dig is free.</numerusform>
            <numerusform>Dig die, %n spaces ahead. This dig is free.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This round has %n dice left to log, not %1.</source>
        <translation>
            <numerusform>This round has %n die left to log, not %1.</numerusform>
            <numerusform>This round has %n dice left to log, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is one too many: this game has %n ships of that colour.</source>
        <translation>
            <numerusform>%1 is one too many: this game has %n ship of that colour.</numerusform>
            <numerusform>%1 is one too many: this game has %n ships of that colour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Row %1 (%n rows above the skull)</source>
        <translation>
            <numerusform>Row %1 (%n row above the skull)</numerusform>
            <numerusform>Row %1 (%n rows above the skull)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n spaces from the start</source>
        <translation>
            <numerusform>%n space from the start</numerusform>
            <numerusform>%n spaces from the start</numerusform>
        </translation>
    </message>
</context>
</TS>

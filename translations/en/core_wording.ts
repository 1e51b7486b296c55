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
    <message numerus="yes">
        <source>%n more lose the game</source>
        <translation>
            <numerusform>%n more loses the game</numerusform>
            <numerusform>%n more lose the game</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows to the skull</source>
        <translation>
            <numerusform>%n row to the skull</numerusform>
            <numerusform>%n rows to the skull</numerusform>
        </translation>
    </message>
</context>
</TS>

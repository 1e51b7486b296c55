<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>MovesBack</name>
    <message numerus="yes">
        <source>Mothership: back up %n row(s).</source>
        <translation>
            <numerusform>Mothership: back up %n row.</numerusform>
            <numerusform>Mothership: back up %n rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mothership: down %n row(s).</source>
        <translation>
            <numerusform>Mothership: down %n row.</numerusform>
            <numerusform>Mothership: down %n rows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PickText</name>
    <message numerus="yes">
        <source>%1, for %n energy.</source>
        <translation>
            <numerusform>%1, for %n energy.</numerusform>
            <numerusform>%1, for %n energy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Digging, for 1 energy. The die is %n space(s) ahead.</source>
        <translation>
            <numerusform>Digging, for 1 energy. The die is %n space ahead.</numerusform>
            <numerusform>Digging, for 1 energy. The die is %n spaces ahead.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PromptText</name>
    <message numerus="yes">
        <source>Stop after %n space(s)</source>
        <translation>
            <numerusform>Stop after %n space</numerusform>
            <numerusform>Stop after %n spaces</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message numerus="yes">
        <source>That cut off %n later line(s). Undo brings them back.</source>
        <translation>
            <numerusform>That cut off %n later line. Undo brings it back.</numerusform>
            <numerusform>That cut off %n later lines. Undo brings them back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) to the skull</source>
        <translation>
            <numerusform>%n row to the skull</numerusform>
            <numerusform>%n rows to the skull</numerusform>
        </translation>
    </message>
</context>
</TS>

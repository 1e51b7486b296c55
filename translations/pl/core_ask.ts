<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>AbilityEntry</name>
    <message>
        <source>**Normal side:** %1</source>
        <translation>**Zwykła strona:** %1</translation>
    </message>
    <message>
        <source>**Damaged side:** %1</source>
        <translation>**Uszkodzona strona:** %1</translation>
    </message>
    <message>
        <source>**Promoted:** %1</source>
        <translation>**Po awansie:** %1</translation>
    </message>
    <message>
        <source>What does promoted %1 do?</source>
        <translation>Co robi %1 po awansie?</translation>
    </message>
</context>
</TS>

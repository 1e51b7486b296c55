<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ReviewText</name>
    <message numerus="yes">
        <source>Skill: %1 points in %n decision(s)</source>
        <translation>
            <numerusform>Skill: %1 points in %n decision</numerusform>
            <numerusform>Skill: %1 points in %n decisions</numerusform>
        </translation>
    </message>
</context>
</TS>

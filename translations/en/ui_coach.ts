<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>skylog::FormCard</name>
    <message numerus="yes">
        <source>The coach suggests a threat level after %n more review(s).</source>
        <translation>
            <numerusform>The coach suggests a threat level after %n more review.</numerusform>
            <numerusform>The coach suggests a threat level after %n more reviews.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Review %n game(s)</source>
        <translation>
            <numerusform>Review %n game</numerusform>
            <numerusform>Review %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skylog::ReviewDialog</name>
    <message numerus="yes">
        <source>points in %n decision(s), against the coach</source>
        <translation>
            <numerusform>points in %n decision, against the coach</numerusform>
            <numerusform>points in %n decisions, against the coach</numerusform>
        </translation>
    </message>
</context>
</TS>

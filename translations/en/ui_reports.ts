<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ReportText</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hits from defeat</source>
        <translation>
            <numerusform>one hit from defeat</numerusform>
            <numerusform>%n hits from defeat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows from the skull</source>
        <translation>
            <numerusform>one row from the skull</numerusform>
            <numerusform>%n rows from the skull</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games have no known result, and count only towards the games played and the time.</source>
        <translation>
            <numerusform>One game has no known result, and counts only towards the games played and the time.</numerusform>
            <numerusform>%n games have no known result, and count only towards the games played and the time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The time leaves out %n games that were not timed.</source>
        <translation>
            <numerusform>The time leaves out one game that was not timed.</numerusform>
            <numerusform>The time leaves out %n games that were not timed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games in progress are left out.</source>
        <translation>
            <numerusform>One game in progress is left out.</numerusform>
            <numerusform>%n games in progress are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rounds</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Steps in to help in %n games.</source>
        <translation>
            <numerusform>Steps in to help in one game.</numerusform>
            <numerusform>Steps in to help in %n games.</numerusform>
        </translation>
    </message>
</context>
</TS>

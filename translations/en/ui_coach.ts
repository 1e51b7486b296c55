<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>skylog::RatingCard</name>
    <message numerus="yes">
        <source>The coach is still going through %n game(s).</source>
        <translation>
            <numerusform>The coach is still going through %n game.</numerusform>
            <numerusform>The coach is still going through %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It shows in %1 of your last %n game(s).</source>
        <translation>
            <numerusform>It shows in %1 of your last %n game.</numerusform>
            <numerusform>It shows in %1 of your last %n games.</numerusform>
        </translation>
    </message>
</context>
</TS>

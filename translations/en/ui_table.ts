<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>skylog::LogModel</name>
    <message numerus="yes">
        <source>%n line(s) cut off here</source>
        <translation>
            <numerusform>%n line cut off here</numerusform>
            <numerusform>%n lines cut off here</numerusform>
        </translation>
    </message>
</context>
</TS>

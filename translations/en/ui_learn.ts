<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>skylog::CourseView</name>
    <message numerus="yes">
        <source>In your games, these rules have refused %n move(s).</source>
        <translation>
            <numerusform>In your games, these rules have refused %n move.</numerusform>
            <numerusform>In your games, these rules have refused %n moves.</numerusform>
        </translation>
    </message>
</context>
</TS>

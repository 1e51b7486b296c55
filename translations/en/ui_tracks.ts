<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>skylog::RoomPanel</name>
    <message numerus="yes">
        <source>Enter %n more dice.</source>
        <translation>
            <numerusform>Enter %n more die.</numerusform>
            <numerusform>Enter %n more dice.</numerusform>
        </translation>
    </message>
</context>
</TS>

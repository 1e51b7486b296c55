<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CampaignWords</name>
    <message numerus="yes">
        <source>Choose %n promoted character(s)</source>
        <translation>
            <numerusform>Choose %n promoted character</numerusform>
            <numerusform>Choose %n promoted characters</numerusform>
        </translation>
    </message>
</context>
</TS>

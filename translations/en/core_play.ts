<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>PickText</name>
    <message numerus="yes">
        <source>%1, for %n energy.</source>
        <translation>
            <numerusform>%1, for %n energy.</numerusform>
            <numerusform>%1, for %n energy.</numerusform>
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
</TS>

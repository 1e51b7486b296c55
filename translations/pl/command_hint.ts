<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>HintText</name>
    <message>
        <source>Ask the coach for the best moves at the end of a game record.</source>
        <translation>Zapytaj trenera o najlepsze ruchy na końcu zapisu partii.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>PLIK</translation>
    </message>
</context>
</TS>

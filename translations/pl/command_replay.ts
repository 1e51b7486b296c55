<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>ReplayText</name>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Check a game record against the rules and tell the game. - reads standard input.</source>
        <translation>Sprawdź zapis partii pod kątem zasad i opowiedz jej przebieg. Znak - oznacza standardowe wejście.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>PLIK</translation>
    </message>
    <message>
        <source>Also list the moves to make on the table after each event.</source>
        <translation>Po każdym zdarzeniu wypisz też ruchy do wykonania na stole.</translation>
    </message>
    <message>
        <source>Followed by its tracks alone:</source>
        <translation>Partia śledzona tylko po torach:</translation>
    </message>
</context>
</TS>

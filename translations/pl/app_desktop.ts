<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Launch</name>
    <message>
        <source>--lang takes en or pl, not “%1”.</source>
        <translation>Opcja --lang przyjmuje en lub pl, a nie „%1”.</translation>
    </message>
    <message>
        <source>Give one record at most. To take in several, use skylog-cli import.</source>
        <translation>Podaj najwyżej jeden zapis partii. Aby wczytać kilka, użyj skylog-cli import.</translation>
    </message>
    <message>
        <source>A companion for the board game Under Falling Skies.</source>
        <translation>Pomocnik do gry planszowej „Pod wrogim niebem”.</translation>
    </message>
    <message>
        <source>RECORD</source>
        <translation>ZAPIS</translation>
    </message>
    <message>
        <source>A game to take into the journal and open.</source>
        <translation>Partia do dodania do dziennika i otwarcia.</translation>
    </message>
    <message>
        <source>Use this journal instead of the current player&apos;s.</source>
        <translation>Użyj tego dziennika zamiast dziennika bieżącego gracza.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>PLIK</translation>
    </message>
    <message>
        <source>Speak this language for now.</source>
        <translation>Tym razem użyj tego języka.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Pokaż tę pomoc.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Pokaż wersję.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>MineCommand</name>
    <message>
        <source>Find new puzzles in games that the coach plays, and print them as JSON.</source>
        <translation>Znajdź nowe łamigłówki w partiach rozegranych przez trenera i wypisz je jako JSON.</translation>
    </message>
    <message>
        <source>The same seed finds the same puzzles.</source>
        <translation>To samo ziarno daje te same łamigłówki.</translation>
    </message>
    <message>
        <source>How many to find of each goal in each grade.</source>
        <translation>Ile znaleźć dla każdego celu na każdym poziomie.</translation>
    </message>
    <message>
        <source>Give up after so many games.</source>
        <translation>Przerwij po tylu partiach.</translation>
    </message>
    <message>
        <source>Games played: %1. Puzzles found: %2.</source>
        <translation>Rozegrane partie: %1. Znalezione łamigłówki: %2.</translation>
    </message>
    <message>
        <source>Find only easy ones.</source>
        <translation>Szukaj tylko łatwych.</translation>
    </message>
</context>
</TS>

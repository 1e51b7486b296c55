<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>PuzzlesCommand</name>
    <message>
        <source>List the puzzles, or print one as a record with its solution.</source>
        <translation>Wypisz łamigłówki albo jedną z nich jako zapis partii z rozwiązaniem.</translation>
    </message>
    <message>
        <source>Print only puzzle N, as a record.</source>
        <translation>Wypisz tylko łamigłówkę N, jako zapis partii.</translation>
    </message>
    <message>
        <source>Win this round</source>
        <translation>Wygraj w tej rundzie</translation>
    </message>
    <message>
        <source>Survive this round</source>
        <translation>Przetrwaj tę rundę</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwa</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średnia</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudna</translation>
    </message>
</context>
</TS>

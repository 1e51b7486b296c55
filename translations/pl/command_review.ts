<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>ReviewText</name>
    <message>
        <source>Luck: %1 points</source>
        <translation>Szczęście: %1 pkt</translation>
    </message>
    <message>
        <source>The coach found no mistake worth showing.</source>
        <translation>Trener nie znalazł błędu wartego pokazania.</translation>
    </message>
    <message>
        <source>Played (line %1): %2</source>
        <translation>Zagrano (wiersz %1): %2</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Lepiej: %1</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>PLIK</translation>
    </message>
    <message>
        <source>Your chance, round by round: %1</source>
        <translation>Twoja szansa w kolejnych rundach: %1</translation>
    </message>
    <message>
        <source>The coach&apos;s own: %1</source>
        <translation>Szansa trenera: %1</translation>
    </message>
    <message>
        <source>Play: %1 points, against usual play at a rating of %2</source>
        <translation>Gra: %1 pkt na tle zwykłej gry przy rankingu %2</translation>
    </message>
    <message>
        <source>Have the coach review a game record: habits, luck and the costliest decisions.</source>
        <translation>Poproś trenera o analizę zapisu partii: nawyki, szczęście i najkosztowniejsze decyzje.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>OddsText</name>
    <message>
        <source>Your chance: %1. The coach&apos;s own: %2.</source>
        <translation>Twoja szansa: %1. Szansa trenera: %2.</translation>
    </message>
    <message>
        <source>Yours from the start, at threat 0 to 4: %1. Threat %2 is nearest to an even game.</source>
        <translation>Twoja szansa na starcie przy zagrożeniu od 0 do 4: %1. Najbardziej wyrównaną partię daje zagrożenie %2.</translation>
    </message>
    <message>
        <source>Give a player&apos;s chance of winning at the end of a game record, or of a set-up.</source>
        <translation>Podaj szansę gracza na wygraną w ostatniej pozycji zapisu albo przed pierwszym rzutem.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>PLIK</translation>
    </message>
</context>
</TS>

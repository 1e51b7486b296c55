<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>ReviewText</name>
    <message>
        <source>Chance of winning, round by round: %1</source>
        <translation>Szansa na wygraną w kolejnych rundach: %1</translation>
    </message>
    <message>
        <source>Luck: %1 points</source>
        <translation>Szczęście: %1 pkt</translation>
    </message>
    <message numerus="yes">
        <source>Skill: %1 points in %n decision(s)</source>
        <translation>
            <numerusform>Umiejętności: %1 pkt w %n decyzji</numerusform>
            <numerusform>Umiejętności: %1 pkt w %n decyzjach</numerusform>
            <numerusform>Umiejętności: %1 pkt w %n decyzjach</numerusform>
        </translation>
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
        <source>Have the coach review a game record: luck, skill and the costliest decisions.</source>
        <translation>Poproś trenera o analizę zapisu partii: szczęście, umiejętności i najkosztowniejsze decyzje.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>PLIK</translation>
    </message>
</context>
</TS>

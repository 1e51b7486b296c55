<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>SpotText</name>
    <message>
        <source>Column %1</source>
        <translation>Kolumna %1</translation>
    </message>
    <message>
        <source>Mothership action of row %1: %2</source>
        <translation>Akcja statku matki w rzędzie %1: %2</translation>
    </message>
    <message>
        <source>Start of the research track</source>
        <translation>Początek toru badań</translation>
    </message>
    <message>
        <source>Research space %1 of %2, cost %3</source>
        <translation>Pole badań %1 z %2, koszt %3</translation>
    </message>
    <message>
        <source>Energy track: %1</source>
        <translation>Tor energii: %1</translation>
    </message>
    <message>
        <source>Damage track: %1</source>
        <translation>Tor obrażeń: %1</translation>
    </message>
    <message>
        <source>Token %1, face down: %2</source>
        <translation>Żeton %1, zakryty: %2</translation>
    </message>
    <message>
        <source>Token %1: %2</source>
        <translation>Żeton %1: %2</translation>
    </message>
    <message>
        <source>City: %1</source>
        <translation>Miasto: %1</translation>
    </message>
    <message>
        <source>White ships in the supply: %1</source>
        <translation>Białe statki w puli: %1</translation>
    </message>
    <message>
        <source>Out of play until the mothership reaches row %1: %2</source>
        <translation>Poza grą, dopóki statek matka nie dotrze do rzędu %1: %2</translation>
    </message>
    <message>
        <source>Mothership, row %1</source>
        <translation>Statek matka, rząd %1</translation>
    </message>
    <message>
        <source>Waiting: %1 × %2</source>
        <translation>Czeka: %1 × %2</translation>
    </message>
    <message>
        <source>%1. The marker is here.</source>
        <translation>%1. Tu stoi znacznik.</translation>
    </message>
</context>
<context>
    <name>skylog::BoardView</name>
    <message>
        <source>Can be chosen now</source>
        <translation>Można teraz wybrać</translation>
    </message>
    <message>
        <source>Game board</source>
        <translation>Plansza</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>RatingText</name>
    <message>
        <source>Games left out: %1. Only dice placed from logged rolls count, without hints, house rules or own tiles.</source>
        <translation>Pominięte partie: %1. Liczą się tylko kości wyłożone po zapisanych rzutach, bez podpowiedzi, zasad domowych i własnych płytek.</translation>
    </message>
    <message>
        <source>Rate the player of some game records, or of the journal, by their decisions.</source>
        <translation>Wylicz ranking gracza z decyzji w podanych zapisach partii albo w dzienniku.</translation>
    </message>
    <message>
        <source>[FILE...]</source>
        <translation>[PLIK...]</translation>
    </message>
</context>
</TS>

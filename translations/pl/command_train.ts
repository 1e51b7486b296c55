<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>TrainText</name>
    <message>
        <source>Games: %1 of %2. Lately won: %3% of base games, %4% of campaign battles. Error: %5</source>
        <translation>Partie: %1 z %2. Ostatnio wygrane: %3% partii podstawowych, %4% bitew z kampanii. Błąd: %5</translation>
    </message>
    <message>
        <source>Calibrating…</source>
        <translation>Trwa kalibracja…</translation>
    </message>
    <message>
        <source>The weights are in %1.</source>
        <translation>Wagi są w pliku %1.</translation>
    </message>
    <message>
        <source>Train and calibrate the coach&apos;s weights, from nothing or from the checkpoint in FILE.</source>
        <translation>Wyucz i skalibruj wagi trenera, od zera albo od stanu zapisanego w PLIKU.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>PLIK</translation>
    </message>
    <message>
        <source>Games of self-play in all.</source>
        <translation>Łączna liczba partii treningowych.</translation>
    </message>
    <message>
        <source>Games at full effort for each family of set-ups.</source>
        <translation>Liczba partii z pełnym namysłem na każdy rodzaj bitew.</translation>
    </message>
    <message>
        <source>Threads to use.</source>
        <translation>Liczba wątków.</translation>
    </message>
    <message>
        <source>The seed of the dice and of the first weights.</source>
        <translation>Ziarno rzutów i początkowych wag.</translation>
    </message>
    <message>
        <source>Train the players&apos; chances and the rating instead, afresh and on one thread.</source>
        <translation>Zamiast tego wyucz szanse graczy i ranking, od nowa i w jednym wątku.</translation>
    </message>
</context>
</TS>

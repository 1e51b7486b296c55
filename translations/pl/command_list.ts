<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>ListCommand</name>
    <message>
        <source>List the journal&apos;s games, newest first.</source>
        <translation>Wypisz partie z dziennika, od najnowszej.</translation>
    </message>
    <message>
        <source>Only games with these words in their notes or set-up.</source>
        <translation>Tylko partie z tymi słowami w notatkach lub w opisie.</translation>
    </message>
    <message>
        <source>WORDS</source>
        <translation>SŁOWA</translation>
    </message>
    <message>
        <source>Only games in this city.</source>
        <translation>Tylko partie w tym mieście.</translation>
    </message>
    <message>
        <source>CITY</source>
        <translation>MIASTO</translation>
    </message>
    <message>
        <source>Only games at this threat level.</source>
        <translation>Tylko partie na tym poziomie zagrożenia.</translation>
    </message>
    <message>
        <source>Only games that are won, lost, in-progress or unknown.</source>
        <translation>Tylko partie z wynikiem won, lost, in-progress albo unknown.</translation>
    </message>
    <message>
        <source>RESULT</source>
        <translation>WYNIK</translation>
    </message>
    <message>
        <source>Only the games of this campaign.</source>
        <translation>Tylko partie z tej kampanii.</translation>
    </message>
    <message>
        <source>Only games from this day on.</source>
        <translation>Tylko partie od tego dnia.</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>DATA</translation>
    </message>
    <message>
        <source>Only games up to this day.</source>
        <translation>Tylko partie do tego dnia włącznie.</translation>
    </message>
    <message>
        <source>At most this many games.</source>
        <translation>Najwyżej tyle partii.</translation>
    </message>
    <message>
        <source>List the campaigns instead.</source>
        <translation>Wypisz kampanie zamiast partii.</translation>
    </message>
    <message>
        <source>--result takes won, lost, lost-damage, lost-mothership, in-progress or unknown, not “%1”.</source>
        <translation>Opcja --result przyjmuje won, lost, lost-damage, lost-mothership, in-progress albo unknown, a nie „%1”.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2026-12-25, not “%2”.</source>
        <translation>Opcja --%1 przyjmuje datę w postaci 2026-12-25, a nie „%2”.</translation>
    </message>
    <message>
        <source>in progress</source>
        <translation>w toku</translation>
    </message>
    <message>
        <source>won</source>
        <translation>wygrana</translation>
    </message>
    <message>
        <source>lost to damage</source>
        <translation>przegrana (obrażenia)</translation>
    </message>
    <message>
        <source>lost to the mothership</source>
        <translation>przegrana (statek matka)</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>przegrana</translation>
    </message>
    <message>
        <source>result unknown</source>
        <translation>wynik nieznany</translation>
    </message>
    <message>
        <source>No games.</source>
        <translation>Brak partii.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Bitwa</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>from a sealed chapter</source>
        <translation>z nieotwartego rozdziału</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>No campaigns.</source>
        <translation>Brak kampanii.</translation>
    </message>
    <message>
        <source>given up</source>
        <translation>poddana</translation>
    </message>
</context>
</TS>

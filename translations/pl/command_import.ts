<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>ImportCommand</name>
    <message>
        <source>Add records, archives, CSV, BG Stats or BoardGameGeek files to the journal.</source>
        <translation>Dodaj do dziennika zapisy partii, archiwa, pliki CSV oraz pliki z BG Stats i BoardGameGeek.</translation>
    </message>
    <message>
        <source>FILE...</source>
        <translation>PLIK...</translation>
    </message>
    <message>
        <source>Say what would be added, and add nothing.</source>
        <translation>Pokaż, co zostałoby dodane, ale niczego nie dodawaj.</translation>
    </message>
    <message>
        <source>Accept records that break a rule part-way.</source>
        <translation>Przyjmij zapisy, które w pewnym miejscu łamią zasady.</translation>
    </message>
    <message>
        <source>Nothing was added. Correct the record, or pass --keep-broken to keep it as it is.</source>
        <translation>Niczego nie dodano. Popraw zapis albo użyj opcji --keep-broken, aby zachować go bez zmian.</translation>
    </message>
    <message>
        <source>This was a dry run: the journal is unchanged.</source>
        <translation>To była tylko próba: dziennik się nie zmienił.</translation>
    </message>
</context>
</TS>

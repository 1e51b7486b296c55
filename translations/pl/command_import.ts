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
        <translation>Niczego nie dodano. Popraw zapis albo użyj opcji --keep-broken, aby dodać go bez zmian.</translation>
    </message>
    <message>
        <source>This was a dry run: the journal is unchanged.</source>
        <translation>To była tylko próba: dziennik się nie zmienił.</translation>
    </message>
    <message>
        <source>What a sheet&apos;s column holds, by its heading or its letter: %1.</source>
        <translation>Wskaż, co zawiera kolumna arkusza o tym nagłówku lub literze: %1.</translation>
    </message>
    <message>
        <source>HEADING=MEANING</source>
        <translation>NAGŁÓWEK=ZNACZENIE</translation>
    </message>
    <message>
        <source>What a value means, as “draw=lost”, or in one column, as “Level:hard=3”.</source>
        <translation>Wskaż, co znaczy wartość, np. „remis=przegrana”, a w jednej kolumnie „Poziom:trudny=3”.</translation>
    </message>
    <message>
        <source>TEXT=MEANING</source>
        <translation>TEKST=ZNACZENIE</translation>
    </message>
    <message>
        <source>The order of dates such as 01/02/26.</source>
        <translation>Kolejność dnia (d), miesiąca (m) i roku (y) w datach takich jak 01/02/26.</translation>
    </message>
    <message>
        <source>The year of dates that have none.</source>
        <translation>Rok dla dat, które go nie mają.</translation>
    </message>
    <message>
        <source>Read text in this encoding, such as Windows-1252.</source>
        <translation>Czytaj tekst w tym kodowaniu, np. Windows-1252.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAZWA</translation>
    </message>
    <message>
        <source>A play that differs from the journal&apos;s mends it where that loses nothing, replaces it, or is added.</source>
        <translation>Partia inna niż w dzienniku uaktualnia tamtą, o ile nic przy tym nie ginie (mend), zastępuje ją (replace) albo zostaje dodana (add).</translation>
    </message>
    <message>
        <source>Also take plays in which the file&apos;s owner had no part.</source>
        <translation>Dodaj też partie bez udziału właściciela pliku.</translation>
    </message>
    <message>
        <source>If nobody wins any play in a file, the results are unknown.</source>
        <translation>Jeśli w pliku nikt ani razu nie wygrywa, uznaj wyniki za nieznane.</translation>
    </message>
    <message>
        <source>Keep in the notes the cells that would stop the import.</source>
        <translation>Zapisz w notatkach komórki, które zatrzymałyby import.</translation>
    </message>
    <message>
        <source>--column takes a heading, “=” and one of these: %1.</source>
        <translation>Opcja --column przyjmuje nagłówek, znak „=” i jedną z wartości: %1.</translation>
    </message>
    <message>
        <source>--value takes a text, “=” and what it means, as in “draw=lost”.</source>
        <translation>Opcja --value przyjmuje tekst, znak „=” i jego znaczenie, np. „remis=przegrana”.</translation>
    </message>
    <message>
        <source>--dates takes dmy, mdy or ymd.</source>
        <translation>Opcja --dates przyjmuje wartość dmy, mdy albo ymd.</translation>
    </message>
    <message>
        <source>--changed takes mend, replace or add.</source>
        <translation>Opcja --changed przyjmuje wartość mend, replace albo add.</translation>
    </message>
    <message>
        <source>These options change how the files are read: %1. See “skylog-cli import --help”.</source>
        <translation>Sposób odczytu plików zmieniają opcje %1. Opisuje je „skylog-cli import --help”.</translation>
    </message>
</context>
</TS>

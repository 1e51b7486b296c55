<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>BggReader</name>
    <message>
        <source>The XML is broken here, or cut short. Save the page again as XML.</source>
        <translation>XML jest w tym miejscu uszkodzony lub ucięty. Zapisz stronę ponownie jako XML.</translation>
    </message>
    <message>
        <source>This is not a list of plays from BoardGameGeek. Save the page again as XML.</source>
        <translation>To nie jest lista partii z BoardGameGeek. Zapisz stronę ponownie jako XML.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as 2026-12-25.</source>
        <translation>„%1” nie jest datą. Zapisz ją w postaci 2026-12-25.</translation>
    </message>
    <message>
        <source>The quantity “%1” is not a whole number from 0 to %2.</source>
        <translation>Liczba partii „%1” nie jest liczbą całkowitą od 0 do %2.</translation>
    </message>
</context>
<context>
    <name>CsvGame</name>
    <message>
        <source>“%1” stands beyond the last column. Give it a heading, or put quotation marks around any text that holds a “%2”.</source>
        <translation>„%1” stoi za ostatnią kolumną. Dodaj nagłówek kolumny albo ujmij w cudzysłów każdy tekst, który zawiera znak „%2”.</translation>
    </message>
    <message>
        <source>In column “%1”, “%2” is not a date. Write it as 2026-12-25.</source>
        <translation>W kolumnie „%1” wartość „%2” nie jest datą. Zapisz ją w postaci 2026-12-25.</translation>
    </message>
    <message>
        <source>In column “%1”, “%2” is not understood. Write normal or damaged.</source>
        <translation>W kolumnie „%1” wartość „%2” jest niezrozumiała. Wpisz „zwykła” albo „uszkodzona”.</translation>
    </message>
    <message>
        <source>In column “%1”, “%2” is not understood. Write won or lost, or leave it empty.</source>
        <translation>W kolumnie „%1” wartość „%2” jest niezrozumiała. Wpisz „wygrana” albo „przegrana” lub zostaw puste pole.</translation>
    </message>
    <message>
        <source>In column “%1”, “%2” is not understood. Write yes or no.</source>
        <translation>W kolumnie „%1” wartość „%2” jest niezrozumiała. Wpisz „tak” albo „nie”.</translation>
    </message>
    <message>
        <source>In column “%1”, the dates do not show whether the day or the month comes first in “%2”. Write them as 2026-12-25.</source>
        <translation>Z dat w kolumnie „%1” nie wynika, czy w „%2” pierwszy jest dzień, czy miesiąc. Zapisz je w postaci 2026-12-25.</translation>
    </message>
    <message>
        <source>In column “%1”, “%2” is not a whole number from 0 to %3.</source>
        <translation>W kolumnie „%1” wartość „%2” nie jest liczbą całkowitą od 0 do %3.</translation>
    </message>
    <message>
        <source>In column “%1”, “%2” is not spelt as a record spells it.</source>
        <translation>W kolumnie „%1” wartość „%2” ma inną pisownię niż w zapisie partii.</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Archive, with photos</source>
        <translation>Archiwum ze zdjęciami</translation>
    </message>
    <message>
        <source>BG Stats takes finished games only, and this one is in progress.</source>
        <translation>BG Stats przyjmuje tylko zakończone partie, a ta jest w toku.</translation>
    </message>
    <message>
        <source>BG Stats file</source>
        <translation>Plik BG Stats</translation>
    </message>
    <message>
        <source>Game record</source>
        <translation>Zapis partii</translation>
    </message>
    <message>
        <source>CSV for a spreadsheet</source>
        <translation>CSV do arkusza</translation>
    </message>
    <message>
        <source>The record of game %1 cannot be read. The archive holds it as it is.</source>
        <translation>Nie da się odczytać zapisu partii %1. Archiwum zawiera go w takiej postaci, w jakiej jest.</translation>
    </message>
</context>
<context>
    <name>Journal</name>
    <message>
        <source>“%1” is the journal itself. Choose another file.</source>
        <translation>„%1” to plik samego dziennika. Wybierz inny.</translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation>Import został przerwany.</translation>
    </message>
    <message>
        <source>“%1” is not the record of a game. Import it instead.</source>
        <translation>„%1” nie jest zapisem partii. Ten plik można zaimportować.</translation>
    </message>
    <message>
        <source>There is nothing new to add.</source>
        <translation>Nie ma nic nowego do dodania.</translation>
    </message>
    <message>
        <source>New games: %1</source>
        <translation>Nowe partie: %1</translation>
    </message>
    <message>
        <source>New campaigns: %1</source>
        <translation>Nowe kampanie: %1</translation>
    </message>
    <message>
        <source>Games and campaigns brought up to date: %1</source>
        <translation>Uzupełnione partie i kampanie: %1</translation>
    </message>
    <message>
        <source>Items of progress and settings: %1</source>
        <translation>Wpisy o postępach i ustawieniach: %1</translation>
    </message>
    <message>
        <source>Deleted items, which stay deleted: %1</source>
        <translation>Usunięte wpisy, które pozostaną usunięte: %1</translation>
    </message>
    <message>
        <source>Games already in the journal: %1</source>
        <translation>Partie, które już są w dzienniku: %1</translation>
    </message>
    <message>
        <source>Plays of other games, left out: %1</source>
        <translation>Pominięte partie innych gier: %1</translation>
    </message>
    <message>
        <source>The file is nested too deeply.</source>
        <translation>Plik ma zbyt wiele poziomów zagnieżdżenia.</translation>
    </message>
    <message>
        <source>The JSON is broken here, or cut short. Export the file from BG Stats again.</source>
        <translation>JSON jest w tym miejscu uszkodzony lub ucięty. Wyeksportuj plik z BG Stats jeszcze raz.</translation>
    </message>
    <message>
        <source>This is a pack of tiles. Import it in the window, under “Check against my box”.</source>
        <translation>To pakiet płytek. Zaimportuj go w oknie „Porównaj z moim pudełkiem”.</translation>
    </message>
    <message>
        <source>This JSON file is not from BG Stats: it has no lists “plays” and “games”.</source>
        <translation>Ten plik JSON nie pochodzi z BG Stats: nie ma w nim list „plays” i „games”.</translation>
    </message>
    <message>
        <source>In play %1, “%2” is not a date. Write it as 2026-12-25.</source>
        <translation>W partii nr %1 wartość „%2” nie jest datą. Zapisz ją w postaci 2026-12-25.</translation>
    </message>
    <message>
        <source>Play %1 names no game from the file&apos;s list “games”.</source>
        <translation>Partia nr %1 nie wskazuje żadnej gry z listy „games” w tym pliku.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>Plik ma ponad %1 MB.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nie ma takiego pliku.</translation>
    </message>
    <message>
        <source>This is a workbook or a zip file. Save the sheet as CSV, or unpack the file, and import that.</source>
        <translation>To skoroszyt albo plik zip. Zapisz arkusz jako CSV lub rozpakuj plik i zaimportuj wynik.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>This is not a record, an archive, a BG Stats or BoardGameGeek file, or a table with columns such as Date, City and Result.</source>
        <translation>To nie jest zapis partii, archiwum, plik z BG Stats lub BoardGameGeek ani tabela z kolumnami takimi jak Data, Miasto i Wynik.</translation>
    </message>
    <message>
        <source>The table has no Result column.</source>
        <translation>W tabeli nie ma kolumny Wynik.</translation>
    </message>
    <message>
        <source>The row has no date, city or result, and is left out.</source>
        <translation>Wiersz nie ma daty, miasta ani wyniku, więc zostaje pominięty.</translation>
    </message>
    <message>
        <source>The city “%1” is not from the box, and is kept as it was typed.</source>
        <translation>Miasta „%1” nie ma w pudełku, więc jego nazwa zostaje taka, jak ją wpisano.</translation>
    </message>
    <message>
        <source>A table cannot bring campaigns, so new games arrive as single games. An archive brings both.</source>
        <translation>Tabela nie przenosi kampanii, więc nowe partie trafią do dziennika pojedynczo. Archiwum przenosi jedno i drugie.</translation>
    </message>
    <message>
        <source>The row has more columns than a spreadsheet can hold.</source>
        <translation>Wiersz ma więcej kolumn, niż mieści arkusz kalkulacyjny.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed. The file may have been cut short.</source>
        <translation>Cudzysłów otwarty w tym miejscu nigdzie się nie zamyka. Plik może być ucięty.</translation>
    </message>
    <message>
        <source>It cannot be read. If another program has it open, close it there.</source>
        <translation>Nie da się odczytać tego pliku. Jeśli jest otwarty w innym programie, zamknij go tam.</translation>
    </message>
    <message>
        <source>Notes added or changed: %1</source>
        <translation>Notatki dodane lub zmienione: %1</translation>
    </message>
    <message>
        <source>Photos added or changed: %1</source>
        <translation>Zdjęcia dodane lub zmienione: %1</translation>
    </message>
    <message>
        <source>Deleted in the other journal, and so here too: %1</source>
        <translation>Usunięte w drugim dzienniku, a więc i tutaj: %1</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>“%1” cannot be replaced, most likely because another program has it open. Close it there, or choose another name.</source>
        <translation>Nie można zastąpić pliku „%1”: najpewniej jest otwarty w innym programie. Zamknij go tam albo wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>“%1” is a journal, a backup or another database, and has been left as it is. Choose another file.</source>
        <translation>Plik „%1” to dziennik, kopia zapasowa albo inna baza danych, więc pozostał nietknięty. Wybierz inny plik.</translation>
    </message>
</context>
</TS>

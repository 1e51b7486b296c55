<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>BgStatsReader</name>
    <message>
        <source>Plays that are ignored in statistics, whose results stay unknown: %1</source>
        <translation>Partie pomijane w statystykach, których wynik pozostanie nieznany: %1</translation>
    </message>
</context>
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
    <message>
        <source>Plays that are incomplete or kept out of the win statistics, whose results stay unknown: %1</source>
        <translation>Partie niedokończone lub wyłączone ze statystyk zwycięstw, których wynik pozostanie nieznany: %1</translation>
    </message>
    <message>
        <source>Plays with a quantity of 0, each read as one game: %1</source>
        <translation>Wpisy z liczbą rozgrywek równą 0, z których każdy liczy się jako jedna partia: %1</translation>
    </message>
</context>
<context>
    <name>ColumnText</name>
    <message>
        <source>Column “%1” is left out.</source>
        <translation>Kolumna „%1” zostaje pominięta.</translation>
    </message>
    <message>
        <source>Column “%1” is read as “%2”.</source>
        <translation>Skylog odczytuje kolumnę „%1” jako „%2”.</translation>
    </message>
    <message>
        <source>Values in column “%1” are read like this: %2.</source>
        <translation>Wartości w kolumnie „%1” Skylog odczytuje tak: %2.</translation>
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
    <message>
        <source>The encoding “%1” is not known. Name one such as UTF-8, Windows-1250 or Windows-1252.</source>
        <translation>Skylog nie zna kodowania „%1”. Podaj na przykład UTF-8, Windows-1250 albo Windows-1252.</translation>
    </message>
    <message>
        <source>The file is not in Unicode, and is read as %1. If letters come out wrong, name another encoding, such as Windows-1252.</source>
        <translation>Plik nie jest zapisany w Unicode, więc Skylog czyta go w kodowaniu %1. Jeśli litery wyglądają źle, wskaż inne kodowanie, na przykład Windows-1252.</translation>
    </message>
    <message>
        <source>Some letters cannot be read as %1. If they matter, name another encoding.</source>
        <translation>Niektórych liter nie da się odczytać w kodowaniu %1. Jeśli są ważne, wskaż inne kodowanie.</translation>
    </message>
    <message>
        <source>The date %1 is in the future. It is kept as it is.</source>
        <translation>%1 to data z przyszłości, ale zostaje bez zmian.</translation>
    </message>
    <message>
        <source>The date %1 is before the game was published. It is kept as it is.</source>
        <translation>Data %1 jest wcześniejsza niż wydanie gry. Zostaje bez zmian.</translation>
    </message>
</context>
<context>
    <name>KnownPlays</name>
    <message>
        <source>The journal has a similar game on %1. This one is added as another.</source>
        <translation>W dzienniku jest już podobna partia z dnia %1. Ta zostaje dodana jako osobna.</translation>
    </message>
    <message>
        <source>The journal&apos;s game of %1 is taken to be the same play, and is brought up to date.</source>
        <translation>To ta sama partia, którą dziennik ma pod datą %1, więc Skylog ją uaktualnia.</translation>
    </message>
    <message>
        <source>The journal&apos;s game of %1 differs from the file&apos;s. Where they differ, the journal&apos;s version stays.</source>
        <translation>Partia z dnia %1 wygląda w dzienniku inaczej niż w pliku. Tam, gdzie się różnią, zostaje wersja z dziennika.</translation>
    </message>
    <message>
        <source>Plays that the journal already has from elsewhere: %1</source>
        <translation>Partie, które dziennik ma już z innego źródła: %1</translation>
    </message>
    <message>
        <source>Its note in the journal, “%1”, gives way to the file&apos;s.</source>
        <translation>Notatka z pliku zastępuje jej dotychczasową notatkę „%1”.</translation>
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
<context>
    <name>PastedText</name>
    <message>
        <source>Text that is no part of a record is left out.</source>
        <translation>Tekst, który nie należy do zapisu partii, zostaje pominięty.</translation>
    </message>
    <message>
        <source>The record is taken to go on here.</source>
        <translation>Skylog przyjmuje, że tu zaczyna się dalszy ciąg zapisu.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Lines %1: %2</source>
        <translation>Wiersze %1: %2</translation>
    </message>
    <message>
        <source>Further warnings, too many to list: %1</source>
        <translation>Dalsze ostrzeżenia, zbyt liczne, by je wypisać: %1</translation>
    </message>
</context>
<context>
    <name>ServicePlays</name>
    <message>
        <source>Notes from which the tag #bgstats is removed: %1</source>
        <translation>Notatki, z których znika znacznik #bgstats: %1</translation>
    </message>
    <message>
        <source>Plays whose board says more than the set-up, which is kept in the note: %1</source>
        <translation>Partie, w których dopisek z pola planszy trafia do notatki: %1</translation>
    </message>
    <message>
        <source>Notes whose forum markup becomes plain text: %1</source>
        <translation>Notatki, w których formatowanie z forum zmienia się w zwykły tekst: %1</translation>
    </message>
    <message>
        <source>Plays in which the file&apos;s owner had no part, left out: %1</source>
        <translation>Pominięte partie bez udziału właściciela pliku: %1</translation>
    </message>
    <message>
        <source>Places, scores and the other players are left out.</source>
        <translation>Miejsca gry, punkty i pozostali gracze nie trafią do dziennika.</translation>
    </message>
    <message>
        <source>The length “%1” is no number of minutes, and is left out.</source>
        <translation>Czas gry „%1” nie jest liczbą minut, więc zostaje pominięty.</translation>
    </message>
    <message>
        <source>Nobody wins any play in this file, so all are read as losses. If you never marked your wins, say so, and the results will stay unknown.</source>
        <translation>W tym pliku nikt ani razu nie wygrywa, więc wszystkie partie liczą się jako przegrane. Jeśli nie zaznaczasz wygranych, wskaż to, a wyniki pozostaną nieznane.</translation>
    </message>
</context>
<context>
    <name>SheetDates</name>
    <message>
        <source>Dates are read so that “%1” is %2.</source>
        <translation>Skylog czyta daty tak, że „%1” to %2.</translation>
    </message>
    <message>
        <source>In column “%1”, the dates do not show whether the day, the month or the year comes first in “%2”. Say which, or write them as 2026-12-25.</source>
        <translation>Z dat w kolumnie „%1” nie wynika, czy „%2” zaczyna się od dnia, miesiąca czy roku. Wskaż kolejność albo zapisz daty tak: 2026-12-25.</translation>
    </message>
    <message>
        <source>In column “%1”, “%2” has no year. Say which it is, or write the date as 2026-12-25.</source>
        <translation>Dacie „%2” w kolumnie „%1” brakuje roku. Wskaż rok albo zapisz datę tak: 2026-12-25.</translation>
    </message>
    <message>
        <source>In column “%1”, “%2” is not a date. Write it as 2026-12-25.</source>
        <translation>W kolumnie „%1” wartość „%2” nie jest datą. Zapisz ją w postaci 2026-12-25.</translation>
    </message>
</context>
<context>
    <name>SheetReader</name>
    <message>
        <source>Plays of other games are left out.</source>
        <translation>Partie innych gier zostają pominięte.</translation>
    </message>
    <message>
        <source>Rows that are not games, such as totals, are left out.</source>
        <translation>To, co nie jest partią, na przykład podsumowanie, zostaje pominięte.</translation>
    </message>
    <message>
        <source>Plays that name no game are left out.</source>
        <translation>Partie bez nazwy gry zostają pominięte.</translation>
    </message>
    <message>
        <source>No column “%1” holds anything here.</source>
        <translation>W tym pliku nie ma kolumny „%1” albo jest ona pusta.</translation>
    </message>
    <message>
        <source>The table has no Result column. Say which one holds the results.</source>
        <translation>Tabela nie ma kolumny Wynik. Wskaż, w której kolumnie są wyniki.</translation>
    </message>
    <message>
        <source>No column holds the results, so they stay unknown.</source>
        <translation>Żadna kolumna nie zawiera wyników, więc pozostaną nieznane.</translation>
    </message>
    <message>
        <source>In column “%1”, “%2” is not understood. Say whether it means won, lost or unknown.</source>
        <translation>Skylog nie rozumie wartości „%2” w kolumnie „%1”. Wskaż, czy to wygrana, przegrana, czy wynik nieznany.</translation>
    </message>
    <message>
        <source>In column “%1”, “%2” is not a whole number from 0 to %3.</source>
        <translation>W kolumnie „%1” wartość „%2” nie jest liczbą całkowitą od 0 do %3.</translation>
    </message>
    <message>
        <source>What column “%1” says besides is kept in the note.</source>
        <translation>Dopisek z kolumny „%1” trafia do notatki.</translation>
    </message>
    <message>
        <source>In column “%1”, “%2” is not understood, and is kept in the note.</source>
        <translation>Skylog nie rozumie wartości „%2” w kolumnie „%1”, więc zapisuje ją w notatce.</translation>
    </message>
    <message>
        <source>An empty cell in column “%1” is read as “no”.</source>
        <translation>Pusta komórka w kolumnie „%1” oznacza „nie”.</translation>
    </message>
    <message>
        <source>With no result given, it stays unknown.</source>
        <translation>Brakuje wyniku, więc pozostanie nieznany.</translation>
    </message>
    <message>
        <source>“%1” stands beyond the last column. Give it a heading, or put quotation marks around any text that holds a “%2”.</source>
        <translation>„%1” stoi za ostatnią kolumną. Dodaj nagłówek kolumny albo ujmij w cudzysłów każdy tekst, który zawiera znak „%2”.</translation>
    </message>
    <message>
        <source>With no date given, it stays unknown.</source>
        <translation>Brakuje daty, więc pozostanie nieznana.</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>Another table starts here, with its columns in another order. Save it as a file of its own.</source>
        <translation>Tu zaczyna się kolejna tabela, z kolumnami w innej kolejności. Zapisz ją w osobnym pliku.</translation>
    </message>
    <message>
        <source>A quotation mark that encloses no cell is kept as text.</source>
        <translation>Cudzysłów, który nie obejmuje całej komórki, zostaje częścią tekstu.</translation>
    </message>
    <message>
        <source>The text after the last column is read as part of the note.</source>
        <translation>Tekst za ostatnią kolumną zostaje częścią notatki.</translation>
    </message>
    <message>
        <source>A cell in quotation marks runs on over lines that look like games. If they are games, remove the mark that opens here.</source>
        <translation>Komórka w cudzysłowie obejmuje dalsze wiersze, które wyglądają na partie. Jeśli to partie, usuń cudzysłów, który się tu otwiera.</translation>
    </message>
    <message>
        <source>What stands above the table is left out.</source>
        <translation>Tekst nad tabelą zostaje pominięty.</translation>
    </message>
    <message>
        <source>Whatever stands beyond column %1 is left out.</source>
        <translation>Wszystko za kolumną %1 zostaje pominięte.</translation>
    </message>
</context>
</TS>

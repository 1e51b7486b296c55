<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>CommandLine</name>
    <message>
        <source>There is no command “%1”. Try skylog-cli --help.</source>
        <translation>Nie ma polecenia „%1”. Spróbuj skylog-cli --help.</translation>
    </message>
    <message>
        <source>--lang takes en or pl, not “%1”.</source>
        <translation>Opcja --lang przyjmuje en lub pl, a nie „%1”.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Nie udało się zapisać wyniku.</translation>
    </message>
    <message>
        <source>Print JSON, for other programs.</source>
        <translation>Wypisz JSON dla innych programów.</translation>
    </message>
    <message>
        <source>Speak this language instead of the system&apos;s.</source>
        <translation>Użyj tego języka zamiast systemowego.</translation>
    </message>
    <message>
        <source>Use this journal instead of the current player&apos;s.</source>
        <translation>Użyj tego dziennika zamiast dziennika bieżącego gracza.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>PLIK</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Pokaż tę pomoc.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Pokaż wersję.</translation>
    </message>
    <message>
        <source>Usage: skylog-cli %1 [options] %2</source>
        <translation>Użycie: skylog-cli %1 [opcje] %2</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opcje:</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>POLECENIE</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Polecenia:</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>Domyślnie: %1.</translation>
    </message>
    <message>
        <source>“skylog-cli COMMAND --help” lists a command&apos;s own options.</source>
        <translation>„skylog-cli POLECENIE --help” wypisuje opcje danego polecenia.</translation>
    </message>
</context>
<context>
    <name>Invocation</name>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>Opcja --%1 przyjmuje liczbę całkowitą od %2 do %3, a nie „%4”.</translation>
    </message>
</context>
<context>
    <name>JournalFile</name>
    <message>
        <source>Open it in Skylog&apos;s window to set it aside and go on.</source>
        <translation>Otwórz go w oknie Skyloga, aby odłożyć uszkodzony plik i grać dalej.</translation>
    </message>
    <message>
        <source>The newest good backup is “%1”.</source>
        <translation>Najnowsza sprawna kopia zapasowa to „%1”.</translation>
    </message>
    <message>
        <source>There is no journal at “%1” yet.</source>
        <translation>Dziennik „%1” jeszcze nie istnieje.</translation>
    </message>
    <message>
        <source>The journal has no campaign “%1”. “skylog-cli list --campaigns” shows the ids.</source>
        <translation>W dzienniku nie ma kampanii „%1”. Identyfikatory wypisuje „skylog-cli list --campaigns”.</translation>
    </message>
    <message>
        <source>To bring your games back, import the backup “%1”, or open Skylog&apos;s window.</source>
        <translation>Aby odzyskać partie, zaimportuj kopię zapasową „%1” albo otwórz okno Skyloga.</translation>
    </message>
    <message>
        <source>The journal&apos;s file was missing or had been written over.</source>
        <translation>Plik dziennika zniknął albo został nadpisany.</translation>
    </message>
</context>
<context>
    <name>RatingOptionText</name>
    <message>
        <source>The player&apos;s rating, as the rating command gives it.</source>
        <translation>Ranking gracza, taki jak podaje polecenie rating.</translation>
    </message>
    <message>
        <source>--rating takes a number from %1 to %2, not “%3”.</source>
        <translation>Opcja --rating przyjmuje liczbę od %1 do %2, a nie „%3”.</translation>
    </message>
</context>
<context>
    <name>RecordFile</name>
    <message>
        <source>Another game starts here, and this command takes one. “skylog-cli import” takes them all.</source>
        <translation>Tu zaczyna się kolejna partia, a to polecenie przyjmuje jedną. Wszystkie wczyta „skylog-cli import”.</translation>
    </message>
</context>
<context>
    <name>WeightsText</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Nie można odczytać %1: %2</translation>
    </message>
    <message>
        <source>%1 does not hold weights for this version&apos;s coach.</source>
        <translation>Plik %1 nie zawiera wag dla trenera w tej wersji.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Format</name>
    <message>
        <source>PDF document</source>
        <translation>Dokument PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Strona WWW</translation>
    </message>
    <message>
        <source>Markdown text</source>
        <translation>Tekst Markdown</translation>
    </message>
</context>
<context>
    <name>ReportText</name>
    <message>
        <source>In progress</source>
        <translation>W toku</translation>
    </message>
    <message>
        <source>Campaign won</source>
        <translation>Kampania wygrana</translation>
    </message>
    <message>
        <source>Campaign lost</source>
        <translation>Kampania przegrana</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>wynik %1</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Rozdział</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Miasto</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scenariusz</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Zagrożenie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampania</translation>
    </message>
    <message>
        <source>Chronicle</source>
        <translation>Kronika</translation>
    </message>
    <message>
        <source>Results sheet</source>
        <translation>Karta wyników</translation>
    </message>
    <message>
        <source>The battles</source>
        <translation>Bitwy</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Games lost</source>
        <translation>Przegrane</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Czas gry</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Sealed chapter</source>
        <translation>Nieotwarty rozdział</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notatki</translation>
    </message>
    <message>
        <source>Under Falling Skies: the journal</source>
        <translation>Pod wrogim niebem: dziennik</translation>
    </message>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n partia</numerusform>
            <numerusform>%n partie</numerusform>
            <numerusform>%n partii</numerusform>
        </translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampanie</translation>
    </message>
    <message>
        <source>The journal has no game “%1”.</source>
        <translation>W dzienniku nie ma partii „%1”.</translation>
    </message>
    <message>
        <source>The journal has no campaign “%1”.</source>
        <translation>W dzienniku nie ma kampanii „%1”.</translation>
    </message>
    <message>
        <source>The steps of the campaign “%1” cannot be read. It may come from a newer Skylog.</source>
        <translation>Nie można odczytać przebiegu kampanii „%1”. Może pochodzić z nowszego Skyloga.</translation>
    </message>
    <message>
        <source>A game of Under Falling Skies</source>
        <translation>Partia w Pod wrogim niebem</translation>
    </message>
    <message>
        <source>Threat level</source>
        <translation>Poziom zagrożenia</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Niebo</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Zasady domowe</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Tory</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Podpowiedzi</translation>
    </message>
    <message>
        <source>used</source>
        <translation>użyte</translation>
    </message>
    <message>
        <source>Shot down</source>
        <translation>Zestrzelone</translation>
    </message>
    <message>
        <source>Spaces dug</source>
        <translation>Wydrążone pola</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>Runda po rundzie</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Zdjęcia</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a short date, in QDate&apos;s pattern letters</comment>
        <translation>dd.MM.yyyy</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 godz. %2 min</translation>
    </message>
    <message>
        <source>%1% (%2 of %3)</source>
        <translation>%1% (%2 z %3)</translation>
    </message>
    <message>
        <source>Unknown city</source>
        <translation>Nieznane miasto</translation>
    </message>
    <message>
        <source>Sealed chapters</source>
        <translation>Nieotwarte rozdziały</translation>
    </message>
    <message>
        <source>round</source>
        <translation>runda</translation>
    </message>
    <message>
        <source>win</source>
        <translation>wygrana</translation>
    </message>
    <message>
        <source>full</source>
        <translation>maksimum</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>przegrana</translation>
    </message>
    <message>
        <source>Games won, by threat level</source>
        <translation>Wygrane według poziomu zagrożenia</translation>
    </message>
    <message>
        <source>Unknown</source>
        <comment>threat level</comment>
        <translation>Nieznany</translation>
    </message>
    <message>
        <source>Threat %1</source>
        <translation>Zagrożenie %1</translation>
    </message>
    <message>
        <source>Games won, by city</source>
        <translation>Wygrane według miasta</translation>
    </message>
    <message>
        <source>How games were lost</source>
        <translation>Przyczyny przegranych</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Nie zapisano</translation>
    </message>
    <message>
        <source>Nothing to show yet</source>
        <translation>Na razie nie ma czego pokazać</translation>
    </message>
    <message>
        <source>Kept with Skylog, an unofficial companion for Under Falling Skies</source>
        <translation>Spisano w Skylogu, nieoficjalnym pomocniku do gry Pod wrogim niebem</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 godz.</translation>
    </message>
</context>
</TS>

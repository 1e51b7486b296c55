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
        <source>Campaign</source>
        <translation>Kampania</translation>
    </message>
    <message>
        <source>Results sheet</source>
        <translation>Karta wyników</translation>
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
        <translation>Partia w grze „Pod wrogim niebem”</translation>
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
        <translation>Spisano w Skylogu, nieoficjalnym pomocniku do gry „Pod wrogim niebem”</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 godz.</translation>
    </message>
    <message>
        <source>Campaign in progress</source>
        <translation>Kampania w toku</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Wynik końcowy</translation>
    </message>
    <message>
        <source>Score so far</source>
        <translation>Dotychczasowy wynik</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Cities saved</source>
        <translation>Ocalone miasta</translation>
    </message>
    <message>
        <source>Cities destroyed</source>
        <translation>Zniszczone miasta</translation>
    </message>
    <message>
        <source>The final battle: %1</source>
        <translation>Ostateczna bitwa: %1</translation>
    </message>
    <message>
        <source>%1: the second try</source>
        <translation>%1: drugie podejście</translation>
    </message>
    <message>
        <source>games won: %1 of %2</source>
        <translation>wygrane partie: %1 z %2</translation>
    </message>
    <message>
        <source>Fights %1.</source>
        <translation>Walczy %1.</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>Bitwa %1</translation>
    </message>
    <message>
        <source>Battle %1, the second try</source>
        <translation>Bitwa %1, drugie podejście</translation>
    </message>
    <message>
        <source>Foreword</source>
        <translation>Słowo wstępne</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Pozostałe partie</translation>
    </message>
    <message>
        <source>The team</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Kalendarium</translation>
    </message>
    <message>
        <source>Chapter one</source>
        <translation>Rozdział pierwszy</translation>
    </message>
    <message>
        <source>Chapter two</source>
        <translation>Rozdział drugi</translation>
    </message>
    <message>
        <source>Chapter three</source>
        <translation>Rozdział trzeci</translation>
    </message>
    <message>
        <source>Chapter four</source>
        <translation>Rozdział czwarty</translation>
    </message>
    <message>
        <source>Round %1, where the log ends</source>
        <translation>Runda %1, na której kończy się zapis</translation>
    </message>
    <message>
        <source>Round %1, the turning point</source>
        <translation>Runda %1, punkt zwrotny</translation>
    </message>
    <message>
        <source>Round %1, the last</source>
        <translation>Runda %1, ostatnia</translation>
    </message>
    <message>
        <source>A battle of the campaign</source>
        <translation>Bitwa w kampanii</translation>
    </message>
    <message>
        <source>threat %1</source>
        <translation>zagrożenie %1</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Rozegrane partie</translation>
    </message>
    <message>
        <source>Shortened to fit in one post.</source>
        <translation>Tekst skrócono, żeby zmieścił się w jednym poście.</translation>
    </message>
    <message>
        <source>Forum post (BBCode)</source>
        <translation>Post na forum (BBCode)</translation>
    </message>
    <message>
        <source>Summary picture</source>
        <translation>Obrazek z podsumowaniem</translation>
    </message>
    <message>
        <source>The campaign “%1” has not reached chapter %2.</source>
        <translation>Kampania „%1” nie doszła jeszcze do rozdziału %2.</translation>
    </message>
    <message>
        <source>Under Falling Skies</source>
        <translation>Pod wrogim niebem</translation>
    </message>
    <message>
        <source>A campaign of Under Falling Skies</source>
        <translation>Kampania w grze „Pod wrogim niebem”</translation>
    </message>
    <message>
        <source>Base game</source>
        <translation>Gra podstawowa</translation>
    </message>
    <message>
        <source>Games won, by chapter</source>
        <translation>Wygrane według rozdziału</translation>
    </message>
    <message>
        <source>Games won, by scenario</source>
        <translation>Wygrane według scenariusza</translation>
    </message>
    <message>
        <source>Games won, by character</source>
        <translation>Wygrane według postaci</translation>
    </message>
    <message numerus="yes">
        <source>%n hits from defeat</source>
        <translation>
            <numerusform>jedno trafienie od klęski</numerusform>
            <numerusform>%n trafienia od klęski</numerusform>
            <numerusform>%n trafień od klęski</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows from the skull</source>
        <translation>
            <numerusform>jeden rząd od czaszki</numerusform>
            <numerusform>%n rzędy od czaszki</numerusform>
            <numerusform>%n rzędów od czaszki</numerusform>
        </translation>
    </message>
    <message>
        <source>Fastest win</source>
        <translation>Najszybsza wygrana</translation>
    </message>
    <message>
        <source>Closest call</source>
        <translation>Wygrana o włos</translation>
    </message>
    <message>
        <source>Hardest win</source>
        <translation>Najtrudniejsza wygrana</translation>
    </message>
    <message numerus="yes">
        <source>%n games have no known result, and count only towards the games played and the time.</source>
        <translation>
            <numerusform>Jedna partia nie ma znanego wyniku, więc liczy się tylko do rozegranych partii i czasu gry.</numerusform>
            <numerusform>%n partie nie mają znanego wyniku, więc liczą się tylko do rozegranych partii i czasu gry.</numerusform>
            <numerusform>%n partii nie ma znanego wyniku, więc liczą się tylko do rozegranych partii i czasu gry.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The time leaves out %n games that were not timed.</source>
        <translation>
            <numerusform>Czas gry nie obejmuje jednej partii, której nie mierzono.</numerusform>
            <numerusform>Czas gry nie obejmuje %n partii, których nie mierzono.</numerusform>
            <numerusform>Czas gry nie obejmuje %n partii, których nie mierzono.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games in progress are left out.</source>
        <translation>
            <numerusform>Statystyki pomijają jedną partię w toku.</numerusform>
            <numerusform>Statystyki pomijają %n partie w toku.</numerusform>
            <numerusform>Statystyki pomijają %n partii w toku.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rounds</source>
        <translation>
            <numerusform>%n runda</numerusform>
            <numerusform>%n rundy</numerusform>
            <numerusform>%n rund</numerusform>
        </translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Partia poddana</translation>
    </message>
    <message>
        <source>Campaign spoilers</source>
        <translation>Spoilery z kampanii</translation>
    </message>
    <message>
        <source>points</source>
        <translation>punkty</translation>
    </message>
    <message>
        <source>total</source>
        <translation>razem</translation>
    </message>
    <message numerus="yes">
        <source>Steps in to help in %n games.</source>
        <translation>
            <numerusform>Wkracza do akcji w jednej partii.</numerusform>
            <numerusform>Wkracza do akcji w %n partiach.</numerusform>
            <numerusform>Wkracza do akcji w %n partiach.</numerusform>
        </translation>
    </message>
</context>
</TS>

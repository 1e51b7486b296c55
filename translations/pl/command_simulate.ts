<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>SimulateText</name>
    <message>
        <source>--effort takes quick or full, not “%1”.</source>
        <translation>Opcja --effort przyjmuje quick albo full, a nie „%1”.</translation>
    </message>
    <message>
        <source>--effort and --weights need --player coach.</source>
        <translation>Opcje --effort i --weights wymagają --player coach.</translation>
    </message>
    <message>
        <source>--any draws everything itself: leave out --city, --damaged, --threat and --campaign.</source>
        <translation>Opcja --any losuje wszystko, więc pomiń --city, --damaged, --threat i --campaign.</translation>
    </message>
    <message>
        <source>--campaign draws the city itself: leave out --city and --damaged.</source>
        <translation>Opcja --campaign losuje miasto, więc pomiń --city i --damaged.</translation>
    </message>
    <message>
        <source>There is no city “%1”. The base game has roswell, new-york and washington.</source>
        <translation>Nie ma miasta „%1”. W grze podstawowej są roswell, new-york i washington.</translation>
    </message>
    <message>
        <source>Games: %1. Won: %2. Events: %3. Seconds: %4.</source>
        <translation>Partie: %1. Wygrane: %2. Zdarzenia: %3. Sekundy: %4.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Nie można zapisać %1: %2</translation>
    </message>
    <message>
        <source>Cannot make the folder “%1”.</source>
        <translation>Nie można utworzyć folderu „%1”.</translation>
    </message>
    <message>
        <source>The city.</source>
        <translation>Miasto.</translation>
    </message>
    <message>
        <source>Play on the city&apos;s damaged side.</source>
        <translation>Graj po uszkodzonej stronie miasta.</translation>
    </message>
    <message>
        <source>The threat level, 0 to 4. The harder tiles are drawn for each game.</source>
        <translation>Poziom zagrożenia, od 0 do 4. Trudniejsze płytki są losowane do każdej partii.</translation>
    </message>
    <message>
        <source>Draw a campaign battle, with its team, for each game. Spoils the campaign.</source>
        <translation>Do każdej partii losuj bitwę z kampanii wraz z drużyną. Zdradza treść kampanii.</translation>
    </message>
    <message>
        <source>Draw any city, side, sky, scenario and team for each game. Spoils the campaign.</source>
        <translation>Do każdej partii losuj dowolne miasto, stronę, niebo, scenariusz i drużynę. Zdradza treść kampanii.</translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation>Ile partii rozegrać.</translation>
    </message>
    <message>
        <source>The same seed gives the same games.</source>
        <translation>To samo ziarno daje te same partie.</translation>
    </message>
    <message>
        <source>How hard the coach thinks: quick or full.</source>
        <translation>Jak długo myśli trener: quick (krótko) albo full (w pełni).</translation>
    </message>
    <message>
        <source>Weights for the coach, in place of the built-in ones.</source>
        <translation>Wagi dla trenera zamiast wbudowanych.</translation>
    </message>
    <message>
        <source>Threads to use.</source>
        <translation>Liczba wątków.</translation>
    </message>
    <message>
        <source>Write each game&apos;s record into this folder.</source>
        <translation>Zapisz przebieg każdej partii w tym folderze.</translation>
    </message>
    <message>
        <source>There is no player “%1”. The players are: %2.</source>
        <translation>Nie ma gracza „%1”. Do wyboru są: %2.</translation>
    </message>
    <message>
        <source>Play many games, at random, by a simulated player or by the coach, and count the wins.</source>
        <translation>Rozegraj wiele partii, losowo, ruchami symulowanego gracza lub trenera, i policz wygrane.</translation>
    </message>
    <message>
        <source>Who plays: %1.</source>
        <translation>Kto gra: %1.</translation>
    </message>
</context>
</TS>

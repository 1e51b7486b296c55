<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>SetupCards</name>
    <message>
        <source>No scenario</source>
        <translation>Bez scenariusza</translation>
    </message>
    <message>
        <source>No character</source>
        <translation>Bez postaci</translation>
    </message>
    <message>
        <source>Character %1</source>
        <translation>Postać %1</translation>
    </message>
    <message>
        <source>Normal side</source>
        <translation>Zwykłe</translation>
    </message>
    <message>
        <source>Damaged side</source>
        <translation>Uszkodzone</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Miasto</translation>
    </message>
    <message>
        <source>Sky tile %1 from the top</source>
        <translation>Płytka nieba nr %1 od góry</translation>
    </message>
    <message>
        <source>Scenario and team</source>
        <translation>Scenariusz i drużyna</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scenariusz</translation>
    </message>
    <message>
        <source>I make the set-up draw myself</source>
        <translation>Układ losuję samodzielnie</translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation>Trudność: %1</translation>
    </message>
    <message>
        <source>Difficulty of the surprise</source>
        <translation>Trudność niespodzianki</translation>
    </message>
    <message>
        <source>Surprise me at</source>
        <translation>Zaskocz mnie</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Sposób gry</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Zasady domowe</translation>
    </message>
    <message>
        <source>Threat level: 0 to learn, 1 is standard</source>
        <translation>Poziom zagrożenia: 0 do nauki, zwykle 1</translation>
    </message>
    <message>
        <source>Or name each tile by its top research cost:</source>
        <translation>Albo wskaż płytki po górnym koszcie badań:</translation>
    </message>
    <message>
        <source>Tracks only</source>
        <translation>Tylko tory</translation>
    </message>
    <message>
        <source>You enter no dice: Skylog keeps the tracks and the special rules in view.</source>
        <translation>Nie wpisujesz kości: Skylog pokazuje tory i zasady specjalne.</translation>
    </message>
</context>
<context>
    <name>skylog::NewGameView</name>
    <message>
        <source>New to the game? Learn to play</source>
        <translation>Pierwszy raz? Naucz się grać</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Rozpocznij partię</translation>
    </message>
    <message>
        <source>Join a half-played game</source>
        <translation>Dołącz do trwającej partii</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Set up the battle</source>
        <translation>Przygotuj bitwę</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa partia</translation>
    </message>
</context>
<context>
    <name>skylog::TableGuide</name>
    <message>
        <source>Lay out your table like this</source>
        <translation>Rozłóż grę w ten sposób</translation>
    </message>
</context>
</TS>

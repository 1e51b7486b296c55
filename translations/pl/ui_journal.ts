<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>GameLabels</name>
    <message>
        <source>Sealed chapter</source>
        <translation>Nieotwarty rozdział</translation>
    </message>
    <message>
        <source>Unknown city</source>
        <translation>Nieznane miasto</translation>
    </message>
    <message>
        <source>threat %1</source>
        <translation>zagrożenie %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>runda %1</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runda</numerusform>
            <numerusform>%n rundy</numerusform>
            <numerusform>%n rund</numerusform>
        </translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>W toku</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost: damage</source>
        <translation>Przegrana: obrażenia</translation>
    </message>
    <message>
        <source>Lost: mothership</source>
        <translation>Przegrana: statek matka</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Result unknown</source>
        <translation>Wynik nieznany</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 godz. %2 min</translation>
    </message>
</context>
<context>
    <name>SealedGames</name>
    <message>
        <source>This game uses a part of the campaign that you have not opened.</source>
        <translation>Ta gra korzysta z części kampanii, która nie została jeszcze otwarta.</translation>
    </message>
    <message>
        <source>Showing it opens that part in your journal for good.</source>
        <translation>Jej pokazanie na stałe otworzy tę część w twoim dzienniku.</translation>
    </message>
    <message>
        <source>Show it anyway</source>
        <translation>Pokaż mimo to</translation>
    </message>
</context>
</TS>

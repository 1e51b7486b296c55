<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>FixCards</name>
    <message>
        <source>Grey dice in hand</source>
        <translation>Szare kości w ręce</translation>
    </message>
    <message>
        <source>White dice in hand</source>
        <translation>Białe kości w ręce</translation>
    </message>
    <message>
        <source>These are my unplaced dice</source>
        <translation>Te kości mam jeszcze w ręce</translation>
    </message>
    <message>
        <source>Purple ships waiting</source>
        <translation>Czekające różowe statki</translation>
    </message>
    <message>
        <source>White ships waiting</source>
        <translation>Czekające białe statki</translation>
    </message>
    <message>
        <source>Orange ships waiting</source>
        <translation>Czekające pomarańczowe statki</translation>
    </message>
    <message>
        <source>About to roll</source>
        <translation>Przed rzutem</translation>
    </message>
    <message>
        <source>Resolving rooms</source>
        <translation>Pomieszczenia</translation>
    </message>
    <message>
        <source>Spawning ships</source>
        <translation>Wystawienie statków</translation>
    </message>
    <message>
        <source>Tokens. To lay one on the board, click its space first, and then find that space in its list.</source>
        <translation>Żetony. Aby położyć żeton na planszy, najpierw kliknij pole, a potem wybierz je z listy żetonu.</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>Żeton %1</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Zakryty</translation>
    </message>
    <message>
        <source>Abilities that are used up</source>
        <translation>Wykorzystane zdolności</translation>
    </message>
    <message>
        <source>For the log</source>
        <translation>Do zapisu partii</translation>
    </message>
    <message>
        <source>Nothing is changed yet.</source>
        <translation>Na razie bez zmian.</translation>
    </message>
    <message>
        <source>No ship</source>
        <translation>Bez statku</translation>
    </message>
    <message>
        <source>No die</source>
        <translation>Bez kości</translation>
    </message>
    <message>
        <source>Excavator here</source>
        <translation>Tu stoi maszyna drążąca</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Wyczerpany</translation>
    </message>
    <message>
        <source>Drag a piece to where it stands on your table, or click it and then its place.</source>
        <translation>Przeciągnij element tam, gdzie stoi na stole, albo kliknij go, a potem jego miejsce.</translation>
    </message>
    <message>
        <source>Click any space to add, change or remove what is on it.</source>
        <translation>Kliknij dowolne pole, aby coś na nim dodać, zmienić lub usunąć.</translation>
    </message>
    <message>
        <source>Mothership&apos;s row</source>
        <translation>Rząd statku matki</translation>
    </message>
    <message>
        <source>Ships: purple / white. A letter alone is a drop point.</source>
        <translation>Statki: różowe / białe. Sama litera to miejsce startowe.</translation>
    </message>
    <message>
        <source>Ships in the sky</source>
        <translation>Statki na niebie</translation>
    </message>
</context>
<context>
    <name>skylog::CatchUpDialog</name>
    <message>
        <source>Catch up</source>
        <translation>Nadrób zapis</translation>
    </message>
    <message>
        <source>Enter your table as the round starts</source>
        <translation>Wpisz swój stół z początku rundy</translation>
    </message>
    <message>
        <source>Ships in the sky</source>
        <translation>Statki na niebie</translation>
    </message>
    <message>
        <source>Purple ships, then a slash and the white ones. A letter alone is a drop point; purple ships there may be left out. Or tap the board.</source>
        <translation>Wpisz różowe statki, a po ukośniku białe. Sama litera to miejsce startowe; stojące tam różowe możesz pominąć. Możesz też dotykać planszy.</translation>
    </message>
    <message>
        <source>Change only what differs</source>
        <translation>Zmień tylko to, co się różni</translation>
    </message>
    <message>
        <source>Excavator</source>
        <translation>Maszyna drążąca</translation>
    </message>
    <message>
        <source>Robots: space and value</source>
        <translation>Roboty: pole i wartość</translation>
    </message>
    <message>
        <source>none</source>
        <translation>brak</translation>
    </message>
    <message>
        <source>More differs…</source>
        <translation>Więcej różnic…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>It matches now</source>
        <translation>Teraz się zgadza</translation>
    </message>
    <message>
        <source>Mothership&apos;s row</source>
        <translation>Rząd statku matki</translation>
    </message>
</context>
<context>
    <name>skylog::FixDialog</name>
    <message>
        <source>Join a half-played game</source>
        <translation>Dołącz do trwającej partii</translation>
    </message>
    <message>
        <source>My table differs</source>
        <translation>Mój stół się różni</translation>
    </message>
    <message>
        <source>Copy your table into the app</source>
        <translation>Przenieś układ ze stołu do aplikacji</translation>
    </message>
    <message>
        <source>Your table is right: make the app match it</source>
        <translation>Liczy się twój stół: dopasuj do niego aplikację</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>It matches now</source>
        <translation>Teraz się zgadza</translation>
    </message>
    <message>
        <source>Discard your changes?</source>
        <translation>Odrzucić zmiany?</translation>
    </message>
    <message>
        <source>The game will stay as it was.</source>
        <translation>Partia pozostanie taka, jak była.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
</context>
<context>
    <name>skylog::RebuildDialog</name>
    <message>
        <source>Rebuild my table</source>
        <translation>Odtwórz mój stół</translation>
    </message>
    <message>
        <source>My table is ready</source>
        <translation>Stół jest gotowy</translation>
    </message>
</context>
<context>
    <name>skylog::SetupDialog</name>
    <message>
        <source>Mend the set-up</source>
        <translation>Popraw przygotowanie partii</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>It matches now</source>
        <translation>Teraz się zgadza</translation>
    </message>
    <message>
        <source>Which sides lie face up on your table?</source>
        <translation>Które strony leżą na wierzchu na twoim stole?</translation>
    </message>
    <message>
        <source>Sky tiles from the top, with their research costs</source>
        <translation>Płytki nieba od góry i ich koszty badań</translation>
    </message>
    <message>
        <source>The campaign decides the city&apos;s side</source>
        <translation>O stronie miasta decyduje kampania</translation>
    </message>
    <message>
        <source>Every logged move still fits, and leads to the board shown here.</source>
        <translation>Wszystkie zapisane ruchy nadal pasują i prowadzą do pokazanej planszy.</translation>
    </message>
    <message>
        <source>The markers stay where they are.</source>
        <translation>Znaczniki zostają na swoich miejscach.</translation>
    </message>
    <message>
        <source>The log fits up to round %1, where it stops at “%2”. %3 The rest is kept, for you to correct.</source>
        <translation>Zapis pasuje do rundy %1, w której zatrzymuje się na ruchu „%2”. %3 Dalsze wiersze zostają do poprawienia.</translation>
    </message>
    <message>
        <source>Normal side</source>
        <translation>Zwykłe</translation>
    </message>
    <message>
        <source>Damaged side</source>
        <translation>Uszkodzone</translation>
    </message>
</context>
</TS>

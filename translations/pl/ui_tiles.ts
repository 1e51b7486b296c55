<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Doubts</name>
    <message>
        <source>No picture of the tile confirms this number.</source>
        <translation>Żadne zdjęcie płytki nie potwierdza tej liczby.</translation>
    </message>
    <message>
        <source>Another transcription gives the cost as %1.</source>
        <translation>Inny odpis podaje koszt %1.</translation>
    </message>
    <message>
        <source>Another transcription has other rooms in this row.</source>
        <translation>Inny odpis ma w tym rzędzie inne pomieszczenia.</translation>
    </message>
    <message>
        <source>Another transcription gives this room no modifier.</source>
        <translation>Według innego odpisu to pomieszczenie nie ma modyfikatora.</translation>
    </message>
    <message>
        <source>This whole tile comes from a single transcription.</source>
        <translation>Cała ta płytka pochodzi z jednego odpisu.</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Poprawione</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Sporne</translation>
    </message>
    <message>
        <source>Unconfirmed</source>
        <translation>Niepotwierdzone</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Własne</translation>
    </message>
    <message>
        <source>The pictures of the tile leave open whether this is %1.</source>
        <translation>Zdjęcia płytki nie rozstrzygają, czy nie jest to %1.</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Sky tile %1</source>
        <translation>Płytka nieba %1</translation>
    </message>
    <message>
        <source>Base %1, upper tile</source>
        <translation>Baza %1, górna płytka</translation>
    </message>
    <message>
        <source>Base %1, lower tile</source>
        <translation>Baza %1, dolna płytka</translation>
    </message>
    <message>
        <source>City: %1</source>
        <translation>Miasto: %1</translation>
    </message>
    <message>
        <source>Satellite tile</source>
        <translation>Płytka satelity</translation>
    </message>
</context>
<context>
    <name>TileFields</name>
    <message>
        <source>Research cost</source>
        <translation>Koszt badań</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Liczba</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Akcja</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Second effect</source>
        <translation>Drugi efekt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Energy cost</source>
        <translation>Koszt energii</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modyfikator</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Gwiazdki</translation>
    </message>
    <message>
        <source>Starting energy</source>
        <translation>Energia na początku gry</translation>
    </message>
    <message>
        <source>Highest energy</source>
        <translation>Najwyższy poziom energii</translation>
    </message>
    <message>
        <source>Spaces of the damage track</source>
        <translation>Pola toru obrażeń</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Zdolność</translation>
    </message>
    <message>
        <source>Name in English</source>
        <translation>Nazwa angielska</translation>
    </message>
    <message>
        <source>Name in Polish</source>
        <translation>Nazwa polska</translation>
    </message>
    <message>
        <source>Upper base</source>
        <translation>Górna płytka bazy</translation>
    </message>
    <message>
        <source>Lower base</source>
        <translation>Dolna płytka bazy</translation>
    </message>
    <message>
        <source>Cost of its research space (0 for none)</source>
        <translation>Koszt pola badań miasta (0, jeśli go nie ma)</translation>
    </message>
    <message>
        <source>The same on its damaged side</source>
        <translation>To samo po uszkodzonej stronie</translation>
    </message>
</context>
<context>
    <name>skylog::BoxDialog</name>
    <message>
        <source>Check against my box</source>
        <translation>Porównaj z moim pudełkiem</translation>
    </message>
    <message>
        <source>Changes are kept at once, for new games. Games that you have started or finished keep their tiles.</source>
        <translation>Zmiany zapisują się od razu i dotyczą nowych partii. Rozpoczęte i zakończone zachowują swoje płytki.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Płytki</translation>
    </message>
    <message>
        <source>New tile or city…</source>
        <translation>Nowa płytka lub miasto…</translation>
    </message>
    <message>
        <source>Share this one…</source>
        <translation>Udostępnij wybrane…</translation>
    </message>
    <message>
        <source>Remove my corrections</source>
        <translation>Usuń moje poprawki</translation>
    </message>
    <message>
        <source>Delete this one</source>
        <translation>Usuń wybrane</translation>
    </message>
    <message>
        <source>Import a pack…</source>
        <translation>Importuj pakiet…</translation>
    </message>
    <message>
        <source>Share all of mine…</source>
        <translation>Udostępnij wszystkie moje…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>New tile or city</source>
        <translation>Nowa płytka lub miasto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Start from a copy of</source>
        <translation>Na wzór</translation>
    </message>
    <message>
        <source>Go back to the built-in version?</source>
        <translation>Przywrócić wersję wbudowaną?</translation>
    </message>
    <message>
        <source>Delete this for good?</source>
        <translation>Usunąć na stałe?</translation>
    </message>
    <message>
        <source>A city stands on this base</source>
        <translation>Na tej bazie stoi miasto</translation>
    </message>
    <message>
        <source>Give that city another base first.</source>
        <translation>Najpierw wybierz dla tego miasta inną bazę.</translation>
    </message>
    <message>
        <source>A tile is unfinished</source>
        <translation>Płytka jest niedokończona</translation>
    </message>
    <message>
        <source>If you close now, it goes back to how it last passed the checks: %1</source>
        <translation>Jeśli teraz zamkniesz okno, wróci do ostatniej poprawnej wersji: %1</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Zamknij mimo to</translation>
    </message>
</context>
<context>
    <name>skylog::PackFiles</name>
    <message>
        <source>Tile packs (*.json)</source>
        <translation>Pakiety płytek (*.json)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Import a pack</source>
        <translation>Importuj pakiet</translation>
    </message>
    <message>
        <source>Save a pack</source>
        <translation>Zapisz pakiet</translation>
    </message>
    <message>
        <source>The pack was refused, and nothing has changed</source>
        <translation>Pakiet został odrzucony i nic się nie zmieniło</translation>
    </message>
    <message>
        <source>Your box already has everything in this pack</source>
        <translation>Masz już wszystko, co zawiera ten pakiet</translation>
    </message>
    <message>
        <source>It changes something that you play with so that it needs a chapter which you have not opened.</source>
        <translation>Zmienia element, którym grasz, tak że wymagałby on nieotwartego jeszcze rozdziału.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nowe: %1</translation>
    </message>
    <message>
        <source>Instead of what you have now: %1</source>
        <translation>Zamiast obecnych: %1</translation>
    </message>
    <message>
        <source>Hidden until you open their chapter: %1</source>
        <translation>Ukryte do czasu otwarcia ich rozdziału: %1</translation>
    </message>
    <message>
        <source>Games that you have started or finished keep their tiles.</source>
        <translation>Rozpoczęte i zakończone partie zachowują swoje płytki.</translation>
    </message>
    <message>
        <source>Import this pack?</source>
        <translation>Zaimportować ten pakiet?</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>The pack is saved</source>
        <translation>Pakiet został zapisany</translation>
    </message>
    <message>
        <source>Anyone with Skylog can import %1.</source>
        <translation>Każdy, kto ma program Skylog, może zaimportować plik %1.</translation>
    </message>
    <message>
        <source>The pack was not saved</source>
        <translation>Pakiet nie został zapisany</translation>
    </message>
</context>
<context>
    <name>skylog::TileEditor</name>
    <message>
        <source>Click whatever differs from your tile. Marks: ! disputed, ? unconfirmed, ✓ corrected, + your own.</source>
        <translation>Kliknij to, co różni się od twojej płytki. Oznaczenia: ! sporne, ? niepotwierdzone, ✓ poprawione, + własne.</translation>
    </message>
    <message>
        <source>Not in use until this is put right. %1</source>
        <translation>Skylog nie użyje tej wersji, dopóki jej nie poprawisz. %1</translation>
    </message>
    <message>
        <source>The whole tile</source>
        <translation>Cała płytka</translation>
    </message>
    <message>
        <source>Normal side: %1
Damaged side: %2</source>
        <translation>Zwykła strona: %1
Uszkodzona strona: %2</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Rząd %1, kolumna %2: %3</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Rząd %1: %2</translation>
    </message>
</context>
<context>
    <name>skylog::TileGridModel</name>
    <message>
        <source>Tunnel</source>
        <translation>Tunel</translation>
    </message>
    <message>
        <source>Tunnel where the excavator starts</source>
        <translation>Tunel, w którym zaczyna maszyna drążąca</translation>
    </message>
    <message>
        <source>Anti-aircraft gun</source>
        <translation>Artyleria</translation>
    </message>
    <message>
        <source>Part of the room to the left</source>
        <translation>Część pomieszczenia po lewej</translation>
    </message>
    <message>
        <source>Part of the room above</source>
        <translation>Część pomieszczenia powyżej</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Rząd %1, kolumna %2: %3</translation>
    </message>
    <message>
        <source>%1, cost %2, modifier %3</source>
        <translation>%1, koszt %2, modyfikator %3</translation>
    </message>
    <message>
        <source>Row %1, research cost: %2</source>
        <translation>Rząd %1, koszt badań: %2</translation>
    </message>
    <message>
        <source>Row %1, mothership action: %2</source>
        <translation>Rząd %1, akcja statku matki: %2</translation>
    </message>
    <message>
        <source>You have corrected this. Skylog had: %1</source>
        <translation>To twoja poprawka. Wcześniej było: %1</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>skylog::MarkerTile</name>
    <message>
        <source>%1 min played</source>
        <translation>%1 min gry</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 z %3</translation>
    </message>
    <message>
        <source>Less: %1</source>
        <translation>Mniej: %1</translation>
    </message>
    <message>
        <source>More: %1</source>
        <translation>Więcej: %1</translation>
    </message>
</context>
<context>
    <name>skylog::MothershipBanner</name>
    <message>
        <source>The mothership&apos;s next action</source>
        <translation>Następna akcja statku matki</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Następna runda</translation>
    </message>
</context>
<context>
    <name>skylog::RoomPanel</name>
    <message>
        <source>Two robots</source>
        <translation>Dwa roboty</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Sabotage: %1</source>
        <translation>Sabotaż: %1</translation>
    </message>
    <message>
        <source>Sabotage</source>
        <translation>Sabotaż</translation>
    </message>
    <message>
        <source>There is no room on %1.</source>
        <translation>Na %1 nie ma pomieszczenia.</translation>
    </message>
    <message>
        <source>Which row of column %1?</source>
        <translation>Który rząd w kolumnie %1?</translation>
    </message>
    <message>
        <source>Pick a room, or type its space, and then its dice.</source>
        <translation>Wybierz pomieszczenie lub wpisz jego pole, a potem kości.</translation>
    </message>
    <message numerus="yes">
        <source>Enter %n more dice.</source>
        <translation>
            <numerusform>Podaj jeszcze %n kość.</numerusform>
            <numerusform>Podaj jeszcze %n kości.</numerusform>
            <numerusform>Podaj jeszcze %n kości.</numerusform>
        </translation>
    </message>
    <message>
        <source>This room cannot be used like that.</source>
        <translation>Tego pomieszczenia nie da się tak użyć.</translation>
    </message>
    <message>
        <source>Room calculator</source>
        <translation>Kalkulator pomieszczeń</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Zastosuj</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
</context>
<context>
    <name>skylog::RuleCards</name>
    <message>
        <source>Used</source>
        <translation>Użyta</translation>
    </message>
    <message>
        <source>Used: %1</source>
        <translation>Użyta zdolność: %1</translation>
    </message>
</context>
<context>
    <name>skylog::TracksPage</name>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Log the moves…</source>
        <translation>Zapisuj ruchy…</translation>
    </message>
    <message>
        <source>Mend the set-up…</source>
        <translation>Popraw przygotowanie partii…</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Open in the journal</source>
        <translation>Otwórz w dzienniku</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa partia</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Spróbuj ponownie</translation>
    </message>
    <message>
        <source>Back to the campaign</source>
        <translation>Wróć do kampanii</translation>
    </message>
    <message>
        <source>Energy down, up</source>
        <translation>Zmniejsz, zwiększ energię</translation>
    </message>
    <message>
        <source>Research down, up</source>
        <translation>Cofnij, przesuń badania</translation>
    </message>
    <message>
        <source>Damage down, up</source>
        <translation>Zmniejsz, zwiększ obrażenia</translation>
    </message>
    <message>
        <source>The mothership a row up, a row down, with no action</source>
        <translation>Podnieś, opuść statek matkę o rząd, bez akcji</translation>
    </message>
    <message>
        <source>Next round: the mothership comes down, and its action applies</source>
        <translation>Następna runda: statek matka schodzi i wykonuje akcję</translation>
    </message>
    <message>
        <source>Tick an ability as used</source>
        <translation>Odhacz użytą zdolność</translation>
    </message>
    <message>
        <source>What do a 5 and a 3 give in the room on d2?</source>
        <translation>Co dają piątka i trójka w pomieszczeniu na d2?</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Apply that room to the tracks</source>
        <translation>Przesuń znaczniki według tego pomieszczenia</translation>
    </message>
    <message>
        <source>Won, lost</source>
        <translation>Wygrana, przegrana</translation>
    </message>
    <message>
        <source>Note on this round…</source>
        <translation>Notatka do tej rundy…</translation>
    </message>
</context>
<context>
    <name>skylog::WayAhead</name>
    <message>
        <source>The mothership&apos;s rows</source>
        <translation>Rzędy statku matki</translation>
    </message>
    <message>
        <source>The research track: %1 more to pay</source>
        <translation>Tor badań: do zapłacenia zostało %1</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>TypesetLines</name>
    <message>
        <source>House rule</source>
        <translation>Zasada domowa</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Dlaczego?</translation>
    </message>
</context>
<context>
    <name>skylog::DiceModel</name>
    <message>
        <source>%1, picked</source>
        <translation>%1, wybrana</translation>
    </message>
</context>
<context>
    <name>skylog::LogModel</name>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Cofnięto: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) cut off here</source>
        <translation>
            <numerusform>Tu odcięto %n wiersz</numerusform>
            <numerusform>Tu odcięto %n wiersze</numerusform>
            <numerusform>Tu odcięto %n wierszy</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>skylog::LogPanel</name>
    <message>
        <source>Log of the game</source>
        <translation>Przebieg partii</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Popraw</translation>
    </message>
    <message>
        <source>Retype</source>
        <translation>Przepisz</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Go here</source>
        <translation>Wróć tutaj</translation>
    </message>
    <message>
        <source>Enter this move again; the later ones replay.</source>
        <translation>Wpisz ten ruch od nowa, a późniejsze zostaną odtworzone.</translation>
    </message>
    <message>
        <source>Edit the line as text (F2).</source>
        <translation>Edytuj wiersz jako tekst (F2).</translation>
    </message>
    <message>
        <source>Undo or redo up to this line.</source>
        <translation>Cofnij lub ponów ruchy aż do tego wiersza.</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Wstaw</translation>
    </message>
    <message>
        <source>Enter a forgotten move before this line.</source>
        <translation>Wpisz pominięty ruch przed tym wierszem.</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Przywróć je</translation>
    </message>
    <message>
        <source>The lines that they replace are kept in the same way.</source>
        <translation>Wiersze, które zastąpią, zostaną zachowane tak samo.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Odrzuć je</translation>
    </message>
</context>
<context>
    <name>skylog::PlaySurface</name>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Game table</source>
        <translation>Stół do gry</translation>
    </message>
    <message>
        <source>Abilities (key U)</source>
        <translation>Zdolności (klawisz U)</translation>
    </message>
</context>
<context>
    <name>skylog::PromptCard</name>
    <message>
        <source>Dice in hand</source>
        <translation>Kości w ręce</translation>
    </message>
    <message>
        <source>Value of the next die</source>
        <translation>Wartość następnej kości</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Odpowiedzi</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Pomieszczenia</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Cofnij wartość</translation>
    </message>
</context>
<context>
    <name>skylog::SideCard</name>
    <message>
        <source>Log</source>
        <translation>Przebieg</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Zasady partii</translation>
    </message>
</context>
<context>
    <name>skylog::TablePage</name>
    <message>
        <source>The log is corrected. Check that your table matches the board.</source>
        <translation>Przebieg został poprawiony. Sprawdź, czy twój stół zgadza się z ekranem.</translation>
    </message>
    <message>
        <source>Rebuild my table</source>
        <translation>Odtwórz mój stół</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Retype a line of the log</source>
        <translation>Przepisz wiersz przebiegu</translation>
    </message>
    <message>
        <source>My table differs…</source>
        <translation>Mój stół się różni…</translation>
    </message>
    <message>
        <source>Rebuild my table…</source>
        <translation>Odtwórz mój stół…</translation>
    </message>
    <message>
        <source>Note on this round…</source>
        <translation>Notatka do tej rundy…</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Notatka…</translation>
    </message>
    <message>
        <source>No voice for this language is installed, so nothing will be read aloud.</source>
        <translation>Nie zainstalowano głosu dla tego języka, więc nic nie będzie czytane na głos.</translation>
    </message>
    <message>
        <source>Enter a roll, grey dice first</source>
        <translation>Wpisz rzut, najpierw szare kości</translation>
    </message>
    <message>
        <source>Place a 5 on d2: the grey one, if there is one</source>
        <translation>Połóż 5 na d2: szarą, jeśli taka jest</translation>
    </message>
    <message>
        <source>Place the white 5, or the grey 5</source>
        <translation>Połóż białą 5 albo szarą 5</translation>
    </message>
    <message>
        <source>Place the last die; resolve that room, or the dig die</source>
        <translation>Połóż ostatnią kość; rozpatrz to pomieszczenie lub kość drążenia</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Accept the proposed order; end the round; scrap and place</source>
        <translation>Przyjmij proponowaną kolejność; zakończ rundę; usuń robota i połóż kość</translation>
    </message>
    <message>
        <source>End the round without the proposed order</source>
        <translation>Zakończ rundę bez proponowanej kolejności</translation>
    </message>
    <message>
        <source>Settle a spawn tie</source>
        <translation>Rozstrzygnij remis przy wystawianiu statków</translation>
    </message>
    <message>
        <source>Skip the die on d2</source>
        <translation>Pomiń kość na d2</translation>
    </message>
    <message>
        <source>Scrap the robot on d2</source>
        <translation>Usuń robota z d2</translation>
    </message>
    <message>
        <source>Research less than the room allows</source>
        <translation>Przesuń badania o mniej pól, niż pozwala laboratorium</translation>
    </message>
    <message>
        <source>Use an ability</source>
        <translation>Użyj zdolności</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Take back a key, or reopen the roll</source>
        <translation>Cofnij klawisz albo otwórz rzut ponownie</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel, or return from an earlier position</source>
        <translation>Anuluj albo wróć z wcześniejszej pozycji</translation>
    </message>
    <message>
        <source>Arrows, Space</source>
        <translation>Strzałki, spacja</translation>
    </message>
    <message>
        <source>Point at the board for a preview, and pick</source>
        <translation>Wskaż miejsce na planszy, by zobaczyć podgląd, i wybierz je</translation>
    </message>
    <message>
        <source>Why? The rule behind a refusal, a symbol or a move</source>
        <translation>Dlaczego? Zasada stojąca za odmową, symbolem lub ruchem</translation>
    </message>
    <message>
        <source>I won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>I lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>I gave up</source>
        <translation>Poddaję partię</translation>
    </message>
    <message>
        <source>As the log says</source>
        <translation>Zgodnie z przebiegiem</translation>
    </message>
    <message>
        <source>Give the result by hand</source>
        <translation>Podaj wynik ręcznie</translation>
    </message>
    <message>
        <source>A whole round as it lies: a value and a row for each column</source>
        <translation>Cała runda naraz: wartość i rząd dla każdej kolumny</translation>
    </message>
    <message>
        <source>Catch up after an unlogged round…</source>
        <translation>Nadrób niezapisaną rundę…</translation>
    </message>
    <message>
        <source>Go on by tracks only</source>
        <translation>Graj dalej, śledząc tylko tory</translation>
    </message>
    <message>
        <source>Mend the set-up…</source>
        <translation>Popraw przygotowanie partii…</translation>
    </message>
</context>
<context>
    <name>skylog::TrackCard</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 z %3</translation>
    </message>
</context>
</TS>

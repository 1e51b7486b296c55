<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Briefings</name>
    <message>
        <source>If you accept this order</source>
        <translation>Jeśli przyjmiesz tę kolejność</translation>
    </message>
    <message>
        <source>A robot is built: you say where.</source>
        <translation>Powstaje robot: ty wskażesz gdzie.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>What moved then</source>
        <translation>Co się wtedy przesunęło</translation>
    </message>
    <message>
        <source>On your table</source>
        <translation>Na twoim stole</translation>
    </message>
    <message>
        <source>After each move, this tells you which pieces to move.</source>
        <translation>Po każdym ruchu przeczytasz tu, które elementy przesunąć.</translation>
    </message>
    <message>
        <source>Before that: %1</source>
        <translation>Wcześniej: %1</translation>
    </message>
    <message>
        <source>Several moves were undone: make your table match the board.</source>
        <translation>Cofnięto kilka ruchów: ustaw stół tak jak na planszy.</translation>
    </message>
    <message>
        <source>Undone: take these moves back on your table</source>
        <translation>Cofnięto: odwróć te ruchy na stole</translation>
    </message>
    <message>
        <source>Set the game up as the board shows.</source>
        <translation>Rozłóż grę tak jak na planszy.</translation>
    </message>
    <message>
        <source>To see what a move would do, point at a marked place: with the mouse, the arrow keys or a sliding finger.</source>
        <translation>Aby zobaczyć skutek ruchu, wskaż zaznaczone miejsce: myszą, strzałkami albo przesuwając palec.</translation>
    </message>
</context>
<context>
    <name>JournalKeeper</name>
    <message>
        <source>Another window changed this game. Both versions are kept, and yours goes on as a copy.</source>
        <translation>Inne okno zmieniło tę partię. Obie wersje zostają zachowane, a twoja toczy się dalej jako kopia.</translation>
    </message>
</context>
<context>
    <name>PromptText</name>
    <message>
        <source>End the round already?</source>
        <translation>Już zakończyć rundę?</translation>
    </message>
    <message>
        <source>Which die goes unused?</source>
        <translation>Którą kość pomijasz?</translation>
    </message>
    <message>
        <source>Which robot do you scrap?</source>
        <translation>Którego robota usuwasz?</translation>
    </message>
    <message>
        <source>Which research room?</source>
        <translation>Które laboratorium?</translation>
    </message>
    <message>
        <source>Where does a purple ship spawn?</source>
        <translation>Gdzie wystawiasz różowy statek?</translation>
    </message>
    <message>
        <source>Where does a white ship spawn?</source>
        <translation>Gdzie wystawiasz biały statek?</translation>
    </message>
    <message>
        <source>Where does the orange ship spawn?</source>
        <translation>Gdzie wystawiasz pomarańczowy statek?</translation>
    </message>
    <message>
        <source>Which ability?</source>
        <translation>Która zdolność?</translation>
    </message>
    <message>
        <source>%1: what do you do?</source>
        <translation>%1: co robisz?</translation>
    </message>
    <message>
        <source>%1: where to?</source>
        <translation>%1: dokąd?</translation>
    </message>
    <message>
        <source>Alone, or with other rooms?</source>
        <translation>Osobno czy razem z innymi?</translation>
    </message>
    <message>
        <source>Which effect comes first?</source>
        <translation>Który efekt najpierw?</translation>
    </message>
    <message>
        <source>Which explosions do you aim at?</source>
        <translation>W które eksplozje celujesz?</translation>
    </message>
    <message>
        <source>Which extra ship do you shoot?</source>
        <translation>Który statek zestrzelić dodatkowo?</translation>
    </message>
    <message>
        <source>How far does research go?</source>
        <translation>Jak daleko przesunąć badania?</translation>
    </message>
    <message>
        <source>Where does the robot go?</source>
        <translation>Gdzie stawiasz robota?</translation>
    </message>
    <message>
        <source>Type a value and a space, as 5d2, or click a die and then a space.</source>
        <translation>Wpisz wartość i pole, np. 5d2, albo kliknij kość, a potem pole.</translation>
    </message>
    <message>
        <source>The grey %1 is picked; type w%1 for the white one. Now its space.</source>
        <translation>Wybrano szarą %1; białą wybierzesz, wpisując w%1. Teraz podaj pole.</translation>
    </message>
    <message>
        <source>%1: type its space, or click a marked one.</source>
        <translation>%1: wpisz pole albo kliknij jedno z zaznaczonych.</translation>
    </message>
    <message>
        <source>Enter confirms.</source>
        <translation>Enter zatwierdza.</translation>
    </message>
    <message>
        <source>You break the tie: type a column&apos;s letter, or click a marked drop point.</source>
        <translation>Ty rozstrzygasz remis: wpisz literę kolumny albo kliknij zaznaczone miejsce startowe.</translation>
    </message>
    <message>
        <source>Type the key beside your answer, or click it.</source>
        <translation>Naciśnij klawisz podany przy odpowiedzi albo ją kliknij.</translation>
    </message>
    <message>
        <source>Click a marked place on the board, or type its name.</source>
        <translation>Kliknij zaznaczone miejsce na planszy albo wpisz jego nazwę.</translation>
    </message>
    <message>
        <source>Still worth resolving: %1.</source>
        <translation>Warto jeszcze rozpatrzyć: %1.</translation>
    </message>
    <message>
        <source>Type or click the values, grey dice first. Backspace takes one back.</source>
        <translation>Wpisz lub kliknij wartości, najpierw szarych kości. Backspace cofa ostatnią.</translation>
    </message>
    <message>
        <source>Type its space, or click it on the board.</source>
        <translation>Wpisz pole albo kliknij je na planszy.</translation>
    </message>
    <message>
        <source>That key means nothing here. Dice are 1 to 6, and spaces a1 to e6.</source>
        <translation>Ten klawisz nic tu nie znaczy. Kości to cyfry od 1 do 6, a pola – od a1 do e6.</translation>
    </message>
    <message>
        <source>Pick a die first, then its space.</source>
        <translation>Najpierw wybierz kość, potem pole.</translation>
    </message>
    <message>
        <source>No die is rolled or placed now.</source>
        <translation>Teraz nie rzuca się kośćmi ani ich nie kładzie.</translation>
    </message>
    <message>
        <source>Enter the roll first.</source>
        <translation>Najpierw wpisz wynik rzutu.</translation>
    </message>
    <message>
        <source>That is not one of the answers.</source>
        <translation>Takiej odpowiedzi nie ma do wyboru.</translation>
    </message>
    <message>
        <source>No ability can be used now.</source>
        <translation>Teraz nie można użyć żadnej zdolności.</translation>
    </message>
    <message>
        <source>The app rolls in this game: press Enter.</source>
        <translation>W tej partii rzuca aplikacja: naciśnij Enter.</translation>
    </message>
    <message>
        <source>Make the moves on your table first, then press again.</source>
        <translation>Najpierw wykonaj ruchy na stole, potem naciśnij ponownie.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Zatwierdź</translation>
    </message>
    <message>
        <source>That is all</source>
        <translation>To wszystko</translation>
    </message>
    <message>
        <source>Scrap and place here</source>
        <translation>Usuń robota i połóż tutaj</translation>
    </message>
    <message>
        <source>Accept the order</source>
        <translation>Przyjmij</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Koniec rundy</translation>
    </message>
    <message>
        <source>End it anyway</source>
        <translation>Zakończ mimo to</translation>
    </message>
    <message>
        <source>This room alone</source>
        <translation>Tylko to pomieszczenie</translation>
    </message>
    <message>
        <source>Ordinary explosions</source>
        <translation>Zwykłe eksplozje</translation>
    </message>
    <message>
        <source>No extra ship</source>
        <translation>Bez dodatkowego statku</translation>
    </message>
    <message>
        <source>As far as it can</source>
        <translation>Najdalej, jak się da</translation>
    </message>
    <message>
        <source>Build no robot</source>
        <translation>Nie buduj robota</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Kolumna %1</translation>
    </message>
    <message>
        <source>Red explosions</source>
        <translation>Czerwone eksplozje</translation>
    </message>
    <message numerus="yes">
        <source>Stop after %n space(s)</source>
        <translation>
            <numerusform>Tylko o %n pole</numerusform>
            <numerusform>Tylko o %n pola</numerusform>
            <numerusform>Tylko o %n pól</numerusform>
        </translation>
    </message>
    <message>
        <source>Together: %1</source>
        <translation>Razem: %1</translation>
    </message>
    <message>
        <source>Last chance this round (key U): %1.</source>
        <translation>Ostatnia okazja w tej rundzie (klawisz U): %1.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Drążenie</translation>
    </message>
    <message>
        <source>No room is left to resolve</source>
        <translation>Nie ma już czego rozpatrywać</translation>
    </message>
    <message>
        <source>Type a value and a space, as 5d2, or k5d2 for the die that copies. Or click a die and then a space.</source>
        <translation>Wpisz wartość i pole, np. 5d2, a dla kości kopiującej k5d2. Możesz też kliknąć kość, a potem pole.</translation>
    </message>
    <message>
        <source>%1: to which value?</source>
        <translation>%1: na jaką wartość?</translation>
    </message>
    <message>
        <source>%1: by how much?</source>
        <translation>%1: o ile?</translation>
    </message>
    <message>
        <source>%1: which token?</source>
        <translation>%1: który żeton?</translation>
    </message>
    <message>
        <source>%1: how far?</source>
        <translation>%1: o ile pól?</translation>
    </message>
</context>
<context>
    <name>SetPassage</name>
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
    <name>skylog::AbilityCard</name>
    <message>
        <source>%1 (used)</source>
        <translation>%1 (użyto)</translation>
    </message>
    <message>
        <source>Abilities (key U)</source>
        <translation>Zdolności (klawisz U)</translation>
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
        <translation>Wprowadź ten ruch od nowa; późniejsze zostaną odtworzone.</translation>
    </message>
    <message>
        <source>Edit the line as text (F2).</source>
        <translation>Edytuj wiersz jako tekst (F2).</translation>
    </message>
    <message>
        <source>Undo or redo up to this line.</source>
        <translation>Cofnij lub ponów ruchy aż do tego wiersza.</translation>
    </message>
</context>
<context>
    <name>skylog::NoteDialog</name>
    <message>
        <source>Note on round %1</source>
        <translation>Notatka do rundy %1</translation>
    </message>
    <message>
        <source>It goes into the journal as you type.</source>
        <translation>Zapisuje się w dzienniku już podczas pisania.</translation>
    </message>
    <message>
        <source>Done (Esc)</source>
        <translation>Gotowe (Esc)</translation>
    </message>
</context>
<context>
    <name>skylog::PickModel</name>
    <message numerus="yes">
        <source>%1, for %n energy.</source>
        <translation>
            <numerusform>%1, za %n energii.</numerusform>
            <numerusform>%1, za %n energii.</numerusform>
            <numerusform>%1, za %n energii.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lacks a die.</source>
        <translation>Brakuje kości.</translation>
    </message>
    <message>
        <source>Value %1.</source>
        <translation>Wartość %1.</translation>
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
</context>
<context>
    <name>skylog::PromptCard</name>
    <message>
        <source>An earlier position</source>
        <translation>Wcześniejsza pozycja</translation>
    </message>
    <message>
        <source>A position that was undone</source>
        <translation>Cofnięta pozycja</translation>
    </message>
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
        <source>Enter what really happened, in place of: %1</source>
        <translation>Wprowadź właściwy ruch w miejsce wpisu: %1</translation>
    </message>
    <message>
        <source>The next line of the log no longer fits. %1 Correct it there, or play on to drop it and the rest.</source>
        <translation>Następny wiersz przebiegu już nie pasuje. %1 Popraw go albo graj dalej, a zniknie wraz z kolejnymi.</translation>
    </message>
    <message>
        <source>The game itself is unchanged.</source>
        <translation>Sama partia pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Wróć do gry</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rzuć</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Losuj</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Cofnij wartość</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Koniec rundy</translation>
    </message>
    <message>
        <source>Skip a die</source>
        <translation>Pomiń kość</translation>
    </message>
    <message>
        <source>Scrap a robot</source>
        <translation>Usuń robota</translation>
    </message>
    <message>
        <source>Research less</source>
        <translation>Mniej badań</translation>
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
        <translation>Przebieg poprawiono. Sprawdź, czy stół zgadza się z planszą.</translation>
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
        <source>Back to the campaign</source>
        <translation>Wróć do kampanii</translation>
    </message>
    <message>
        <source>Try again on the damaged side</source>
        <translation>Spróbuj ponownie z uszkodzonym miastem</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa partia</translation>
    </message>
    <message>
        <source>Review with the coach</source>
        <translation>Przeanalizuj z trenerem</translation>
    </message>
    <message>
        <source>Read it in the journal</source>
        <translation>Przeczytaj w dzienniku</translation>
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
</context>
<context>
    <name>skylog::TrackCard</name>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 z %3</translation>
    </message>
</context>
</TS>

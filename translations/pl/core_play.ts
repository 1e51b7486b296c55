<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>AbilityText</name>
    <message>
        <source>+1 to two dice</source>
        <translation>+1 do dwóch kości</translation>
    </message>
    <message>
        <source>shoot a ship on an explosion</source>
        <translation>zestrzel statek z eksplozji</translation>
    </message>
    <message>
        <source>a research space up to 3</source>
        <translation>pole badań o koszcie do 3</translation>
    </message>
    <message>
        <source>a robot: +1, or ready</source>
        <translation>robot: +1 lub gotowość</translation>
    </message>
    <message>
        <source>set a die in hand</source>
        <translation>ustaw kość w ręce</translation>
    </message>
    <message>
        <source>move a die to a like space</source>
        <translation>kość na pole tego typu</translation>
    </message>
    <message>
        <source>+1 to one type of room</source>
        <translation>+1 do typu pomieszczeń</translation>
    </message>
    <message>
        <source>+1 energy, dig 2</source>
        <translation>+1 energii, wydrąż 2</translation>
    </message>
    <message>
        <source>fighters&apos; die to research</source>
        <translation>kość z hangaru do badań</translation>
    </message>
    <message>
        <source>hold back a waiting ship</source>
        <translation>zatrzymaj czekający statek</translation>
    </message>
    <message>
        <source>move a ship up or down</source>
        <translation>statek w górę lub w dół</translation>
    </message>
    <message>
        <source>a ready robot, 3</source>
        <translation>gotowy robot o wartości 3</translation>
    </message>
    <message>
        <source>+3 among your dice</source>
        <translation>3 oczka do rozdania</translation>
    </message>
    <message>
        <source>shoot any ship</source>
        <translation>zestrzel dowolny statek</translation>
    </message>
    <message>
        <source>research worth 6</source>
        <translation>badania o wartości 6</translation>
    </message>
    <message>
        <source>robots: +2, or ready</source>
        <translation>roboty: +2 lub gotowość</translation>
    </message>
    <message>
        <source>set three dice in hand</source>
        <translation>ustaw trzy kości w ręce</translation>
    </message>
    <message>
        <source>move two dice anywhere</source>
        <translation>przenieś dwie kości</translation>
    </message>
    <message>
        <source>+1 to every room</source>
        <translation>+1 do pomieszczeń</translation>
    </message>
    <message>
        <source>+2 energy, dig 4</source>
        <translation>+2 energii, wydrąż 4</translation>
    </message>
    <message>
        <source>fighters +3, then research</source>
        <translation>hangar +3, potem badania</translation>
    </message>
    <message>
        <source>set a ship aside</source>
        <translation>odłóż statek na bok</translation>
    </message>
    <message>
        <source>move two ships a space</source>
        <translation>przesuń dwa statki o pole</translation>
    </message>
    <message>
        <source>a ready robot, 4</source>
        <translation>gotowy robot o wartości 4</translation>
    </message>
    <message>
        <source>share pips among dice</source>
        <translation>rozdziel oczka</translation>
    </message>
    <message>
        <source>set a die to 6</source>
        <translation>ustaw kość na 6</translation>
    </message>
    <message>
        <source>send a low ship back</source>
        <translation>odeślij niski statek</translation>
    </message>
    <message>
        <source>swap a die for a robot</source>
        <translation>zamień kość na robota</translation>
    </message>
    <message>
        <source>+1 to a die</source>
        <translation>+1 do kości</translation>
    </message>
    <message>
        <source>move a die in its column</source>
        <translation>przenieś kość w kolumnie</translation>
    </message>
    <message>
        <source>move a die to research</source>
        <translation>kość do laboratorium</translation>
    </message>
    <message>
        <source>move a robot</source>
        <translation>przenieś robota</translation>
    </message>
    <message>
        <source>repair 1 damage</source>
        <translation>napraw 1 obrażenie</translation>
    </message>
    <message>
        <source>With %1: you win.</source>
        <translation>%1 da ci zwycięstwo.</translation>
    </message>
    <message>
        <source>you survive the round</source>
        <translation>przetrwanie rundy</translation>
    </message>
    <message>
        <source>research %1</source>
        <translation>badania %1</translation>
    </message>
    <message>
        <source>digging %1</source>
        <translation>drążenie %1</translation>
    </message>
    <message>
        <source>damage %1</source>
        <translation>obrażenia %1</translation>
    </message>
    <message>
        <source>ships in the sky %1</source>
        <translation>statki na niebie %1</translation>
    </message>
    <message>
        <source>robots %1</source>
        <translation>roboty %1</translation>
    </message>
    <message>
        <source>energy %1</source>
        <translation>energia %1</translation>
    </message>
    <message>
        <source>With %1: %2.</source>
        <translation>%1 da ci: %2.</translation>
    </message>
</context>
<context>
    <name>Complaint</name>
    <message>
        <source>The %1 on %2 was not logged.</source>
        <translation>Nie zapisano kości %1 na %2.</translation>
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
        <source>The dice come after this question.</source>
        <translation>Kości wpiszesz po odpowiedzi na to pytanie.</translation>
    </message>
    <message>
        <source>This round&apos;s dice phase is over, so no die is rolled or placed now.</source>
        <translation>Faza kości w tej rundzie już minęła, więc teraz nie rzucasz kośćmi ani ich nie kładziesz.</translation>
    </message>
    <message>
        <source>Enter the roll first.</source>
        <translation>Najpierw wpisz wynik rzutu.</translation>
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
        <source>That was not logged: a game holds %L1 lines at most. Delete some, or give its result by hand.</source>
        <translation>Tego nie zapisano: partia mieści najwyżej %L1 wierszy. Usuń kilka albo podaj wynik ręcznie.</translation>
    </message>
    <message>
        <source>You gave this game its result. Take that back to play on.</source>
        <translation>Wynik tej partii podano ręcznie. Wycofaj go, aby grać dalej.</translation>
    </message>
    <message>
        <source>The app rolls in this game, or teaches, so each die is placed here on its own.</source>
        <translation>W tej partii aplikacja rzuca albo uczy, więc każdą kość kładziesz tu osobno.</translation>
    </message>
    <message>
        <source>That key is no part of a die. Values and rows are 1 to 6, and columns a to e.</source>
        <translation>Ten klawisz nie opisuje kości. Wartości i rzędy to 1–6, a kolumny to a–e.</translation>
    </message>
    <message>
        <source>Every column takes a die this round, so none can be left out.</source>
        <translation>W tej rundzie każda kolumna dostaje kość, więc żadnej nie można pominąć.</translation>
    </message>
    <message>
        <source>No column is waiting for a die. Type its letter before the row, as 5d2.</source>
        <translation>Żadna kolumna nie czeka na kość. Wpisz jej literę przed rzędem, np. 5d2.</translation>
    </message>
    <message>
        <source>That picks no answer. Each has its number beside it.</source>
        <translation>To nie wskazuje żadnej odpowiedzi. Przy każdej stoi jej numer.</translation>
    </message>
    <message>
        <source>No ability that is left can be used among the dice.</source>
        <translation>Żadnej z pozostałych zdolności nie da się użyć w fazie kości.</translation>
    </message>
    <message>
        <source>Look at your table first, then answer.</source>
        <translation>Najpierw spójrz na stół, potem odpowiedz.</translation>
    </message>
    <message>
        <source>Only a tied column can take this ship: an empty one, or else one whose highest ship is farthest down.</source>
        <translation>Ten statek może trafić tylko do jednej z remisujących kolumn: pustej albo takiej, w której najwyższy statek jest najniżej.</translation>
    </message>
    <message>
        <source>The extra shot reaches no ship there.</source>
        <translation>Dodatkowy strzał nie sięga tam żadnego statku.</translation>
    </message>
    <message>
        <source>%1 does not allow that. %2</source>
        <translation>%1 na to nie pozwala. %2</translation>
    </message>
    <message>
        <source>This question comes first, and its only answers are: %1.</source>
        <translation>Najpierw odpowiedz na to pytanie. Możliwe odpowiedzi to: %1.</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Do wyboru masz: %1.</translation>
    </message>
    <message>
        <source>This is not the moment for: %1. “Special rules” says when.</source>
        <translation>Tych zdolności używa się w innej chwili: %1. Sprawdź to w „Zasadach partii”.</translation>
    </message>
    <message>
        <source>This game has no ability that you choose to use.</source>
        <translation>W tej partii nie ma zdolności, o której użyciu decydujesz.</translation>
    </message>
    <message>
        <source>Already used in this game: %1.</source>
        <translation>Te zdolności są już w tej partii zużyte: %1.</translation>
    </message>
</context>
<context>
    <name>EffectsCards</name>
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
        <source>To see what a move would do, point at a marked place: with the mouse, the arrow keys or a sliding finger.</source>
        <translation>Aby zobaczyć skutek ruchu, wskaż zaznaczone miejsce: myszą, strzałkami albo przesuwając palec.</translation>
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
        <source>Set the game up as the board shows.</source>
        <translation>Rozłóż grę tak jak na ekranie.</translation>
    </message>
    <message>
        <source>Before that: %1</source>
        <translation>Wcześniej: %1</translation>
    </message>
    <message>
        <source>Nothing to move: the board now matches your table.</source>
        <translation>Niczego nie przesuwaj: ekran zgadza się już z twoim stołem.</translation>
    </message>
    <message>
        <source>Undone: move these back on your table</source>
        <translation>Cofnięto: przywróć to na swoim stole</translation>
    </message>
    <message>
        <source>The log has changed. Check that your table matches the board.</source>
        <translation>Przebieg się zmienił. Sprawdź, czy twój stół zgadza się z ekranem.</translation>
    </message>
    <message>
        <source>The rooms, and then the mothership</source>
        <translation>Pomieszczenia, a potem statek matka</translation>
    </message>
    <message>
        <source>If you end the round</source>
        <translation>Jeśli zakończysz rundę</translation>
    </message>
    <message>
        <source>Among these dice</source>
        <translation>W tej fazie kości</translation>
    </message>
    <message>
        <source>No hit, icon or arrow.</source>
        <translation>Nie było trafień, ikon ani strzałek.</translation>
    </message>
    <message>
        <source>Your ships should stand as the board shows.</source>
        <translation>Twoje statki powinny stać tak jak na ekranie.</translation>
    </message>
    <message>
        <source>Nothing that is easy to miss.</source>
        <translation>Nic, co łatwo przeoczyć.</translation>
    </message>
</context>
<context>
    <name>MovesBack</name>
    <message numerus="yes">
        <source>Mothership: back up %n row(s).</source>
        <translation>
            <numerusform>Cofnij statek matkę o %n rząd w górę.</numerusform>
            <numerusform>Cofnij statek matkę o %n rzędy w górę.</numerusform>
            <numerusform>Cofnij statek matkę o %n rzędów w górę.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mothership: down %n row(s).</source>
        <translation>
            <numerusform>Przesuń statek matkę o %n rząd w dół.</numerusform>
            <numerusform>Przesuń statek matkę o %n rzędy w dół.</numerusform>
            <numerusform>Przesuń statek matkę o %n rzędów w dół.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2): back onto the mothership.</source>
        <translation>%1 (%2) wraca na statek matkę.</translation>
    </message>
    <message>
        <source>%1 (%2): take it off the board.</source>
        <translation>%1 (%2) schodzi z planszy.</translation>
    </message>
    <message>
        <source>%1: from the mothership back into the sky (%2).</source>
        <translation>%1 wraca ze statku matki na niebo (%2).</translation>
    </message>
    <message>
        <source>%1: back into the sky (%2).</source>
        <translation>%1 wraca na niebo (%2).</translation>
    </message>
    <message>
        <source>%1: take %2 off the mothership.</source>
        <translation>%1: zdejmij %2 ze statku matki.</translation>
    </message>
    <message>
        <source>%1: put %2 back on the mothership.</source>
        <translation>%1: odłóż %2 z powrotem na statek matkę.</translation>
    </message>
    <message>
        <source>%1: back up %2 (%3).</source>
        <translation>%1 wraca o %2 w górę (%3).</translation>
    </message>
    <message>
        <source>%1: back to its place (%2).</source>
        <translation>%1 wraca na swoje miejsce (%2).</translation>
    </message>
    <message>
        <source>Damage: back to %1.</source>
        <translation>Ustaw obrażenia z powrotem na %1.</translation>
    </message>
    <message>
        <source>Energy: back to %1.</source>
        <translation>Ustaw energię z powrotem na %1.</translation>
    </message>
    <message>
        <source>Robot (%1): showing %2, exhausted.</source>
        <translation>Robot (%1) pokazuje %2 i jest wyczerpany.</translation>
    </message>
    <message>
        <source>Robot (%1): showing %2, ready.</source>
        <translation>Robot (%1) pokazuje %2 i jest gotowy.</translation>
    </message>
    <message>
        <source>Take out of the base: %1.</source>
        <translation>Zdejmij z bazy: %1.</translation>
    </message>
    <message>
        <source>Put back in the base: %1.</source>
        <translation>Połóż z powrotem w bazie: %1.</translation>
    </message>
    <message>
        <source>Token %1: as it was (%2).</source>
        <translation>Odłóż żeton %1 tam, gdzie był (%2).</translation>
    </message>
    <message>
        <source>%1: unused again.</source>
        <translation>%1 odzyskuje zdolność.</translation>
    </message>
    <message>
        <source>The ships on its drop points go with it.</source>
        <translation>Statki na miejscach startowych przesuwają się razem z nim.</translation>
    </message>
</context>
<context>
    <name>PickText</name>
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
    <message numerus="yes">
        <source>Digging, for 1 energy. The die is %n space(s) ahead.</source>
        <translation>
            <numerusform>Drążenie, za 1 energii. Kość leży %n pole dalej.</numerusform>
            <numerusform>Drążenie, za 1 energii. Kość leży %n pola dalej.</numerusform>
            <numerusform>Drążenie, za 1 energii. Kość leży %n pól dalej.</numerusform>
        </translation>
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
        <source>No room is left to resolve</source>
        <translation>Nie ma już czego rozpatrywać</translation>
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
        <source>Type a value and a space, as 5d2, or k5d2 for the die that copies. Or click a die and then a space.</source>
        <translation>Wpisz wartość i pole, np. 5d2, a dla kości kopiującej k5d2. Możesz też kliknąć kość, a potem pole.</translation>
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
        <source>Roll</source>
        <translation>Rzuć</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Losuj</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Wróć do partii</translation>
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
        <source>Type the key beside your answer.</source>
        <translation>Naciśnij klawisz podany przy odpowiedzi.</translation>
    </message>
    <message>
        <source>Type the values, grey dice first.</source>
        <translation>Wpisz wartości, zaczynając od szarych kości.</translation>
    </message>
    <message>
        <source>Type a value and a space, as 5d2.</source>
        <translation>Wpisz wartość i pole, np. 5d2.</translation>
    </message>
    <message>
        <source>Type its space.</source>
        <translation>Wpisz nazwę pola.</translation>
    </message>
    <message>
        <source>%1 (Enter)</source>
        <translation>%1 (Enter)</translation>
    </message>
    <message>
        <source>Accept, and end the round</source>
        <translation>Przyjmij i zakończ rundę</translation>
    </message>
    <message>
        <source>The dice lie so</source>
        <translation>Tak leżą kości</translation>
    </message>
    <message>
        <source>Yes, the white one</source>
        <translation>Tak, biała</translation>
    </message>
</context>
<context>
    <name>Prompts</name>
    <message>
        <source>A position that was undone</source>
        <translation>Cofnięta pozycja</translation>
    </message>
    <message>
        <source>An earlier position</source>
        <translation>Wcześniejsza pozycja</translation>
    </message>
    <message>
        <source>The game itself is unchanged.</source>
        <translation>Sama partia pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>Enter what really happened, in place of: %1</source>
        <translation>Wpisz właściwy ruch w miejsce wiersza: %1</translation>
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
        <source>%1 (used)</source>
        <translation>%1 (użyto)</translation>
    </message>
    <message>
        <source>You gave this result by hand. The moves that were logged are kept.</source>
        <translation>Ten wynik podano ręcznie. Zapisane ruchy zostają w dzienniku.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Partia poddana</translation>
    </message>
    <message>
        <source>Take the result back</source>
        <translation>Wycofaj wynik</translation>
    </message>
    <message>
        <source>Enter what you forgot to log before: %1</source>
        <translation>Wpisz to, czego brakuje przed wierszem: %1</translation>
    </message>
    <message>
        <source>The next line of the log no longer fits. %1 Enter what happened instead: the rest replays if it can, and is kept if not.</source>
        <translation>Następny wiersz przebiegu już nie pasuje. %1 Wpisz, co się stało naprawdę: reszta się odtworzy, a jeśli nie, zostanie zachowana.</translation>
    </message>
    <message numerus="yes">
        <source>That cut off %n later line(s). Undo brings them back.</source>
        <translation>
            <numerusform>Ten ruch odciął %n dalszy wiersz. Cofnij, aby go odzyskać.</numerusform>
            <numerusform>Ten ruch odciął %n dalsze wiersze. Cofnij, aby je odzyskać.</numerusform>
            <numerusform>Ten ruch odciął %n dalszych wierszy. Cofnij, aby je odzyskać.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mothership next: %1</source>
        <translation>Następna akcja statku matki: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) to the skull</source>
        <translation>
            <numerusform>%n rząd do czaszki</numerusform>
            <numerusform>%n rzędy do czaszki</numerusform>
            <numerusform>%n rzędów do czaszki</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting for your answer: %1</source>
        <translation>Te klawisze czekają na odpowiedź: %1</translation>
    </message>
    <message>
        <source>Was that the white %1?</source>
        <translation>Czy to była biała %1?</translation>
    </message>
    <message>
        <source>The grey %1 was logged on %2, but what you typed next does not fit your hand. It looks like a reroll.</source>
        <translation>Na %2 zapisano szarą kość %1, ale kolejne klawisze nie pasują do twojej ręki. Wyglądają na przerzut.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>The rest as they lie</source>
        <translation>Wpisz resztę naraz</translation>
    </message>
    <message>
        <source>The whole round as it lies</source>
        <translation>Wpisz całą rundę naraz</translation>
    </message>
    <message>
        <source>No rooms</source>
        <translation>Pomiń wszystkie</translation>
    </message>
</context>
<context>
    <name>RoundScreen</name>
    <message>
        <source>Round %1 · As the dice lie</source>
        <translation>Runda %1 · Wszystkie kości naraz</translation>
    </message>
    <message>
        <source>Back (Backspace)</source>
        <translation>Wróć (Backspace)</translation>
    </message>
    <message>
        <source>To change a die, type its value and space, as 5d2.</source>
        <translation>Aby zmienić kość, wpisz jej wartość i pole, np. 5d2.</translation>
    </message>
    <message>
        <source>Type a value and a row for each column, from the left.</source>
        <translation>Wpisz wartość i rząd dla każdej kolumny, od lewej.</translation>
    </message>
    <message>
        <source>Type a value and a row for each column, from the left. Or click each die&apos;s space and its value.</source>
        <translation>Wpisz wartość i rząd dla każdej kolumny, od lewej. Możesz też klikać pole i wartość każdej kości.</translation>
    </message>
    <message>
        <source>Type a column&apos;s second die in full, as 4b3, and 0 for a column with none.</source>
        <translation>Drugą kość w kolumnie wpisz w całości, np. 4b3, a pustą kolumnę jako 0.</translation>
    </message>
    <message>
        <source>Type 0 for the column with no die.</source>
        <translation>Dla kolumny bez kości wpisz 0.</translation>
    </message>
    <message>
        <source>Check your dice</source>
        <translation>Sprawdź kości</translation>
    </message>
    <message>
        <source>How do your dice lie?</source>
        <translation>Jak leżą twoje kości?</translation>
    </message>
    <message>
        <source>Used among these dice: %1. Give the values that the dice show now.</source>
        <translation>Użyte w tej fazie kości: %1. Podaj wartości, które kości pokazują teraz.</translation>
    </message>
    <message>
        <source>If you used an ability among these dice, press U before the last one.</source>
        <translation>Jeśli w tej fazie kości użyto zdolności, naciśnij U przed ostatnią kością.</translation>
    </message>
    <message>
        <source>Start again (Esc)</source>
        <translation>Od nowa (Esc)</translation>
    </message>
    <message>
        <source>Die by die (Esc)</source>
        <translation>Kość po kości (Esc)</translation>
    </message>
    <message>
        <source>The game ended here (N)</source>
        <translation>Tu partia się skończyła (N)</translation>
    </message>
    <message>
        <source>Which ability did you use?</source>
        <translation>Której zdolności użyto?</translation>
    </message>
    <message>
        <source>It depends on how you played these dice, so look at your table.</source>
        <translation>To zależy od tego, jak zagrano te kości, więc spójrz na stół.</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Coś się nie zgadza</translation>
    </message>
    <message>
        <source>I have moved my ships as shown</source>
        <translation>Statki stoją już tak jak na ekranie</translation>
    </message>
    <message>
        <source>Take my table as it is</source>
        <translation>Przyjmij mój stół taki, jaki jest</translation>
    </message>
    <message>
        <source>I mistyped a die</source>
        <translation>Jedna z kości jest źle wpisana</translation>
    </message>
    <message>
        <source>Each column&apos;s right move</source>
        <translation>Właściwy ruch w każdej kolumnie</translation>
    </message>
    <message>
        <source>Nothing is logged before the last die and any question.</source>
        <translation>Runda zapisze się po ostatniej kości i ewentualnych pytaniach.</translation>
    </message>
    <message>
        <source>On your table</source>
        <translation>Na twoim stole</translation>
    </message>
</context>
<context>
    <name>skylog::Guide</name>
    <message>
        <source>Your first game</source>
        <translation>Twoja pierwsza partia</translation>
    </message>
    <message>
        <source>Stop guiding</source>
        <translation>Wyłącz przewodnika</translation>
    </message>
    <message>
        <source>Predict it</source>
        <translation>Przewidź wynik</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>Zgadza się: %1.</translation>
    </message>
    <message>
        <source>It is %1, not %2.</source>
        <translation>Wynik to %1, a nie %2.</translation>
    </message>
    <message>
        <source>That die was white, so roll the rest again, and enter what they show.</source>
        <translation>To była biała kość, więc przerzuć pozostałe i podaj ich wyniki.</translation>
    </message>
    <message>
        <source>Roll all five real dice, and enter what they show, **grey first**.</source>
        <translation>Rzuć wszystkimi pięcioma prawdziwymi kośćmi i podaj wyniki, **najpierw szare**.</translation>
    </message>
    <message>
        <source>Move the pieces as “On your table” says, then place the next die, there and here.</source>
        <translation>Przesuń elementy według ramki „Na twoim stole”, a potem połóż następną kość, na stole i tutaj.</translation>
    </message>
    <message>
        <source>**Click each room** that you want to use, or type its space, and move the real markers as you go. End the round last.</source>
        <translation>**Kliknij każde pomieszczenie**, którego chcesz użyć, albo wpisz jego pole, i przesuwaj prawdziwe znaczniki. Dopiero potem zakończ rundę.</translation>
    </message>
    <message>
        <source>The columns tie, so you choose. Send ships where you will not need a high die.</source>
        <translation>Między kolumnami jest remis, więc wybierasz ty. Wystaw statki tam, gdzie nie planujesz kłaść wysokiej kości.</translation>
    </message>
    <message>
        <source>**Your first win!** Next, try threat level 1, or the robots of another city.</source>
        <translation>**Twoje pierwsze zwycięstwo!** Teraz zagraj na poziomie zagrożenia 1 albo w mieście z robotami.</translation>
    </message>
    <message>
        <source>How many rows do the ships in that column drop?</source>
        <translation>O ile rzędów zejdą statki w tej kolumnie?</translation>
    </message>
    <message>
        <source>How much energy will you have after this room?</source>
        <translation>Ile energii będziesz mieć po użyciu tego pomieszczenia?</translation>
    </message>
    <message>
        <source>How many spaces does research advance?</source>
        <translation>O ile pól przesuną się badania?</translation>
    </message>
    <message>
        <source>How many ships are shot down?</source>
        <translation>Ile statków zostanie zestrzelonych?</translation>
    </message>
    <message>
        <source>How much energy does this dig cost?</source>
        <translation>Ile energii kosztuje to drążenie?</translation>
    </message>
    <message>
        <source>Ships drop by the die’s value, whatever the room.</source>
        <translation>Statki schodzą o wartość kości, bez względu na pomieszczenie.</translation>
    </message>
    <message>
        <source>A gun takes one row off the die’s value.</source>
        <translation>Artyleria odejmuje jeden rząd od wartości kości.</translation>
    </message>
    <message>
        <source>Add the dice and the modifier, up to the end of the track.</source>
        <translation>Do swojej energii dodaj kości i modyfikator, ale nie więcej, niż mieści tor.</translation>
    </message>
    <message>
        <source>The room’s value pays the costs of the next spaces.</source>
        <translation>Wartość laboratorium opłaca koszty kolejnych pól.</translation>
    </message>
    <message>
        <source>Fighters hit every ship on an explosion up to the room’s value.</source>
        <translation>Myśliwce trafiają każdy statek na eksplozji nie wyższej niż wartość hangaru.</translation>
    </message>
    <message>
        <source>The distance makes no difference.</source>
        <translation>Odległość nie ma znaczenia.</translation>
    </message>
    <message>
        <source>Put a die in your base, then do the same here. Each round, try to gain **energy**, do **research** and **dig**. For any question, press **F1**.</source>
        <translation>Połóż kość w swojej bazie, a potem zrób to samo tutaj. Co rundę staraj się zdobywać **energię**, prowadzić **badania** i **drążyć**. Jeśli masz pytanie, naciśnij **F1**.</translation>
    </message>
    <message>
        <source>A loss teaches too. Let the coach review the game, then try again on the city’s **damaged** side.</source>
        <translation>Porażka też uczy. Poproś trenera o analizę partii, a potem spróbuj ponownie na **uszkodzonej** stronie miasta.</translation>
    </message>
</context>
<context>
    <name>skylog::Play</name>
    <message>
        <source>Another window changed this game. Both versions are kept, and yours goes on as a copy.</source>
        <translation>Inne okno zmieniło tę partię. Obie wersje zostają zachowane, a twoja toczy się dalej jako kopia.</translation>
    </message>
    <message>
        <source>Before you end the round</source>
        <translation>Zanim zakończysz rundę</translation>
    </message>
</context>
<context>
    <name>skylog::Reminding</name>
    <message>
        <source>Easy to get wrong</source>
        <translation>Łatwo się pomylić</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>No reminders</source>
        <translation>Bez przypomnień</translation>
    </message>
</context>
<context>
    <name>skylog::Tutor</name>
    <message>
        <source>Tutor</source>
        <translation>Opiekun</translation>
    </message>
    <message>
        <source>This move would lower your chance of winning from %1 to %2.</source>
        <translation>Ten ruch zmniejszy twoją szansę na wygraną z %1 do %2.</translation>
    </message>
    <message>
        <source>The coach sees a much better move.</source>
        <translation>Trener widzi znacznie lepszy ruch.</translation>
    </message>
    <message>
        <source>Think again (Esc)</source>
        <translation>Pomyślę jeszcze (Esc)</translation>
    </message>
    <message>
        <source>Hint (H)</source>
        <translation>Podpowiedź (H)</translation>
    </message>
    <message>
        <source>Play anyway (P)</source>
        <translation>Zagraj mimo to (P)</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>CoachWords</name>
    <message>
        <source>wins the game</source>
        <translation>wygrywa partię</translation>
    </message>
    <message>
        <source>does not lose at once</source>
        <translation>nie przegrywa od razu</translation>
    </message>
    <message numerus="yes">
        <source>research %n space(s) higher</source>
        <translation>
            <numerusform>badania o %n pole wyżej</numerusform>
            <numerusform>badania o %n pola wyżej</numerusform>
            <numerusform>badania o %n pól wyżej</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mothership %n row(s) higher</source>
        <translation>
            <numerusform>statek matka o %n rząd wyżej</numerusform>
            <numerusform>statek matka o %n rzędy wyżej</numerusform>
            <numerusform>statek matka o %n rzędów wyżej</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 less damage</source>
        <translation>o %1 obrażeń mniej</translation>
    </message>
    <message numerus="yes">
        <source>excavator %n space(s) farther</source>
        <translation>
            <numerusform>maszyna drążąca o %n pole dalej</numerusform>
            <numerusform>maszyna drążąca o %n pola dalej</numerusform>
            <numerusform>maszyna drążąca o %n pól dalej</numerusform>
        </translation>
    </message>
    <message>
        <source>keeps an ability for later</source>
        <translation>zachowuje zdolność na później</translation>
    </message>
    <message>
        <source>robots stronger by %1</source>
        <translation>roboty silniejsze o %1</translation>
    </message>
    <message numerus="yes">
        <source>%n white ship(s) fewer</source>
        <translation>
            <numerusform>o %n biały statek mniej</numerusform>
            <numerusform>o %n białe statki mniej</numerusform>
            <numerusform>o %n białych statków mniej</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more energy</source>
        <translation>o %1 energii więcej</translation>
    </message>
    <message numerus="yes">
        <source>%n more ship(s) shot down</source>
        <translation>
            <numerusform>o %n zestrzelony statek więcej</numerusform>
            <numerusform>o %n zestrzelone statki więcej</numerusform>
            <numerusform>o %n zestrzelonych statków więcej</numerusform>
        </translation>
    </message>
    <message>
        <source>begins to fill a large room</source>
        <translation>zaczyna zapełniać duże pomieszczenie</translation>
    </message>
    <message numerus="yes">
        <source>%n more ship(s) on explosions</source>
        <translation>
            <numerusform>o %n statek więcej na eksplozjach</numerusform>
            <numerusform>o %n statki więcej na eksplozjach</numerusform>
            <numerusform>o %n statków więcej na eksplozjach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ships %n row(s) higher in all</source>
        <translation>
            <numerusform>statki łącznie o %n rząd wyżej</numerusform>
            <numerusform>statki łącznie o %n rzędy wyżej</numerusform>
            <numerusform>statki łącznie o %n rzędów wyżej</numerusform>
        </translation>
    </message>
    <message>
        <source>rerolls more dice</source>
        <translation>przerzuca więcej kości</translation>
    </message>
    <message>
        <source>misses the win</source>
        <translation>marnuje wygraną</translation>
    </message>
    <message>
        <source>loses the game</source>
        <translation>przegrywa partię</translation>
    </message>
    <message numerus="yes">
        <source>research %n space(s) lower</source>
        <translation>
            <numerusform>badania o %n pole niżej</numerusform>
            <numerusform>badania o %n pola niżej</numerusform>
            <numerusform>badania o %n pól niżej</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>mothership %n row(s) lower</source>
        <translation>
            <numerusform>statek matka o %n rząd niżej</numerusform>
            <numerusform>statek matka o %n rzędy niżej</numerusform>
            <numerusform>statek matka o %n rzędów niżej</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more damage</source>
        <translation>o %1 obrażeń więcej</translation>
    </message>
    <message numerus="yes">
        <source>excavator %n space(s) behind</source>
        <translation>
            <numerusform>maszyna drążąca o %n pole z tyłu</numerusform>
            <numerusform>maszyna drążąca o %n pola z tyłu</numerusform>
            <numerusform>maszyna drążąca o %n pól z tyłu</numerusform>
        </translation>
    </message>
    <message>
        <source>spends an ability</source>
        <translation>zużywa zdolność</translation>
    </message>
    <message>
        <source>robots weaker by %1</source>
        <translation>roboty słabsze o %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more white ship(s)</source>
        <translation>
            <numerusform>o %n biały statek więcej</numerusform>
            <numerusform>o %n białe statki więcej</numerusform>
            <numerusform>o %n białych statków więcej</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 less energy</source>
        <translation>o %1 energii mniej</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) fewer shot down</source>
        <translation>
            <numerusform>o %n zestrzelony statek mniej</numerusform>
            <numerusform>o %n zestrzelone statki mniej</numerusform>
            <numerusform>o %n zestrzelonych statków mniej</numerusform>
        </translation>
    </message>
    <message>
        <source>has no large room half filled</source>
        <translation>nie zaczyna dużego pomieszczenia</translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) fewer on explosions</source>
        <translation>
            <numerusform>o %n statek mniej na eksplozjach</numerusform>
            <numerusform>o %n statki mniej na eksplozjach</numerusform>
            <numerusform>o %n statków mniej na eksplozjach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>ships %n row(s) lower in all</source>
        <translation>
            <numerusform>statki łącznie o %n rząd niżej</numerusform>
            <numerusform>statki łącznie o %n rzędy niżej</numerusform>
            <numerusform>statki łącznie o %n rzędów niżej</numerusform>
        </translation>
    </message>
    <message>
        <source>rerolls fewer dice</source>
        <translation>przerzuca mniej kości</translation>
    </message>
    <message>
        <source>You can win with the dice that you have.</source>
        <translation>Możesz wygrać tymi kośćmi, które masz.</translation>
    </message>
    <message>
        <source>Careful: many moves lose the game at once.</source>
        <translation>Uwaga: wiele ruchów od razu przegrywa partię.</translation>
    </message>
    <message>
        <source>See how far you can push research.</source>
        <translation>Sprawdź, jak daleko da się posunąć badania.</translation>
    </message>
    <message>
        <source>Keep ships off the mothership icons.</source>
        <translation>Nie zatrzymuj statków na ikonach statku matki.</translation>
    </message>
    <message>
        <source>Some of the damage can be avoided.</source>
        <translation>Części obrażeń da się uniknąć.</translation>
    </message>
    <message>
        <source>This is a good moment to dig.</source>
        <translation>To dobra chwila na drążenie.</translation>
    </message>
    <message>
        <source>Your team&apos;s abilities can wait.</source>
        <translation>Zdolności drużyny mogą poczekać.</translation>
    </message>
    <message>
        <source>Think about your robots.</source>
        <translation>Pomyśl o robotach.</translation>
    </message>
    <message>
        <source>A white ship that is shot down goes back to the supply.</source>
        <translation>Zestrzelony biały statek wraca do puli.</translation>
    </message>
    <message>
        <source>Look after your energy.</source>
        <translation>Zadbaj o energię.</translation>
    </message>
    <message>
        <source>See what your fighters could hit.</source>
        <translation>Sprawdź, co mogą zestrzelić myśliwce.</translation>
    </message>
    <message>
        <source>A room of several spaces is worth a look.</source>
        <translation>Warto przyjrzeć się pomieszczeniu z kilku pól.</translation>
    </message>
    <message>
        <source>Try to stop ships on explosions.</source>
        <translation>Spróbuj zatrzymać statki na eksplozjach.</translation>
    </message>
    <message>
        <source>Keep the ships high.</source>
        <translation>Trzymaj statki wysoko.</translation>
    </message>
    <message>
        <source>An early white die would reroll the rest.</source>
        <translation>Wcześnie położona biała kość pozwoli przerzucić resztę.</translation>
    </message>
    <message numerus="yes">
        <source>The mothership will bring %n white ship(s).</source>
        <translation>
            <numerusform>Statek matka sprowadzi %n biały statek.</numerusform>
            <numerusform>Statek matka sprowadzi %n białe statki.</numerusform>
            <numerusform>Statek matka sprowadzi %n białych statków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mothership will undo %n space(s) of digging.</source>
        <translation>
            <numerusform>Statek matka cofnie drążenie o %n pole.</numerusform>
            <numerusform>Statek matka cofnie drążenie o %n pola.</numerusform>
            <numerusform>Statek matka cofnie drążenie o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mothership will undo %n space(s) of research.</source>
        <translation>
            <numerusform>Statek matka cofnie badania o %n pole.</numerusform>
            <numerusform>Statek matka cofnie badania o %n pola.</numerusform>
            <numerusform>Statek matka cofnie badania o %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>The mothership will deal 1 damage.</source>
        <translation>Statek matka zada 1 obrażenie.</translation>
    </message>
    <message>
        <source>This is the last round: the mothership will reach the skull.</source>
        <translation>To ostatnia runda: statek matka dotrze do czaszki.</translation>
    </message>
    <message numerus="yes">
        <source>The mothership will push every ship down %n row(s).</source>
        <translation>
            <numerusform>Statek matka zepchnie każdy statek o %n rząd.</numerusform>
            <numerusform>Statek matka zepchnie każdy statek o %n rzędy.</numerusform>
            <numerusform>Statek matka zepchnie każdy statek o %n rzędów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Potem: %1</translation>
    </message>
    <message>
        <source>The tracks come out the same; only the pieces stand differently.</source>
        <translation>Na torach wynik jest ten sam, a różni się tylko ustawienie elementów.</translation>
    </message>
    <message>
        <source>The best moves are much alike here.</source>
        <translation>Najlepsze ruchy niewiele się tu różnią.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Partia się skończyła.</translation>
    </message>
    <message>
        <source>There is nothing to decide until the roll or the token is known.</source>
        <translation>Dopóki nie znamy rzutu lub żetonu, nie ma o czym decydować.</translation>
    </message>
    <message>
        <source>This game is logged without rolls, so the coach does not know the dice in your hand.</source>
        <translation>Ta partia jest zapisywana bez rzutów, więc trener nie zna kości w twojej ręce.</translation>
    </message>
    <message>
        <source>The coach has not been measured with these tiles or house rules, so it ranks moves and gives no chances.</source>
        <translation>Trenera nie sprawdzono z tymi płytkami lub zasadami domowymi, więc szereguje ruchy, ale nie podaje szans.</translation>
    </message>
    <message>
        <source>Round %1: %2 points lost</source>
        <translation>Runda %1: strata %2 pkt</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>You played well, and the dice were against you.</source>
        <translation>Dobra gra, ale kości ci nie sprzyjały.</translation>
    </message>
    <message>
        <source>You played well: little was given away.</source>
        <translation>Dobra gra: błędy kosztowały niewiele.</translation>
    </message>
    <message>
        <source>The dice were kind, and made up for some of the mistakes.</source>
        <translation>Kości ci sprzyjały i nadrobiły część błędów.</translation>
    </message>
    <message>
        <source>The dice cost you more than your decisions did.</source>
        <translation>Kości kosztowały cię więcej niż decyzje.</translation>
    </message>
    <message>
        <source>Your decisions cost you more than the dice did.</source>
        <translation>Decyzje kosztowały cię więcej niż kości.</translation>
    </message>
    <message>
        <source>The rolls were not logged, so neither luck nor the placing of dice can be judged. Rooms, spawns and the abilities used there are.</source>
        <translation>Rzuty nie były zapisywane, więc nie da się ocenić szczęścia ani wykładania kości. Ocena obejmuje pomieszczenia, wystawianie statków i użyte wtedy zdolności.</translation>
    </message>
    <message>
        <source>What was corrected to match the table counts as neither luck nor skill.</source>
        <translation>Poprawki dopasowujące partię do stołu nie liczą się ani do szczęścia, ani do umiejętności.</translation>
    </message>
    <message>
        <source>No move is legal here. Correct the position so that it matches your table.</source>
        <translation>Nie ma tu żadnego dozwolonego ruchu. Popraw pozycję tak, by zgadzała się z twoim stołem.</translation>
    </message>
</context>
</TS>

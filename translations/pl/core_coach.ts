<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>CoachWords</name>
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
        <source>No move is legal here. Correct the position so that it matches your table.</source>
        <translation>Nie ma tu żadnego dozwolonego ruchu. Popraw pozycję tak, by zgadzała się z twoim stołem.</translation>
    </message>
</context>
<context>
    <name>RatingWords</name>
    <message>
        <source>Recruit</source>
        <translation>Rekrut</translation>
    </message>
    <message>
        <source>Cadet</source>
        <translation>Kadet</translation>
    </message>
    <message>
        <source>Lieutenant</source>
        <translation>Porucznik</translation>
    </message>
    <message>
        <source>Captain</source>
        <translation>Kapitan</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Major</translation>
    </message>
    <message>
        <source>Colonel</source>
        <translation>Pułkownik</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Generał</translation>
    </message>
    <message>
        <source>No rating yet. The coach assumes %1: someone who wins about half their first games.</source>
        <translation>Nie masz jeszcze rankingu. Trener przyjmuje %1, czyli poziom kogoś, kto wygrywa mniej więcej połowę pierwszych partii.</translation>
    </message>
    <message numerus="yes">
        <source>Rating %1 ± %2, from %n game(s): %3</source>
        <translation>
            <numerusform>Ranking %1 ± %2, na podstawie %n partii: %3</numerusform>
            <numerusform>Ranking %1 ± %2, na podstawie %n partii: %3</numerusform>
            <numerusform>Ranking %1 ± %2, na podstawie %n partii: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>Ratings and your chances rest on simulated players, not on people&apos;s games.</source>
        <translation>Ranking i twoje szanse opierają się na partiach symulowanych graczy, a nie ludzi.</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message>
        <source>Digging to %1 will open the large research room on %2.</source>
        <translation>Drążenie do %1 odsłoni duże laboratorium na %2.</translation>
    </message>
    <message numerus="yes">
        <source>The die on %1 can dig %n space(s).</source>
        <translation>
            <numerusform>Kość na %1 może wydrążyć %n pole.</numerusform>
            <numerusform>Kość na %1 może wydrążyć %n pola.</numerusform>
            <numerusform>Kość na %1 może wydrążyć %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The research room on %1 can move research %n space(s).</source>
        <translation>
            <numerusform>Laboratorium na %1 może posunąć badania o %n pole.</numerusform>
            <numerusform>Laboratorium na %1 może posunąć badania o %n pola.</numerusform>
            <numerusform>Laboratorium na %1 może posunąć badania o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fighters on %1 can shoot down %n ship(s).</source>
        <translation>
            <numerusform>Myśliwce z %1 mogą zestrzelić %n statek.</numerusform>
            <numerusform>Myśliwce z %1 mogą zestrzelić %n statki.</numerusform>
            <numerusform>Myśliwce z %1 mogą zestrzelić %n statków.</numerusform>
        </translation>
    </message>
    <message>
        <source>The room on %1 can build a robot of %2.</source>
        <translation>Warsztat na %1 może zbudować robota o wartości %2.</translation>
    </message>
    <message>
        <source>The energy room on %1 can give %2 energy.</source>
        <translation>Generator na %1 może dać %2 energii.</translation>
    </message>
    <message>
        <source>This wins the game.</source>
        <translation>To daje zwycięstwo.</translation>
    </message>
    <message>
        <source>This keeps you in the game.</source>
        <translation>Dzięki temu partia trwa dalej.</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves research %n space(s).</source>
        <translation>
            <numerusform>%1 posuwa badania o %n pole.</numerusform>
            <numerusform>%1 posuwa badania o %n pola.</numerusform>
            <numerusform>%1 posuwa badania o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moves the excavator %n space(s).</source>
        <translation>
            <numerusform>%1 przesuwa maszynę drążącą o %n pole.</numerusform>
            <numerusform>%1 przesuwa maszynę drążącą o %n pola.</numerusform>
            <numerusform>%1 przesuwa maszynę drążącą o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shoots down %n ship(s).</source>
        <translation>
            <numerusform>%1 strąca %n statek.</numerusform>
            <numerusform>%1 strąca %n statki.</numerusform>
            <numerusform>%1 strąca %n statków.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gives %2 energy.</source>
        <translation>%1 daje %2 energii.</translation>
    </message>
    <message>
        <source>The energy room on %1 pays for the dig.</source>
        <translation>Generator na %1 daje energię na drążenie.</translation>
    </message>
    <message>
        <source>The energy room on %1 pays for the room on %2.</source>
        <translation>Generator na %1 zasila pomieszczenie na %2.</translation>
    </message>
    <message>
        <source>Digging to %1 opens the large research room on %2.</source>
        <translation>Drążenie do %1 odsłania duże laboratorium na %2.</translation>
    </message>
    <message numerus="yes">
        <source>The die on %1 digs %n space(s).</source>
        <translation>
            <numerusform>Kość na %1 drąży %n pole.</numerusform>
            <numerusform>Kość na %1 drąży %n pola.</numerusform>
            <numerusform>Kość na %1 drąży %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The research room on %1 moves research %n space(s).</source>
        <translation>
            <numerusform>Laboratorium na %1 posuwa badania o %n pole.</numerusform>
            <numerusform>Laboratorium na %1 posuwa badania o %n pola.</numerusform>
            <numerusform>Laboratorium na %1 posuwa badania o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The fighters on %1 shoot down %n ship(s).</source>
        <translation>
            <numerusform>Myśliwce z %1 strącają %n statek.</numerusform>
            <numerusform>Myśliwce z %1 strącają %n statki.</numerusform>
            <numerusform>Myśliwce z %1 strącają %n statków.</numerusform>
        </translation>
    </message>
    <message>
        <source>The room on %1 builds a robot of %2.</source>
        <translation>Warsztat na %1 buduje robota o wartości %2.</translation>
    </message>
    <message>
        <source>The energy room on %1 gives %2 energy.</source>
        <translation>Generator na %1 daje %2 energii.</translation>
    </message>
    <message>
        <source>This leaves %1 energy for the next round.</source>
        <translation>Na następną rundę zostaje %1 energii.</translation>
    </message>
    <message>
        <source>The %1 on %2 begins to fill a large room.</source>
        <translation>Kość %1 na %2 zaczyna zapełniać duże pomieszczenie.</translation>
    </message>
    <message>
        <source>The %1 on %2 stops a ship on an explosion %3, where fighters can hit it.</source>
        <translation>Kość %1 na %2 zatrzymuje statek na eksplozji %3, gdzie mogą go trafić myśliwce.</translation>
    </message>
    <message>
        <source>On the gun on %2, the %1 moves no ships.</source>
        <translation>Kość %1 na artylerii %2 nie przesuwa statków.</translation>
    </message>
    <message>
        <source>Column %2 is empty, so the %1 moves no ships.</source>
        <translation>Kolumna %2 jest pusta, więc kość %1 nie przesuwa statków.</translation>
    </message>
    <message>
        <source>These dice stop no ship on a mothership icon.</source>
        <translation>Po tych kościach żaden statek nie staje na ikonie statku matki.</translation>
    </message>
    <message>
        <source>These dice send no ship into the city.</source>
        <translation>Po tych kościach żaden statek nie trafia w miasto.</translation>
    </message>
    <message>
        <source>%1 stays ready for a later round.</source>
        <translation>%1 zachowuje zdolność na później.</translation>
    </message>
    <message>
        <source>The white %1 first lets you reroll the %2.</source>
        <translation>Jeśli najpierw położysz białą %1, przerzucisz kość %2.</translation>
    </message>
    <message>
        <source>Placed before a white die, the %1 is safe from the reroll.</source>
        <translation>Kość %1 położona przed białą uniknie przerzutu.</translation>
    </message>
    <message>
        <source>In column %1, a drop of %2 stops the new ship on an explosion.</source>
        <translation>W kolumnie %1 nowy statek po zejściu o %2 stanie na eksplozji.</translation>
    </message>
    <message>
        <source>This misses the win.</source>
        <translation>W ten sposób wygrana przechodzi ci koło nosa.</translation>
    </message>
    <message>
        <source>This loses the game.</source>
        <translation>To oznacza przegraną.</translation>
    </message>
    <message>
        <source>This leaves no energy to dig.</source>
        <translation>Zabraknie energii na drążenie.</translation>
    </message>
    <message>
        <source>This leaves too little energy for the room on %1.</source>
        <translation>Zabraknie energii na pomieszczenie na %1.</translation>
    </message>
    <message>
        <source>The round ends without the dig, which you could pay for.</source>
        <translation>Runda kończy się bez drążenia, choć starczyłoby na nie energii.</translation>
    </message>
    <message>
        <source>The round ends with the room on %1 unused.</source>
        <translation>Runda kończy się, a pomieszczenie na %1 zostaje niewykorzystane.</translation>
    </message>
    <message>
        <source>The large room on %1 is not filled, so it does nothing.</source>
        <translation>Duże pomieszczenie na %1 nie jest zapełnione, więc nie zadziała.</translation>
    </message>
    <message>
        <source>The %1 on %2 stops a ship on a mothership icon.</source>
        <translation>Kość %1 na %2 zatrzymuje statek na ikonie statku matki.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 on %2 sends %n ship(s) into the city.</source>
        <translation>
            <numerusform>Kość %1 na %2 sprowadza na miasto %n statek.</numerusform>
            <numerusform>Kość %1 na %2 sprowadza na miasto %n statki.</numerusform>
            <numerusform>Kość %1 na %2 sprowadza na miasto %n statków.</numerusform>
        </translation>
    </message>
    <message>
        <source>In the research room on %1, %2 of the value pays for nothing.</source>
        <translation>Z wartości laboratorium na %1 przepada %2.</translation>
    </message>
    <message>
        <source>The track is full, so %2 energy from %1 is lost.</source>
        <translation>Tor jest pełny, więc %2 energii z %1 przepada.</translation>
    </message>
    <message>
        <source>The %1 on %2 takes the column that the room on %3 needs.</source>
        <translation>Kość %1 na %2 zajmuje kolumnę potrzebną pomieszczeniu na %3.</translation>
    </message>
    <message>
        <source>No die digs in this round.</source>
        <translation>W tej rundzie żadna kość nie drąży.</translation>
    </message>
    <message numerus="yes">
        <source>The round&apos;s one dig die, on %1, is only %n space(s) ahead.</source>
        <translation>
            <numerusform>Jedyna kość drążenia w tej rundzie, na %1, sięga tylko o %n pole.</numerusform>
            <numerusform>Jedyna kość drążenia w tej rundzie, na %1, sięga tylko o %n pola.</numerusform>
            <numerusform>Jedyna kość drążenia w tej rundzie, na %1, sięga tylko o %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>Research goes no farther in this round.</source>
        <translation>W tej rundzie badania już się nie posuną.</translation>
    </message>
    <message numerus="yes">
        <source>Research moves only %n space(s) from here.</source>
        <translation>
            <numerusform>Badania posuną się już tylko o %n pole.</numerusform>
            <numerusform>Badania posuną się już tylko o %n pola.</numerusform>
            <numerusform>Badania posuną się już tylko o %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>These moves shoot down no ship.</source>
        <translation>Te ruchy nie strącają żadnego statku.</translation>
    </message>
    <message>
        <source>This leaves no energy for the next round.</source>
        <translation>Następną rundę zaczniesz bez energii.</translation>
    </message>
    <message>
        <source>After this, %1 cannot help again in this battle.</source>
        <translation>Potem %1 nie pomoże już w tej bitwie.</translation>
    </message>
    <message>
        <source>The white %1 makes you reroll your %2.</source>
        <translation>Biała %1 zmusza cię do przerzucenia kości %2.</translation>
    </message>
    <message>
        <source>This settles for the %1, which a white die placed first would reroll.</source>
        <translation>Zostajesz przy kości %1, którą można przerzucić, kładąc najpierw białą.</translation>
    </message>
    <message>
        <source>In column %1, a drop of %2 stops the new ship on a mothership icon.</source>
        <translation>W kolumnie %1 nowy statek po zejściu o %2 stanie na ikonie statku matki.</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>You dig too little, or too late</source>
        <translation>Drążysz za mało albo za późno</translation>
    </message>
    <message>
        <source>You let research go to waste</source>
        <translation>Marnujesz badania</translation>
    </message>
    <message>
        <source>You keep too little energy</source>
        <translation>Zostawiasz sobie za mało energii</translation>
    </message>
    <message>
        <source>You make more energy than you need</source>
        <translation>Wytwarzasz więcej energii, niż potrzebujesz</translation>
    </message>
    <message>
        <source>You let ships stop on mothership icons</source>
        <translation>Pozwalasz statkom stawać na ikonach statku matki</translation>
    </message>
    <message>
        <source>You let the ships come too low</source>
        <translation>Pozwalasz statkom schodzić za nisko</translation>
    </message>
    <message>
        <source>You leave rooms unused</source>
        <translation>Zostawiasz niewykorzystane pomieszczenia</translation>
    </message>
    <message>
        <source>You forget your robots</source>
        <translation>Zapominasz o robotach</translation>
    </message>
    <message>
        <source>You lose with abilities unused</source>
        <translation>Przegrywasz z niewykorzystanymi zdolnościami</translation>
    </message>
    <message>
        <source>The same dice could have dug farther.</source>
        <translation>Te same kości mogły wydrążyć więcej.</translation>
    </message>
    <message>
        <source>The same dice could have moved research farther.</source>
        <translation>Te same kości mogły posunąć badania dalej.</translation>
    </message>
    <message numerus="yes">
        <source>In research rooms, %n point(s) paid for nothing.</source>
        <translation>
            <numerusform>W laboratoriach przepadł %n punkt.</numerusform>
            <numerusform>W laboratoriach przepadły %n punkty.</numerusform>
            <numerusform>W laboratoriach przepadło %n punktów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There was too little energy for a room %n time(s).</source>
        <translation>
            <numerusform>Raz zabrakło energii na pomieszczenie.</numerusform>
            <numerusform>%n razy zabrakło energii na pomieszczenie.</numerusform>
            <numerusform>%n razy zabrakło energii na pomieszczenie.</numerusform>
        </translation>
    </message>
    <message>
        <source>No die went to an energy room, where the coach would have put one.</source>
        <translation>Żadna kość nie trafiła do generatora, choć trener by ją tam położył.</translation>
    </message>
    <message>
        <source>%1 energy was lost past the top of the track.</source>
        <translation>Ponad koniec toru przepadło %1 energii.</translation>
    </message>
    <message>
        <source>The coach would have spent less of the same dice on energy.</source>
        <translation>Z tych samych kości trener mniej przeznaczyłby na energię.</translation>
    </message>
    <message numerus="yes">
        <source>The mothership came down %n row(s) early.</source>
        <translation>
            <numerusform>Statek matka zszedł dodatkowo o %n rząd.</numerusform>
            <numerusform>Statek matka zszedł dodatkowo o %n rzędy.</numerusform>
            <numerusform>Statek matka zszedł dodatkowo o %n rzędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ship(s) hit the city.</source>
        <translation>
            <numerusform>Miasto zostało trafione %n raz.</numerusform>
            <numerusform>Miasto zostało trafione %n razy.</numerusform>
            <numerusform>Miasto zostało trafione %n razy.</numerusform>
        </translation>
    </message>
    <message>
        <source>No die went to a gun or a fighter room, where the coach would have put one.</source>
        <translation>Żadna kość nie trafiła na artylerię ani do hangaru, choć trener by ją tam położył.</translation>
    </message>
    <message numerus="yes">
        <source>A room or a dig that you could pay for went unused %n time(s).</source>
        <translation>
            <numerusform>Raz przepadło pomieszczenie lub drążenie, na które starczało energii.</numerusform>
            <numerusform>%n razy przepadło pomieszczenie lub drążenie, na które starczało energii.</numerusform>
            <numerusform>%n razy przepadło pomieszczenie lub drążenie, na które starczało energii.</numerusform>
        </translation>
    </message>
    <message>
        <source>A robot stood idle, or you built none where the coach would have.</source>
        <translation>Robot stał bezczynnie albo nie powstał, choć trener by go zbudował.</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s) still had an ability when the game ended.</source>
        <translation>
            <numerusform>Na koniec partii jedna postać wciąż miała zdolność.</numerusform>
            <numerusform>Na koniec partii %n postacie wciąż miały zdolność.</numerusform>
            <numerusform>Na koniec partii %n postaci wciąż miało zdolność.</numerusform>
        </translation>
    </message>
    <message>
        <source>The top of the research track needs a large room deep in the base, so give a high die to the excavator from the first round, and keep 1 energy for it.</source>
        <translation>Szczyt toru badań wymaga dużego laboratorium w głębi bazy, więc od pierwszej rundy oddawaj wysoką kość na drążenie i zostawiaj na nie 1 energii.</translation>
    </message>
    <message>
        <source>Add up the costs of the next spaces first, and use the lowest die that pays for them.</source>
        <translation>Najpierw zsumuj koszty kolejnych pól, a potem użyj najniższej kości, która je pokrywa.</translation>
    </message>
    <message>
        <source>Before the last dice, add up what your rooms and the dig will cost.</source>
        <translation>Zanim położysz ostatnie kości, policz, ile będą kosztować pomieszczenia i drążenie.</translation>
    </message>
    <message>
        <source>See how much the track can take, and give the high dice to research or digging.</source>
        <translation>Sprawdź, ile zmieści tor, a wysokie kości przeznacz na badania lub drążenie.</translation>
    </message>
    <message>
        <source>Each icon costs a whole round. Count where the ships stop before you place a die.</source>
        <translation>Każda ikona kosztuje całą rundę. Zanim położysz kość, policz, gdzie staną statki.</translation>
    </message>
    <message>
        <source>Put low dice under the lowest ships, and stop the others on explosions for your fighters.</source>
        <translation>Pod najniższe statki kładź niskie kości, a pozostałe statki zatrzymuj na eksplozjach dla myśliwców.</translation>
    </message>
    <message>
        <source>Resolve the energy rooms first, and then look at every die again.</source>
        <translation>Najpierw rozpatrz generatory, a potem jeszcze raz przejrzyj wszystkie kości.</translation>
    </message>
    <message>
        <source>A robot built early is an extra die in every round, and it moves no ships.</source>
        <translation>Wcześnie zbudowany robot to dodatkowa kość w każdej rundzie, która nie przesuwa statków.</translation>
    </message>
    <message>
        <source>An ability is worth nothing after the battle. Use it when it first gains you a round.</source>
        <translation>Po bitwie zdolność nic już nie da. Użyj jej, gdy tylko pozwoli ci zyskać rundę.</translation>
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
    <message numerus="yes">
        <source>You kept no energy for the dig %n time(s).</source>
        <translation>
            <numerusform>Raz nie zostało ci energii na drążenie.</numerusform>
            <numerusform>%n razy nie zostało ci energii na drążenie.</numerusform>
            <numerusform>%n razy nie zostało ci energii na drążenie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See round(s) %1.</source>
        <translation>
            <numerusform>Widać to w rundzie %1.</numerusform>
            <numerusform>Widać to w rundach %1.</numerusform>
            <numerusform>Widać to w rundach %1.</numerusform>
        </translation>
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
        <source>In round %1, “%2” would have won the game.</source>
        <translation>W rundzie %1 wygraną dawał ruch „%2”.</translation>
    </message>
    <message>
        <source>In round %1, all five dice did nothing in the base.</source>
        <translation>W rundzie %1 żadna z pięciu kości nic nie zdziałała w bazie.</translation>
    </message>
    <message>
        <source>In round %1, your dice did nothing in the base.</source>
        <translation>W rundzie %1 twoje kości nic nie zdziałały w bazie.</translation>
    </message>
    <message>
        <source>Simulated players hardly ever win this set-up, so there is no pace to compare with.</source>
        <translation>Symulowani gracze prawie nigdy nie wygrywają w tym układzie, więc nie ma z czym porównać tempa.</translation>
    </message>
    <message numerus="yes">
        <source>After round %1 you had dug %n space(s); in games that are won, it is %2.</source>
        <translation>
            <numerusform>Po rundzie %1 maszyna drążąca pokonała %n pole, a w wygranych partiach pokonuje %2.</numerusform>
            <numerusform>Po rundzie %1 maszyna drążąca pokonała %n pola, a w wygranych partiach pokonuje %2.</numerusform>
            <numerusform>Po rundzie %1 maszyna drążąca pokonała %n pól, a w wygranych partiach pokonuje %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>After round %1 your research stood at %2; in games that are won, it is %3.</source>
        <translation>Po rundzie %1 twoje badania stały na polu %2, a w wygranych partiach stoją na polu %3.</translation>
    </message>
    <message>
        <source>You kept up with the games that are won, in digging or in research.</source>
        <translation>W drążeniu lub w badaniach dotrzymujesz kroku wygranym partiom.</translation>
    </message>
    <message>
        <source>Some rolls were not logged, so luck, rerolls and the order of those dice cannot be judged.</source>
        <translation>Części rzutów nie zapisano, więc nie da się ocenić szczęścia, przerzutów ani kolejności tych kości.</translation>
    </message>
    <message>
        <source>Such a round is judged with hindsight, by how else the same values could have been laid. You may not have seen them all at once.</source>
        <translation>Taką rundę trener ocenia po fakcie: sprawdza, jak inaczej można było ułożyć te same wartości. Przy stole nie zawsze widać je wszystkie naraz.</translation>
    </message>
    <message numerus="yes">
        <source>The dice of round(s) %1 could not be judged at all: not all of them were placed, or an ability, a token or a correction came between them.</source>
        <translation>
            <numerusform>Kości z rundy %1 w ogóle nie dało się ocenić: nie wszystkie zostały położone albo między nimi była zdolność, żeton lub poprawka.</numerusform>
            <numerusform>Kości z rund %1 w ogóle nie dało się ocenić: nie wszystkie zostały położone albo między nimi była zdolność, żeton lub poprawka.</numerusform>
            <numerusform>Kości z rund %1 w ogóle nie dało się ocenić: nie wszystkie zostały położone albo między nimi była zdolność, żeton lub poprawka.</numerusform>
        </translation>
    </message>
    <message>
        <source>What was corrected to match the table counts as neither luck nor skill.</source>
        <translation>Poprawki dopasowujące partię do stołu nie liczą się ani do szczęścia, ani do umiejętności.</translation>
    </message>
</context>
</TS>

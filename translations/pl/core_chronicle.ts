<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Tale</name>
    <message>
        <source>Nobody knows yet what the aliens can do, or what might stop them. There is only a base under each city, and a handful of people in it.</source>
        <translation>Nikt jeszcze nie wie, co potrafią obcy ani co może ich zatrzymać. Są tylko bazy ukryte pod miastami i garstka ludzi w każdej z nich.</translation>
    </message>
    <message>
        <source>Two cities have shown that the aliens can be beaten. But the aliens have learned something too.</source>
        <translation>Dwa miasta dowiodły, że obcych można pokonać. Tyle że obcy też się czegoś nauczyli.</translation>
    </message>
    <message>
        <source>The first battles have been paid for dearly. The bases dig deeper, and those who came through teach the rest.</source>
        <translation>Pierwsze bitwy drogo kosztowały. Bazy schodzą coraz głębiej, a ci, którzy przeżyli, uczą pozostałych.</translation>
    </message>
    <message>
        <source>Four battles, and not one city lost. The aliens stop sparing their strength.</source>
        <translation>Cztery bitwy i ani jednego utraconego miasta. Obcy przestają oszczędzać siły.</translation>
    </message>
    <message numerus="yes">
        <source>The war drags on, and has already cost %n cities. Each one that is saved now may be needed at the end.</source>
        <translation>
            <numerusform>Wojna się przeciąga i kosztowała już jedno miasto. Każde, które uda się teraz ocalić, może być potrzebne na końcu.</numerusform>
            <numerusform>Wojna się przeciąga i kosztowała już %n miasta. Każde, które uda się teraz ocalić, może być potrzebne na końcu.</numerusform>
            <numerusform>Wojna się przeciąga i kosztowała już %n miast. Każde, które uda się teraz ocalić, może być potrzebne na końcu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last attack is coming, and there is nowhere left to meet it.</source>
        <translation>Nadciąga ostatni atak, a nie ma już gdzie stawić mu czoła.</translation>
    </message>
    <message>
        <source>The defenders %1 are waiting for the next attack.</source>
        <translation>Obrońcy %1 czekają na najbliższy atak.</translation>
    </message>
    <message>
        <source>%1 are safe, and for a while the sky is quiet.</source>
        <translation>%1 mogą odetchnąć, a na niebie na jakiś czas zapada spokój.</translation>
    </message>
    <message>
        <source>So %1 both live to see the next chapter.</source>
        <translation>I tak %1 wychodzą z tego rozdziału obronną ręką.</translation>
    </message>
    <message>
        <source>%1 begin to clear away the rubble. Neither has fallen.</source>
        <translation>%1 zaczynają uprzątać gruzy. Oba miasta przetrwały.</translation>
    </message>
    <message>
        <source>%1 lie in ruins, and the war goes on without them.</source>
        <translation>%1 leżą w gruzach, a wojna toczy się dalej bez nich.</translation>
    </message>
    <message>
        <source>%1 are gone from the map.</source>
        <translation>%1 znikają z mapy.</translation>
    </message>
    <message>
        <source>%1 no longer answer the radio.</source>
        <translation>%1 nie odpowiadają już na wezwania przez radio.</translation>
    </message>
    <message>
        <source>%1 stands, but %2 lies in ruins.</source>
        <translation>%1 trwa, ale %2 leży w gruzach.</translation>
    </message>
    <message>
        <source>%1 takes in the people who have fled. %2 is no more.</source>
        <translation>%1 przyjmuje uchodźców. %2 już nie istnieje.</translation>
    </message>
    <message>
        <source>%1 celebrates, though quietly, for %2 does not answer.</source>
        <translation>%1 świętuje, choć po cichu, bo %2 nie odpowiada.</translation>
    </message>
    <message>
        <source>The city falls.</source>
        <translation>Miasto upada.</translation>
    </message>
    <message>
        <source>This time nothing is left to rebuild.</source>
        <translation>Tym razem nie ma już czego odbudowywać.</translation>
    </message>
    <message>
        <source>The team gets out, but the city is lost for good.</source>
        <translation>Drużynie udaje się wydostać, ale miasto przepada na zawsze.</translation>
    </message>
    <message>
        <source>By morning the city is gone.</source>
        <translation>Rano miasta już nie ma.</translation>
    </message>
    <message>
        <source>The last convoy leaves a city that nobody will return to.</source>
        <translation>Ostatni konwój opuszcza miasto, do którego nikt już nie wróci.</translation>
    </message>
    <message>
        <source>Only a name on the map remains of the city.</source>
        <translation>Z miasta zostaje tylko nazwa na mapie.</translation>
    </message>
    <message>
        <source>The first defeat is avenged.</source>
        <translation>Pierwsza porażka zostaje pomszczona.</translation>
    </message>
    <message>
        <source>The city is scarred, but it lives.</source>
        <translation>Miasto jest okaleczone, ale żyje.</translation>
    </message>
    <message>
        <source>The second chance has not been wasted.</source>
        <translation>Druga szansa nie poszła na marne.</translation>
    </message>
    <message>
        <source>The sky is still quiet. The first battle lies ahead.</source>
        <translation>Na niebie jeszcze spokój. Pierwsza bitwa dopiero przed nami.</translation>
    </message>
    <message>
        <source>The war goes on.</source>
        <translation>Wojna trwa.</translation>
    </message>
    <message>
        <source>Earth wins the war.</source>
        <translation>Ziemia wygrywa wojnę.</translation>
    </message>
    <message>
        <source>With no city left to fight for, Earth loses the war.</source>
        <translation>Nie ma już miasta, o które można by walczyć, i Ziemia przegrywa wojnę.</translation>
    </message>
    <message numerus="yes">
        <source>%1 gets more out of the crew than they knew they had: the dice gain %n pips.</source>
        <translation>
            <numerusform>%1 wyciska z załogi więcej, niż się wydawało możliwe: kości zyskują jedno oczko.</numerusform>
            <numerusform>%1 wyciska z załogi więcej, niż się wydawało możliwe: kości zyskują %n oczka.</numerusform>
            <numerusform>%1 wyciska z załogi więcej, niż się wydawało możliwe: kości zyskują %n oczek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 spurs the crew on, which is worth %n more pips on the dice.</source>
        <translation>
            <numerusform>%1 zagrzewa załogę do pracy, co daje na kościach jedno oczko więcej.</numerusform>
            <numerusform>%1 zagrzewa załogę do pracy, co daje na kościach %n oczka więcej.</numerusform>
            <numerusform>%1 zagrzewa załogę do pracy, co daje na kościach %n oczek więcej.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shoots down a ship %n rows above the city.</source>
        <translation>
            <numerusform>%1 zestrzeliwuje statek tuż nad miastem.</numerusform>
            <numerusform>%1 zestrzeliwuje statek %n rzędy nad miastem.</numerusform>
            <numerusform>%1 zestrzeliwuje statek %n rzędów nad miastem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs a single shot for a ship that is %n rows from the rooftops.</source>
        <translation>
            <numerusform>%1 jednym strzałem strąca statek, któremu do dachów brakuje jednego rzędu.</numerusform>
            <numerusform>%1 jednym strzałem strąca statek, któremu do dachów brakuje %n rzędów.</numerusform>
            <numerusform>%1 jednym strzałem strąca statek, któremu do dachów brakuje %n rzędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes aim, and a ship bursts into flames %n rows above the streets.</source>
        <translation>
            <numerusform>%1 mierzy spokojnie i jeden rząd nad ulicami statek obcych staje w ogniu.</numerusform>
            <numerusform>%1 mierzy spokojnie i %n rzędy nad ulicami statek obcych staje w ogniu.</numerusform>
            <numerusform>%1 mierzy spokojnie i %n rzędów nad ulicami statek obcych staje w ogniu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has a flash of insight, and the research moves %n spaces with no laboratory at all.</source>
        <translation>
            <numerusform>%1 doznaje olśnienia i badania ruszają o jedno pole bez pomocy laboratoriów.</numerusform>
            <numerusform>%1 doznaje olśnienia i badania ruszają o %n pola bez pomocy laboratoriów.</numerusform>
            <numerusform>%1 doznaje olśnienia i badania ruszają o %n pól bez pomocy laboratoriów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 spots what everyone has missed, and gains %n spaces of research.</source>
        <translation>
            <numerusform>%1 dostrzega to, co wszystkim umknęło, i posuwa badania o jedno pole.</numerusform>
            <numerusform>%1 dostrzega to, co wszystkim umknęło, i posuwa badania o %n pola.</numerusform>
            <numerusform>%1 dostrzega to, co wszystkim umknęło, i posuwa badania o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 works through the night, and by morning the research is %n spaces further on.</source>
        <translation>
            <numerusform>%1 pracuje całą noc i rano badania są o jedno pole dalej.</numerusform>
            <numerusform>%1 pracuje całą noc i rano badania są o %n pola dalej.</numerusform>
            <numerusform>%1 pracuje całą noc i rano badania są o %n pól dalej.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gets %n exhausted robots back to work.</source>
        <translation>
            <numerusform>%1 przywraca do pracy wyczerpanego robota.</numerusform>
            <numerusform>%1 przywraca do pracy %n wyczerpane roboty.</numerusform>
            <numerusform>%1 przywraca do pracy %n wyczerpanych robotów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 coaxes one more shift out of %n robots.</source>
        <translation>
            <numerusform>%1 wyciąga z robota jeszcze jedną zmianę.</numerusform>
            <numerusform>%1 wyciąga z %n robotów jeszcze jedną zmianę.</numerusform>
            <numerusform>%1 wyciąga z %n robotów jeszcze jedną zmianę.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tinkers with the robots, and adds %n pips to their strength.</source>
        <translation>
            <numerusform>%1 majstruje przy robotach i dodaje im jedno oczko.</numerusform>
            <numerusform>%1 majstruje przy robotach i dodaje im %n oczka.</numerusform>
            <numerusform>%1 majstruje przy robotach i dodaje im %n oczek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 opens the toolbox, and the robots come out %n pips better.</source>
        <translation>
            <numerusform>%1 sięga po narzędzia i roboty zyskują jedno oczko.</numerusform>
            <numerusform>%1 sięga po narzędzia i roboty zyskują %n oczka.</numerusform>
            <numerusform>%1 sięga po narzędzia i roboty zyskują %n oczek.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 leaves nothing to chance, and turns a die from %2 to %3.</source>
        <translation>%1 nie zdaje się na los i przestawia kość z %2 na %3.</translation>
    </message>
    <message>
        <source>%1 overrules the roll: a die that showed %2 now shows %3.</source>
        <translation>%1 poprawia rzut: kość zamiast %2 pokazuje teraz %3.</translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves nothing to chance, and sets %n dice to just what is needed.</source>
        <translation>
            <numerusform>%1 nie zdaje się na los i ustawia kość dokładnie tak, jak trzeba.</numerusform>
            <numerusform>%1 nie zdaje się na los i ustawia %n kości dokładnie tak, jak trzeba.</numerusform>
            <numerusform>%1 nie zdaje się na los i ustawia %n kości dokładnie tak, jak trzeba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rewrites the day’s orders, and picks the value of %n dice.</source>
        <translation>
            <numerusform>%1 zmienia rozkazy i wybiera wartość jednej kości.</numerusform>
            <numerusform>%1 zmienia rozkazy i wybiera wartość %n kości.</numerusform>
            <numerusform>%1 zmienia rozkazy i wybiera wartość %n kości.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 moves %n dice to where the need is greater.</source>
        <translation>
            <numerusform>%1 przenosi jedną kość tam, gdzie potrzeba jest większa.</numerusform>
            <numerusform>%1 przenosi %n kości tam, gdzie potrzeba jest większa.</numerusform>
            <numerusform>%1 przenosi %n kości tam, gdzie potrzeba jest większa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 reshuffles the crew at the last moment, and %n dice change places.</source>
        <translation>
            <numerusform>%1 w ostatniej chwili przegrupowuje załogę i jedna kość zmienia miejsce.</numerusform>
            <numerusform>%1 w ostatniej chwili przegrupowuje załogę i %n kości zmieniają miejsce.</numerusform>
            <numerusform>%1 w ostatniej chwili przegrupowuje załogę i %n kości zmienia miejsce.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 tunes the machines, but no room makes use of it.</source>
        <translation>%1 podkręca maszyny, ale żadne pomieszczenie z tego nie korzysta.</translation>
    </message>
    <message numerus="yes">
        <source>%1 tunes the machines, and %n rooms work better than they were built to.</source>
        <translation>
            <numerusform>%1 podkręca maszyny i jedno pomieszczenie pracuje ponad normę.</numerusform>
            <numerusform>%1 podkręca maszyny i %n pomieszczenia pracują ponad normę.</numerusform>
            <numerusform>%1 podkręca maszyny i %n pomieszczeń pracuje ponad normę.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pushes the equipment past its limits in %n rooms.</source>
        <translation>
            <numerusform>%1 wyciska ze sprzętu siódme poty w jednym pomieszczeniu.</numerusform>
            <numerusform>%1 wyciska ze sprzętu siódme poty w %n pomieszczeniach.</numerusform>
            <numerusform>%1 wyciska ze sprzętu siódme poty w %n pomieszczeniach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 finds spare power, and drives the excavator %n spaces for nothing.</source>
        <translation>
            <numerusform>%1 znajduje zapas mocy i za darmo przesuwa maszynę drążącą o jedno pole.</numerusform>
            <numerusform>%1 znajduje zapas mocy i za darmo przesuwa maszynę drążącą o %n pola.</numerusform>
            <numerusform>%1 znajduje zapas mocy i za darmo przesuwa maszynę drążącą o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the controls of the excavator, and clears %n spaces of rock.</source>
        <translation>
            <numerusform>%1 siada za sterami maszyny drążącej i przebija jedno pole skały.</numerusform>
            <numerusform>%1 siada za sterami maszyny drążącej i przebija %n pola skały.</numerusform>
            <numerusform>%1 siada za sterami maszyny drążącej i przebija %n pól skały.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finds spare power, but the batteries are full already.</source>
        <translation>%1 znajduje zapas mocy, ale akumulatory i tak są pełne.</translation>
    </message>
    <message numerus="yes">
        <source>%1 scrapes together %n energy that nobody knew of.</source>
        <translation>
            <numerusform>%1 wygospodarowuje jedną jednostkę energii, o której nikt nie wiedział.</numerusform>
            <numerusform>%1 wygospodarowuje %n jednostki energii, o których nikt nie wiedział.</numerusform>
            <numerusform>%1 wygospodarowuje %n jednostek energii, o których nikt nie wiedział.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rewires half the base to gain %n energy.</source>
        <translation>
            <numerusform>%1 przepina pół bazy, żeby zyskać jedną jednostkę energii.</numerusform>
            <numerusform>%1 przepina pół bazy, żeby zyskać %n jednostki energii.</numerusform>
            <numerusform>%1 przepina pół bazy, żeby zyskać %n jednostek energii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes the wreckage from the dogfight straight to the laboratory, as a die worth %n.</source>
        <translation>
            <numerusform>%1 zabiera szczątki z podniebnej walki prosto do laboratorium, które dostaje kość o wartości %n.</numerusform>
            <numerusform>%1 zabiera szczątki z podniebnej walki prosto do laboratorium, które dostaje kość o wartości %n.</numerusform>
            <numerusform>%1 zabiera szczątki z podniebnej walki prosto do laboratorium, które dostaje kość o wartości %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lands, and hands the scientists what the fighters have learned: a die worth %n.</source>
        <translation>
            <numerusform>%1 ląduje i przekazuje naukowcom to, czego dowiedzieli się piloci: kość o wartości %n.</numerusform>
            <numerusform>%1 ląduje i przekazuje naukowcom to, czego dowiedzieli się piloci: kość o wartości %n.</numerusform>
            <numerusform>%1 ląduje i przekazuje naukowcom to, czego dowiedzieli się piloci: kość o wartości %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sends one of the ships astray, and for a while it is out of the fight.</source>
        <translation>%1 zwodzi jeden ze statków, który na jakiś czas wypada z walki.</translation>
    </message>
    <message>
        <source>%1 gives a false order, and a ship leaves its post beneath the mothership.</source>
        <translation>%1 nadaje fałszywy rozkaz i jeden ze statków opuszcza miejsce startowe.</translation>
    </message>
    <message>
        <source>%1 jams the aliens’ signals, and one ship fails to launch.</source>
        <translation>%1 zagłusza sygnały obcych i jeden statek nie startuje.</translation>
    </message>
    <message>
        <source>%1 keeps a ship in the mothership’s hangar for a round.</source>
        <translation>%1 zatrzymuje jeden ze statków na rundę w hangarze statku matki.</translation>
    </message>
    <message numerus="yes">
        <source>%1 knocks %n ships off their course.</source>
        <translation>
            <numerusform>%1 spycha z kursu jeden statek.</numerusform>
            <numerusform>%1 spycha z kursu %n statki.</numerusform>
            <numerusform>%1 spycha z kursu %n statków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lures %n ships a space out of line.</source>
        <translation>
            <numerusform>%1 wywabia z szyku jeden statek.</numerusform>
            <numerusform>%1 wywabia z szyku %n statki.</numerusform>
            <numerusform>%1 wywabia z szyku %n statków.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 puts a robot together from scrap, and it goes to work at once.</source>
        <translation>%1 składa ze złomu robota, który od razu bierze się do pracy.</translation>
    </message>
    <message>
        <source>%1 wheels out a home-made robot, ready for duty.</source>
        <translation>%1 wytacza z warsztatu robota własnej konstrukcji, gotowego do służby.</translation>
    </message>
    <message>
        <source>%1 steps in.</source>
        <translation>Do akcji wkracza %1.</translation>
    </message>
    <message>
        <source>In round %1 the weapon is ready at last, and the mothership breaks apart %2.</source>
        <translation>W %1. rundzie broń jest wreszcie gotowa i statek matka rozpada się %2.</translation>
    </message>
    <message>
        <source>In round %1 the research is complete, and the sky %2 clears.</source>
        <translation>W %1. rundzie badania dobiegają końca, a niebo %2 się przejaśnia.</translation>
    </message>
    <message>
        <source>Victory comes in round %1, and nobody %2 sleeps that night.</source>
        <translation>Zwycięstwo przychodzi w %1. rundzie i tej nocy nikt %2 nie kładzie się spać.</translation>
    </message>
    <message>
        <source>The last test succeeds in round %1, and the all-clear sounds %2.</source>
        <translation>Ostatnia próba udaje się w %1. rundzie i %2 można odwołać alarm.</translation>
    </message>
    <message>
        <source>Round %1 ends it: the weapon fires, and people %2 come out of the shelters.</source>
        <translation>Wszystko kończy się w %1. rundzie: broń wypala i ludzie %2 wychodzą ze schronów.</translation>
    </message>
    <message>
        <source>The guns %2 fall silent in round %1, for there is nothing left to shoot at.</source>
        <translation>Działa %2 milkną w %1. rundzie, bo nie ma już do czego strzelać.</translation>
    </message>
    <message>
        <source>The weapon is ready in time, and the mothership breaks apart %1.</source>
        <translation>Broń jest gotowa na czas i statek matka rozpada się %1.</translation>
    </message>
    <message>
        <source>The defence holds, and the city is saved.</source>
        <translation>Obrona wytrzymuje i miasto jest ocalone.</translation>
    </message>
    <message>
        <source>The scientists win their race, and the aliens are driven off.</source>
        <translation>Naukowcy wygrywają wyścig z czasem i obcy muszą się wycofać.</translation>
    </message>
    <message>
        <source>When the smoke clears, the city is still there and the mothership is not.</source>
        <translation>Gdy dym opada, miasto wciąż stoi, a po statku matce nie ma śladu.</translation>
    </message>
    <message>
        <source>The weapon is finished in time, and the battle is won.</source>
        <translation>Broń udaje się ukończyć na czas i bitwa jest wygrana.</translation>
    </message>
    <message>
        <source>The day belongs to the defenders.</source>
        <translation>Ten dzień należy do obrońców.</translation>
    </message>
    <message>
        <source>The attack is beaten back, and the people can go home.</source>
        <translation>Atak zostaje odparty i mieszkańcy mogą wrócić do domów.</translation>
    </message>
    <message>
        <source>In round %1 the base %2 takes one blow too many, and falls silent.</source>
        <translation>W %1. rundzie na bazę %2 spada o jeden cios za dużo i łączność się urywa.</translation>
    </message>
    <message>
        <source>The end comes in round %1, when the roof of the base %2 gives way.</source>
        <translation>Koniec nadchodzi w %1. rundzie, gdy strop bazy %2 nie wytrzymuje.</translation>
    </message>
    <message>
        <source>The lights go out in the base %2 in round %1, and do not come on again.</source>
        <translation>Światła w bazie %2 gasną w %1. rundzie i już się nie zapalają.</translation>
    </message>
    <message>
        <source>By round %1 there is nothing left %2 to defend the city with.</source>
        <translation>W %1. rundzie obrońcy %2 nie mają już czym walczyć.</translation>
    </message>
    <message>
        <source>In round %1 time runs out: the mothership fills the sky %2.</source>
        <translation>W %1. rundzie kończy się czas: statek matka przesłania całe niebo %2.</translation>
    </message>
    <message>
        <source>The mothership completes its descent in round %1, and nothing %2 can stop it.</source>
        <translation>Statek matka kończy zejście w %1. rundzie i nic %2 nie może go już powstrzymać.</translation>
    </message>
    <message>
        <source>Round %1 is the last: the mothership hangs just above the rooftops %2.</source>
        <translation>Na %1. rundzie wszystko się kończy, bo statek matka dotyka już niemal dachów %2.</translation>
    </message>
    <message>
        <source>The base %2 is still fighting in round %1, but the mothership is too low.</source>
        <translation>Baza %2 jeszcze w %1. rundzie walczy, ale statek matka jest już za nisko.</translation>
    </message>
    <message>
        <source>The defence breaks in round %1.</source>
        <translation>Obrona załamuje się w %1. rundzie.</translation>
    </message>
    <message>
        <source>The defenders hold out until round %1, and no longer.</source>
        <translation>Obrońcy wytrzymują do %1. rundy i ani chwili dłużej.</translation>
    </message>
    <message>
        <source>The base takes more blows than it can bear.</source>
        <translation>Na bazę spada więcej ciosów, niż zdoła wytrzymać.</translation>
    </message>
    <message>
        <source>Hit after hit lands, until the base gives way.</source>
        <translation>Trafienia padają jedno po drugim, aż baza się wali.</translation>
    </message>
    <message>
        <source>The mothership comes down faster than the research goes up.</source>
        <translation>Statek matka schodzi szybciej, niż postępują badania.</translation>
    </message>
    <message>
        <source>Time runs out before the weapon is ready.</source>
        <translation>Czas kończy się, zanim broń jest gotowa.</translation>
    </message>
    <message>
        <source>The defence breaks.</source>
        <translation>Obrona się załamuje.</translation>
    </message>
    <message>
        <source>Courage is not enough, and the battle is lost.</source>
        <translation>Odwaga nie wystarcza i bitwa kończy się porażką.</translation>
    </message>
    <message>
        <source>The aliens prove the stronger.</source>
        <translation>Obcy okazują się silniejsi.</translation>
    </message>
    <message>
        <source>The weapon is not finished in time.</source>
        <translation>Broni nie udaje się ukończyć na czas.</translation>
    </message>
    <message>
        <source>The day goes to the aliens.</source>
        <translation>Ten dzień należy do obcych.</translation>
    </message>
    <message>
        <source>The crew does all that it can, but it is too little.</source>
        <translation>Załoga robi, co może, ale to za mało.</translation>
    </message>
    <message>
        <source>It could not be closer: one more hit, or one more row for the mothership, would have ended it.</source>
        <translation>Bliżej klęski być się nie da: wystarczyłoby jedno trafienie albo jeden ruch statku matki.</translation>
    </message>
    <message>
        <source>Nothing is left in reserve, not a single hit and not a single round.</source>
        <translation>W zapasie nie zostaje nic: ani jedno trafienie, ani jedna runda.</translation>
    </message>
    <message>
        <source>It is a close call: one more hit would have finished the base.</source>
        <translation>Niewiele brakuje: jeszcze jedno trafienie i byłoby po bazie.</translation>
    </message>
    <message>
        <source>The base is barely standing, a single hit from ruin.</source>
        <translation>Baza ledwo stoi; od zagłady dzieli ją jedno trafienie.</translation>
    </message>
    <message>
        <source>Nobody likes to think what one more hit would have done.</source>
        <translation>Lepiej nie myśleć, czym skończyłoby się jeszcze jedno trafienie.</translation>
    </message>
    <message>
        <source>It is not a moment too soon: the mothership was one row above the skull.</source>
        <translation>To ostatnia chwila, bo statkowi matce brakowało do czaszki jednego rzędu.</translation>
    </message>
    <message>
        <source>One round more, and it would have been too late.</source>
        <translation>Jeszcze jedna runda i byłoby za późno.</translation>
    </message>
    <message>
        <source>The base comes through without a scratch.</source>
        <translation>Baza wychodzi z bitwy bez jednej rysy.</translation>
    </message>
    <message numerus="yes">
        <source>The mothership still had %n rows to go.</source>
        <translation>
            <numerusform>Statkowi matce brakowało do celu jeszcze jednego rzędu.</numerusform>
            <numerusform>Statkowi matce brakowało do celu jeszcze %n rzędów.</numerusform>
            <numerusform>Statkowi matce brakowało do celu jeszcze %n rzędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is done with %n rounds to spare.</source>
        <translation>
            <numerusform>W zapasie zostaje jeszcze jedna runda.</numerusform>
            <numerusform>W zapasie zostają jeszcze %n rundy.</numerusform>
            <numerusform>W zapasie zostaje jeszcze %n rund.</numerusform>
        </translation>
    </message>
    <message>
        <source>The research is finished in that very moment, too late to be of use.</source>
        <translation>Badania kończą się w tej samej chwili, o moment za późno.</translation>
    </message>
    <message numerus="yes">
        <source>It is a bitter loss, with the research only %n spaces from the top.</source>
        <translation>
            <numerusform>To gorzka porażka, bo do końca badań brakuje zaledwie jednego pola.</numerusform>
            <numerusform>To gorzka porażka, bo do końca badań brakuje zaledwie %n pól.</numerusform>
            <numerusform>To gorzka porażka, bo do końca badań brakuje zaledwie %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The weapon was so near: only %n spaces of research remained.</source>
        <translation>
            <numerusform>Broń była tak blisko: do pokonania zostało tylko jedno pole badań.</numerusform>
            <numerusform>Broń była tak blisko: do pokonania zostały tylko %n pola badań.</numerusform>
            <numerusform>Broń była tak blisko: do pokonania zostało tylko %n pól badań.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scientists needed only %n spaces more.</source>
        <translation>
            <numerusform>Naukowcom zabrakło tylko jednego pola.</numerusform>
            <numerusform>Naukowcom zabrakło tylko %n pól.</numerusform>
            <numerusform>Naukowcom zabrakło tylko %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>The research has not even begun.</source>
        <translation>Badania nawet nie ruszyły z miejsca.</translation>
    </message>
    <message>
        <source>The research stops at %1 of %2.</source>
        <translation>Badania zatrzymują się na polu %1 z %2.</translation>
    </message>
    <message numerus="yes">
        <source>The weapon is still %n spaces of research away.</source>
        <translation>
            <numerusform>Do ukończenia broni brakuje jeszcze jednego pola badań.</numerusform>
            <numerusform>Do ukończenia broni brakuje jeszcze %n pól badań.</numerusform>
            <numerusform>Do ukończenia broni brakuje jeszcze %n pól badań.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The battle goes on. In round %1 the research stands at %2 of %3, the damage at %4 of %5, and the mothership is %n rows from the skull.</source>
        <translation>
            <numerusform>Bitwa trwa. W %1. rundzie badania są na polu %2 z %3, obrażenia wynoszą %4 z %5, a statkowi matce brakuje do czaszki jednego rzędu.</numerusform>
            <numerusform>Bitwa trwa. W %1. rundzie badania są na polu %2 z %3, obrażenia wynoszą %4 z %5, a statkowi matce brakuje do czaszki %n rzędów.</numerusform>
            <numerusform>Bitwa trwa. W %1. rundzie badania są na polu %2 z %3, obrażenia wynoszą %4 z %5, a statkowi matce brakuje do czaszki %n rzędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, the defenders have shot down %n ships.</source>
        <translation>
            <numerusform>Łącznie obrońcy zestrzelili jeden statek.</numerusform>
            <numerusform>Łącznie obrońcy zestrzelili %n statki.</numerusform>
            <numerusform>Łącznie obrońcy zestrzelili %n statków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The wrecks of %n ships lie around the city.</source>
        <translation>
            <numerusform>Wokół miasta leży wrak jednego statku.</numerusform>
            <numerusform>Wokół miasta leżą wraki %n statków.</numerusform>
            <numerusform>Wokół miasta leżą wraki %n statków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The battle has cost the aliens %n ships.</source>
        <translation>
            <numerusform>Ta bitwa kosztowała obcych jeden statek.</numerusform>
            <numerusform>Ta bitwa kosztowała obcych %n statki.</numerusform>
            <numerusform>Ta bitwa kosztowała obcych %n statków.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 waits in reserve to the very end.</source>
        <translation>%1 do samego końca czeka w odwodzie.</translation>
    </message>
    <message>
        <source>%1 is never called upon.</source>
        <translation>%1 nie dostaje tym razem swojej szansy.</translation>
    </message>
    <message>
        <source>%1 only watches this time.</source>
        <translation>%1 tym razem tylko się przygląda.</translation>
    </message>
    <message>
        <source>%1 wait in reserve to the very end.</source>
        <translation>%1 do samego końca czekają w odwodzie.</translation>
    </message>
    <message>
        <source>%1 are never called upon.</source>
        <translation>%1 nie dostają tym razem swojej szansy.</translation>
    </message>
    <message>
        <source>How it ends is not recorded.</source>
        <translation>Nie wiadomo, jak ta bitwa się kończy.</translation>
    </message>
    <message>
        <source>The log breaks off in round %1.</source>
        <translation>Zapis urywa się w %1. rundzie.</translation>
    </message>
    <message>
        <source>Round %1 calls for something special.</source>
        <translation>W %1. rundzie potrzeba czegoś więcej.</translation>
    </message>
    <message>
        <source>Help comes in round %1.</source>
        <translation>Pomoc nadchodzi w %1. rundzie.</translation>
    </message>
    <message>
        <source>In round %1 the team shows its worth.</source>
        <translation>W %1. rundzie drużyna pokazuje, co potrafi.</translation>
    </message>
    <message>
        <source>The moment to act comes in round %1.</source>
        <translation>Czas na działanie przychodzi w %1. rundzie.</translation>
    </message>
    <message>
        <source>In round %1 the defenders play a trump card.</source>
        <translation>W %1. rundzie obrońcy wyciągają asa z rękawa.</translation>
    </message>
    <message>
        <source>Round %1 has a surprise in store for the aliens.</source>
        <translation>W %1. rundzie obcych czeka niespodzianka.</translation>
    </message>
    <message>
        <source>An opening appears in round %1.</source>
        <translation>Okazja nadarza się w %1. rundzie.</translation>
    </message>
    <message numerus="yes">
        <source>The battle turns in round %1, when the research leaps %n spaces.</source>
        <translation>
            <numerusform>Losy bitwy odwracają się w %1. rundzie, gdy badania skaczą o jedno pole.</numerusform>
            <numerusform>Losy bitwy odwracają się w %1. rundzie, gdy badania skaczą o %n pola.</numerusform>
            <numerusform>Losy bitwy odwracają się w %1. rundzie, gdy badania skaczą o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 brings the breakthrough: %n spaces of research at a stroke.</source>
        <translation>
            <numerusform>Przełom przynosi %1. runda: jedno pole badań za jednym zamachem.</numerusform>
            <numerusform>Przełom przynosi %1. runda: %n pola badań za jednym zamachem.</numerusform>
            <numerusform>Przełom przynosi %1. runda: %n pól badań za jednym zamachem.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the laboratories gain %n spaces, and the scales tip towards the defenders.</source>
        <translation>
            <numerusform>W %1. rundzie badania posuwają się o jedno pole i szala przechyla się na stronę obrońców.</numerusform>
            <numerusform>W %1. rundzie badania posuwają się o %n pola i szala przechyla się na stronę obrońców.</numerusform>
            <numerusform>W %1. rundzie badania posuwają się o %n pól i szala przechyla się na stronę obrońców.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Everything falls into place in round %1: the scientists advance %n spaces, and the weapon begins to look possible.</source>
        <translation>
            <numerusform>W %1. rundzie wszystko zaczyna się układać: naukowcy pokonują jedno pole i nowa broń przestaje być mrzonką.</numerusform>
            <numerusform>W %1. rundzie wszystko zaczyna się układać: naukowcy pokonują %n pola i nowa broń przestaje być mrzonką.</numerusform>
            <numerusform>W %1. rundzie wszystko zaczyna się układać: naukowcy pokonują %n pól i nowa broń przestaje być mrzonką.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is round %1 that decides it, with the research %n spaces further on by nightfall.</source>
        <translation>
            <numerusform>O wyniku przesądza %1. runda, po której badania są o jedno pole dalej.</numerusform>
            <numerusform>O wyniku przesądza %1. runda, po której badania są o %n pola dalej.</numerusform>
            <numerusform>O wyniku przesądza %1. runda, po której badania są o %n pól dalej.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A cheer goes up in the laboratories in round %1, as the research jumps %n spaces.</source>
        <translation>
            <numerusform>Okrzyk radości niesie się po bazie w %1. rundzie: badania ruszają o jedno pole naraz.</numerusform>
            <numerusform>Okrzyk radości niesie się po bazie w %1. rundzie: badania ruszają o %n pola naraz.</numerusform>
            <numerusform>Okrzyk radości niesie się po bazie w %1. rundzie: badania ruszają o %n pól naraz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It starts to slip away in round %1, which costs the base %n damage.</source>
        <translation>
            <numerusform>Bitwa zaczyna wymykać się z rąk w %1. rundzie, która kosztuje bazę jeden punkt obrażeń.</numerusform>
            <numerusform>Bitwa zaczyna wymykać się z rąk w %1. rundzie, która kosztuje bazę %n punkty obrażeń.</numerusform>
            <numerusform>Bitwa zaczyna wymykać się z rąk w %1. rundzie, która kosztuje bazę %n punktów obrażeń.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 is where it turns: the base takes %n damage, and never recovers.</source>
        <translation>
            <numerusform>O wyniku przesądza %1. runda: baza otrzymuje jeden punkt obrażeń i już się po tym nie podnosi.</numerusform>
            <numerusform>O wyniku przesądza %1. runda: baza otrzymuje %n punkty obrażeń i już się po tym nie podnosi.</numerusform>
            <numerusform>O wyniku przesądza %1. runda: baza otrzymuje %n punktów obrażeń i już się po tym nie podnosi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The walls begin to crack in round %1, under %n more damage.</source>
        <translation>
            <numerusform>Ściany zaczynają pękać w %1. rundzie, gdy obrażenia rosną o %n.</numerusform>
            <numerusform>Ściany zaczynają pękać w %1. rundzie, gdy obrażenia rosną o %n.</numerusform>
            <numerusform>Ściany zaczynają pękać w %1. rundzie, gdy obrażenia rosną o %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It starts to slip away in round %1, when the mothership comes down %n rows.</source>
        <translation>
            <numerusform>Bitwa zaczyna wymykać się z rąk w %1. rundzie, gdy statek matka schodzi o jeden rząd.</numerusform>
            <numerusform>Bitwa zaczyna wymykać się z rąk w %1. rundzie, gdy statek matka schodzi o %n rzędy.</numerusform>
            <numerusform>Bitwa zaczyna wymykać się z rąk w %1. rundzie, gdy statek matka schodzi o %n rzędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 is where it turns: the mothership gains %n rows, and time runs short.</source>
        <translation>
            <numerusform>O wyniku przesądza %1. runda: statek matka obniża się o jeden rząd i zaczyna brakować czasu.</numerusform>
            <numerusform>O wyniku przesądza %1. runda: statek matka obniża się o %n rzędy i zaczyna brakować czasu.</numerusform>
            <numerusform>O wyniku przesądza %1. runda: statek matka obniża się o %n rzędów i zaczyna brakować czasu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Time that will be sorely missed is lost in round %1, as the mothership drops %n rows.</source>
        <translation>
            <numerusform>Czas, którego potem zabraknie, ucieka w %1. rundzie: statek matka opada o jeden rząd.</numerusform>
            <numerusform>Czas, którego potem zabraknie, ucieka w %1. rundzie: statek matka opada o %n rzędy.</numerusform>
            <numerusform>Czas, którego potem zabraknie, ucieka w %1. rundzie: statek matka opada o %n rzędów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first ship breaks through to the city in round %1.</source>
        <translation>Pierwszy statek przedziera się do miasta w %1. rundzie.</translation>
    </message>
    <message>
        <source>In round %1 the sirens sound: a ship has reached the streets.</source>
        <translation>W %1. rundzie wyją syreny: jeden ze statków dociera do ulic.</translation>
    </message>
    <message>
        <source>The first blow falls on the city in round %1.</source>
        <translation>Pierwszy cios spada na miasto w %1. rundzie.</translation>
    </message>
    <message>
        <source>The city takes its first hit that round, too.</source>
        <translation>W tej samej rundzie miasto zostaje trafione po raz pierwszy.</translation>
    </message>
    <message>
        <source>A round later, the first ship gets through to the city.</source>
        <translation>Rundę później pierwszy statek przebija się do miasta.</translation>
    </message>
    <message numerus="yes">
        <source>The heaviest raid comes in round %1, when %n ships hit the city.</source>
        <translation>
            <numerusform>Najcięższy nalot przypada na %1. rundę: w miasto uderza jeden statek.</numerusform>
            <numerusform>Najcięższy nalot przypada na %1. rundę: w miasto uderzają %n statki.</numerusform>
            <numerusform>Najcięższy nalot przypada na %1. rundę: w miasto uderza %n statków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the defences give way, and %n ships crash into the city.</source>
        <translation>
            <numerusform>W %1. rundzie obrona pęka i na miasto spada jeden statek.</numerusform>
            <numerusform>W %1. rundzie obrona pęka i na miasto spadają %n statki.</numerusform>
            <numerusform>W %1. rundzie obrona pęka i na miasto spada %n statków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whole districts burn in round %1, after %n hits in a row.</source>
        <translation>
            <numerusform>Całe dzielnice płoną w %1. rundzie, po jednym trafieniu z rzędu.</numerusform>
            <numerusform>Całe dzielnice płoną w %1. rundzie, po %n trafieniach z rzędu.</numerusform>
            <numerusform>Całe dzielnice płoną w %1. rundzie, po %n trafieniach z rzędu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next round brings a heavy raid, and %n ships reach the city.</source>
        <translation>
            <numerusform>Następna runda przynosi ciężki nalot: do miasta dociera jeden statek.</numerusform>
            <numerusform>Następna runda przynosi ciężki nalot: do miasta docierają %n statki.</numerusform>
            <numerusform>Następna runda przynosi ciężki nalot: do miasta dociera %n statków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hardest blow falls in round %1, and does %n damage.</source>
        <translation>
            <numerusform>Najcięższy cios spada w %1. rundzie: obrażenia rosną o %n.</numerusform>
            <numerusform>Najcięższy cios spada w %1. rundzie: obrażenia rosną o %n.</numerusform>
            <numerusform>Najcięższy cios spada w %1. rundzie: obrażenia rosną o %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 shakes the base to its foundations, with %n damage.</source>
        <translation>
            <numerusform>Baza drży w posadach w %1. rundzie, która przynosi jeden punkt obrażeń.</numerusform>
            <numerusform>Baza drży w posadach w %1. rundzie, która przynosi %n punkty obrażeń.</numerusform>
            <numerusform>Baza drży w posadach w %1. rundzie, która przynosi %n punktów obrażeń.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The base pays for it with %n damage.</source>
        <translation>
            <numerusform>Baza płaci za to jednym punktem obrażeń.</numerusform>
            <numerusform>Baza płaci za to %n punktami obrażeń.</numerusform>
            <numerusform>Baza płaci za to %n punktami obrażeń.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 belongs to the pilots, with %n ships shot down.</source>
        <translation>
            <numerusform>Piloci mają swoją chwilę w %1. rundzie, gdy z nieba spada jeden statek.</numerusform>
            <numerusform>Piloci mają swoją chwilę w %1. rundzie, gdy z nieba spadają %n statki.</numerusform>
            <numerusform>Piloci mają swoją chwilę w %1. rundzie, gdy z nieba spada %n statków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the sky lights up, and %n ships go down in flames.</source>
        <translation>
            <numerusform>W %1. rundzie niebo rozbłyska i jeden statek spada w płomieniach.</numerusform>
            <numerusform>W %1. rundzie niebo rozbłyska i %n statki spadają w płomieniach.</numerusform>
            <numerusform>W %1. rundzie niebo rozbłyska i %n statków spada w płomieniach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best hunting is in round %1, which costs the aliens %n ships.</source>
        <translation>
            <numerusform>Najlepsze łowy przynosi %1. runda, w której obcy tracą jeden statek.</numerusform>
            <numerusform>Najlepsze łowy przynosi %1. runda, w której obcy tracą %n statki.</numerusform>
            <numerusform>Najlepsze łowy przynosi %1. runda, w której obcy tracą %n statków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Overhead, %n ships go down in flames.</source>
        <translation>
            <numerusform>W górze jeden statek staje w płomieniach.</numerusform>
            <numerusform>W górze %n statki stają w płomieniach.</numerusform>
            <numerusform>W górze %n statków staje w płomieniach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A round later the fighters take off, and bring down %n ships.</source>
        <translation>
            <numerusform>Rundę później startują myśliwce i obcy tracą jeden statek.</numerusform>
            <numerusform>Rundę później startują myśliwce i obcy tracą %n statki.</numerusform>
            <numerusform>Rundę później startują myśliwce i obcy tracą %n statków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scientists have their best day in round %1, and gain %n spaces.</source>
        <translation>
            <numerusform>Naukowcy mają najlepszy dzień w %1. rundzie i pokonują jedno pole badań.</numerusform>
            <numerusform>Naukowcy mają najlepszy dzień w %1. rundzie i pokonują %n pola badań.</numerusform>
            <numerusform>Naukowcy mają najlepszy dzień w %1. rundzie i pokonują %n pól badań.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the lights burn all night in the laboratories, and the research moves %n spaces.</source>
        <translation>
            <numerusform>W %1. rundzie światła w laboratoriach palą się całą noc, a badania ruszają o jedno pole.</numerusform>
            <numerusform>W %1. rundzie światła w laboratoriach palą się całą noc, a badania ruszają o %n pola.</numerusform>
            <numerusform>W %1. rundzie światła w laboratoriach palą się całą noc, a badania ruszają o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Good news comes from the laboratories in round %1: %n spaces of progress.</source>
        <translation>
            <numerusform>Dobre wieści nadchodzą z laboratoriów w %1. rundzie: badania są o jedno pole dalej.</numerusform>
            <numerusform>Dobre wieści nadchodzą z laboratoriów w %1. rundzie: badania są o %n pola dalej.</numerusform>
            <numerusform>Dobre wieści nadchodzą z laboratoriów w %1. rundzie: badania są o %n pól dalej.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Meanwhile the scientists gain %n spaces.</source>
        <translation>
            <numerusform>Tymczasem naukowcy pokonują jedno pole badań.</numerusform>
            <numerusform>Tymczasem naukowcy pokonują %n pola badań.</numerusform>
            <numerusform>Tymczasem naukowcy pokonują %n pól badań.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In the next round the research surges ahead by %n spaces.</source>
        <translation>
            <numerusform>W następnej rundzie badania wyrywają do przodu o jedno pole.</numerusform>
            <numerusform>W następnej rundzie badania wyrywają do przodu o %n pola.</numerusform>
            <numerusform>W następnej rundzie badania wyrywają do przodu o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From round %1 the research makes no headway for %n rounds.</source>
        <translation>
            <numerusform>Od %1. rundy badania stoją w miejscu przez jedną rundę.</numerusform>
            <numerusform>Od %1. rundy badania stoją w miejscu przez %n rundy.</numerusform>
            <numerusform>Od %1. rundy badania stoją w miejscu przez %n rund.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %1 begins a lean spell in the laboratories: %n rounds with nothing to show.</source>
        <translation>
            <numerusform>W %1. rundzie zaczyna się zastój w laboratoriach, który potrwa jedną rundę.</numerusform>
            <numerusform>W %1. rundzie zaczyna się zastój w laboratoriach, który potrwa %n rundy.</numerusform>
            <numerusform>W %1. rundzie zaczyna się zastój w laboratoriach, który potrwa %n rund.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The research, though, stalls for %n rounds.</source>
        <translation>
            <numerusform>Badania za to utykają na jedną rundę.</numerusform>
            <numerusform>Badania za to utykają na %n rundy.</numerusform>
            <numerusform>Badania za to utykają na %n rund.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then the laboratories fall silent for %n rounds.</source>
        <translation>
            <numerusform>Potem laboratoria milkną na jedną rundę.</numerusform>
            <numerusform>Potem laboratoria milkną na %n rundy.</numerusform>
            <numerusform>Potem laboratoria milkną na %n rund.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The excavator tears through %n spaces of rock in round %1.</source>
        <translation>
            <numerusform>Maszyna drążąca przebija się w %1. rundzie przez jedno pole skały.</numerusform>
            <numerusform>Maszyna drążąca przebija się w %1. rundzie przez %n pola skały.</numerusform>
            <numerusform>Maszyna drążąca przebija się w %1. rundzie przez %n pól skały.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The base grows by %n spaces in round %1, its longest dig.</source>
        <translation>
            <numerusform>Po najdłuższym drążeniu, w %1. rundzie, baza powiększa się o jedno pole.</numerusform>
            <numerusform>Po najdłuższym drążeniu, w %1. rundzie, baza powiększa się o %n pola.</numerusform>
            <numerusform>Po najdłuższym drążeniu, w %1. rundzie, baza powiększa się o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the ground trembles, as the diggers open up %n new spaces.</source>
        <translation>
            <numerusform>W %1. rundzie drży ziemia: drążenie odsłania jedno nowe pole.</numerusform>
            <numerusform>W %1. rundzie drży ziemia: drążenie odsłania %n nowe pola.</numerusform>
            <numerusform>W %1. rundzie drży ziemia: drążenie odsłania %n nowych pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deep below, the excavator clears %n spaces of rock.</source>
        <translation>
            <numerusform>Głęboko pod ziemią maszyna drążąca pokonuje jedno pole skały.</numerusform>
            <numerusform>Głęboko pod ziemią maszyna drążąca pokonuje %n pola skały.</numerusform>
            <numerusform>Głęboko pod ziemią maszyna drążąca pokonuje %n pól skały.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A round later the excavator bites %n spaces deeper.</source>
        <translation>
            <numerusform>Rundę później maszyna drążąca wgryza się o jedno pole dalej.</numerusform>
            <numerusform>Rundę później maszyna drążąca wgryza się o %n pola dalej.</numerusform>
            <numerusform>Rundę później maszyna drążąca wgryza się o %n pól dalej.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first robot reports for duty in round %1.</source>
        <translation>Pierwszy robot melduje się do służby w %1. rundzie.</translation>
    </message>
    <message>
        <source>Round %1 brings the crew a new pair of hands, made of steel: the first robot.</source>
        <translation>W %1. rundzie załoga zyskuje stalową parę rąk do pracy: pierwszego robota.</translation>
    </message>
    <message>
        <source>The first robot leaves the workshop, too.</source>
        <translation>Z warsztatu wychodzi też pierwszy robot.</translation>
    </message>
    <message>
        <source>By the end of the next round, the first robot is built.</source>
        <translation>Pod koniec następnej rundy gotowy jest pierwszy robot.</translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the mothership comes down %n extra rows.</source>
        <translation>
            <numerusform>W %1. rundzie statek matka schodzi o dodatkowy rząd.</numerusform>
            <numerusform>W %1. rundzie statek matka schodzi o %n dodatkowe rzędy.</numerusform>
            <numerusform>W %1. rundzie statek matka schodzi o %n dodatkowych rzędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mothership steals %n rows in round %1, and the defenders have that much less time.</source>
        <translation>
            <numerusform>Statek matka nadrabia w %1. rundzie jeden rząd i obrońcom zostaje mniej czasu.</numerusform>
            <numerusform>Statek matka nadrabia w %1. rundzie %n rzędy i obrońcom zostaje mniej czasu.</numerusform>
            <numerusform>Statek matka nadrabia w %1. rundzie %n rzędów i obrońcom zostaje mniej czasu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All the while the mothership creeps closer, by %n extra rows.</source>
        <translation>
            <numerusform>W tym czasie statek matka podkrada się o dodatkowy rząd.</numerusform>
            <numerusform>W tym czasie statek matka podkrada się o %n dodatkowe rzędy.</numerusform>
            <numerusform>W tym czasie statek matka podkrada się o %n dodatkowych rzędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Soon afterwards the mothership sinks %n rows ahead of its time.</source>
        <translation>
            <numerusform>Wkrótce potem statek matka niespodziewanie opada o dodatkowy rząd.</numerusform>
            <numerusform>Wkrótce potem statek matka niespodziewanie opada o %n dodatkowe rzędy.</numerusform>
            <numerusform>Wkrótce potem statek matka niespodziewanie opada o %n dodatkowych rzędów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 the aliens wipe out %n spaces of research.</source>
        <translation>
            <numerusform>W %1. rundzie obcy niweczą pracę naukowców i badania cofają się o jedno pole.</numerusform>
            <numerusform>W %1. rundzie obcy niweczą pracę naukowców i badania cofają się o %n pola.</numerusform>
            <numerusform>W %1. rundzie obcy niweczą pracę naukowców i badania cofają się o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scientists lose %n spaces of hard-won ground in round %1.</source>
        <translation>
            <numerusform>Naukowcy tracą w %1. rundzie część dorobku i wracają o jedno pole.</numerusform>
            <numerusform>Naukowcy tracą w %1. rundzie część dorobku i wracają o %n pola.</numerusform>
            <numerusform>Naukowcy tracą w %1. rundzie część dorobku i wracają o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Before the round is out, the aliens undo %n spaces of research.</source>
        <translation>
            <numerusform>Zanim runda się skończy, obcy cofają badania o jedno pole.</numerusform>
            <numerusform>Zanim runda się skończy, obcy cofają badania o %n pola.</numerusform>
            <numerusform>Zanim runda się skończy, obcy cofają badania o %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next round sets the research back by %n spaces.</source>
        <translation>
            <numerusform>Następna runda cofa badania o jedno pole.</numerusform>
            <numerusform>Następna runda cofa badania o %n pola.</numerusform>
            <numerusform>Następna runda cofa badania o %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>By the end of round %1 it looks hopeless: the base is barely holding, and half the research is still to do.</source>
        <translation>Pod koniec %1. rundy sprawa wygląda na przegraną: baza ledwo się trzyma, a do zrobienia zostaje co najmniej połowa badań.</translation>
    </message>
    <message>
        <source>After round %1 few would bet on the defenders, with the base in pieces and the weapon a long way off.</source>
        <translation>Po %1. rundzie mało kto postawiłby na obrońców: baza się sypie, a do ukończenia broni daleko.</translation>
    </message>
    <message>
        <source>The base is now barely holding, and the weapon is a long way off.</source>
        <translation>Baza ledwo się już trzyma, a do ukończenia broni wciąż daleko.</translation>
    </message>
    <message numerus="yes">
        <source>The satellites begin to fall in round %1, and take %n spaces of research with them.</source>
        <translation>
            <numerusform>W %1. rundzie spada satelita, a z nim przepada jedno pole badań.</numerusform>
            <numerusform>Od %1. rundy spadają satelity, a z nimi przepadają %n pola badań.</numerusform>
            <numerusform>Od %1. rundy spadają satelity, a z nimi przepada %n pól badań.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 a ship comes down among the evacuees; the evacuation will cost %n extra damage in all.</source>
        <translation>
            <numerusform>W %1. rundzie statek spada na ludzi czekających na transport; ewakuacja będzie kosztować łącznie jeden dodatkowy punkt obrażeń.</numerusform>
            <numerusform>W %1. rundzie statek spada na ludzi czekających na transport; ewakuacja będzie kosztować łącznie %n dodatkowe punkty obrażeń.</numerusform>
            <numerusform>W %1. rundzie statek spada na ludzi czekających na transport; ewakuacja będzie kosztować łącznie %n dodatkowych punktów obrażeń.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>An experiment gets out of hand in round %1; haste will cost the base %n damage in all.</source>
        <translation>
            <numerusform>W %1. rundzie eksperyment wymyka się spod kontroli; pośpiech będzie kosztować bazę łącznie jeden punkt obrażeń.</numerusform>
            <numerusform>W %1. rundzie eksperyment wymyka się spod kontroli; pośpiech będzie kosztować bazę łącznie %n punkty obrażeń.</numerusform>
            <numerusform>W %1. rundzie eksperyment wymyka się spod kontroli; pośpiech będzie kosztować bazę łącznie %n punktów obrażeń.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The repair crews set to work in round %1, and will patch up %n damage in all.</source>
        <translation>
            <numerusform>Ekipy naprawcze ruszają do pracy w %1. rundzie i usuną łącznie jeden punkt obrażeń.</numerusform>
            <numerusform>Ekipy naprawcze ruszają do pracy w %1. rundzie i usuną łącznie %n punkty obrażeń.</numerusform>
            <numerusform>Ekipy naprawcze ruszają do pracy w %1. rundzie i usuną łącznie %n punktów obrażeń.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In round %1 somebody has to enter a contaminated room; such work will cost %n damage in all.</source>
        <translation>
            <numerusform>W %1. rundzie ktoś musi wejść do skażonego pomieszczenia; taka praca będzie kosztować łącznie jeden punkt obrażeń.</numerusform>
            <numerusform>W %1. rundzie ktoś musi wejść do skażonego pomieszczenia; taka praca będzie kosztować łącznie %n punkty obrażeń.</numerusform>
            <numerusform>W %1. rundzie ktoś musi wejść do skażonego pomieszczenia; taka praca będzie kosztować łącznie %n punktów obrażeń.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kamikaze ship finds its mark in round %1, and will do %n damage in all.</source>
        <translation>
            <numerusform>Statek kamikadze dosięga celu w %1. rundzie i zada łącznie jeden punkt obrażeń.</numerusform>
            <numerusform>Statek kamikadze dosięga celu w %1. rundzie i zada łącznie %n punkty obrażeń.</numerusform>
            <numerusform>Statek kamikadze dosięga celu w %1. rundzie i zada łącznie %n punktów obrażeń.</numerusform>
        </translation>
    </message>
    <message>
        <source>The crew is short of hands, and must hold out until the reinforcements arrive.</source>
        <translation>Załodze brakuje rąk do pracy i trzeba się utrzymać, dopóki nie nadejdą posiłki.</translation>
    </message>
    <message>
        <source>The research depends on five satellites, and every one of them hangs in the aliens’ path.</source>
        <translation>Badania zależą od pięciu satelitów, a każdy z nich wisi na drodze obcych.</translation>
    </message>
    <message>
        <source>The streets are full of people waiting to be evacuated, so any hit may cost dearly.</source>
        <translation>Ulice są pełne ludzi czekających na ewakuację, więc każde trafienie może drogo kosztować.</translation>
    </message>
    <message>
        <source>The aliens have brought more ships than usual: this will be a battle for the sky.</source>
        <translation>Obcy mają więcej statków niż zwykle: to będzie bitwa o niebo.</translation>
    </message>
    <message>
        <source>The research here is dangerous, and every hurried experiment shakes the base.</source>
        <translation>Tutejsze badania są niebezpieczne i każdy pospieszny eksperyment wstrząsa bazą.</translation>
    </message>
    <message>
        <source>The reactor is leaking, and the harder the generators work, the worse it gets.</source>
        <translation>Reaktor przecieka, a im częściej pracują generatory, tym jest gorzej.</translation>
    </message>
    <message>
        <source>The base is half wrecked before the first shot, and has to be repaired under fire.</source>
        <translation>Baza jest na wpół zrujnowana jeszcze przed pierwszym strzałem i trzeba ją naprawiać pod ostrzałem.</translation>
    </message>
    <message>
        <source>A command ship leads the attack, and gives orders of its own.</source>
        <translation>Natarcie prowadzi statek dowodzenia, który wydaje własne rozkazy.</translation>
    </message>
    <message>
        <source>Contamination is spreading through the base, one room after another.</source>
        <translation>W bazie szerzy się skażenie, które zajmuje jedno pomieszczenie po drugim.</translation>
    </message>
    <message>
        <source>A storm is raging, and the pilots can hardly see their targets.</source>
        <translation>Szaleje burza i piloci ledwo widzą swoje cele.</translation>
    </message>
    <message>
        <source>Among the attackers flies a kamikaze ship, which hits twice as hard as the rest.</source>
        <translation>Wśród napastników leci statek kamikadze, który uderza dwa razy mocniej niż pozostałe.</translation>
    </message>
    <message>
        <source>There is a saboteur in the base, and nobody knows what will fail next.</source>
        <translation>W bazie działa sabotażysta i nikt nie wie, gdzie uderzy następnym razem.</translation>
    </message>
    <message>
        <source>The aliens throw in all that they have, and the sky is thick with ships from the first moment.</source>
        <translation>Obcy rzucają do walki wszystko, co mają, i od pierwszej chwili na niebie roi się od statków.</translation>
    </message>
    <message>
        <source>The threat level is 0: the aliens are only testing the defences.</source>
        <translation>Poziom zagrożenia wynosi 0: obcy dopiero badają obronę.</translation>
    </message>
    <message>
        <source>The threat level is 1, and the attack is in earnest.</source>
        <translation>Poziom zagrożenia wynosi 1: to już atak na serio.</translation>
    </message>
    <message>
        <source>At threat level 2, there is little room for mistakes.</source>
        <translation>Przy poziomie zagrożenia 2 nie ma wiele miejsca na błędy.</translation>
    </message>
    <message>
        <source>At threat level 3, the odds are with the aliens.</source>
        <translation>Przy poziomie zagrożenia 3 przewaga jest po stronie obcych.</translation>
    </message>
    <message>
        <source>The threat level is 4. It gets no worse than this.</source>
        <translation>Poziom zagrożenia wynosi 4. Gorzej być nie może.</translation>
    </message>
    <message>
        <source>The war begins %1, on a day like any other.</source>
        <translation>Wojna zaczyna się %1, w dzień jak każdy inny.</translation>
    </message>
    <message>
        <source>The first mothership comes out of the clouds %1.</source>
        <translation>Pierwszy statek matka wynurza się z chmur %1.</translation>
    </message>
    <message>
        <source>It all starts with a shadow %1.</source>
        <translation>Wszystko zaczyna się od cienia %1.</translation>
    </message>
    <message>
        <source>The lull ends when the radars %1 light up all at once.</source>
        <translation>Cisza kończy się, gdy %1 ożywają naraz wszystkie radary.</translation>
    </message>
    <message>
        <source>A new wave of the invasion breaks %1.</source>
        <translation>Nowa fala inwazji wzbiera %1.</translation>
    </message>
    <message>
        <source>Dawn never comes %1: a mothership is in the way.</source>
        <translation>Świt %1 nie nadchodzi, bo słońce zasłania statek matka.</translation>
    </message>
    <message>
        <source>There is no time to celebrate, for another mothership already hangs %1.</source>
        <translation>Nie ma czasu na świętowanie, bo kolejny statek matka wisi już %1.</translation>
    </message>
    <message>
        <source>Driven off once, the aliens try their luck %1.</source>
        <translation>Odparci w jednym miejscu, obcy próbują szczęścia %1.</translation>
    </message>
    <message>
        <source>News of the victory is still on the air when the sirens start %1.</source>
        <translation>Radio wciąż mówi o zwycięstwie, gdy %1 odzywają się syreny.</translation>
    </message>
    <message>
        <source>The ruins are still smoking when the sky darkens %1.</source>
        <translation>Zgliszcza jeszcze dymią, gdy ciemnieje niebo %1.</translation>
    </message>
    <message>
        <source>Emboldened by their victory, the aliens gather %1.</source>
        <translation>Rozzuchwaleni zwycięstwem obcy gromadzą się %1.</translation>
    </message>
    <message>
        <source>Everyone %1 has seen what becomes of a city that falls.</source>
        <translation>Wszyscy %1 wiedzą już, co czeka miasto, które się nie obroni.</translation>
    </message>
    <message>
        <source>The survivors %1 dig themselves out, and go back to their posts.</source>
        <translation>Ocalali %1 wygrzebują się spod gruzów i wracają na stanowiska.</translation>
    </message>
    <message>
        <source>Nobody %1 is ready to give up, and the defence begins again among the ruins.</source>
        <translation>Nikt %1 nie zamierza się poddać i obrona zaczyna się od nowa, wśród ruin.</translation>
    </message>
    <message>
        <source>One chance is left %1, and there will not be another.</source>
        <translation>Obrońcom %1 zostaje jedna szansa i następnej już nie będzie.</translation>
    </message>
    <message>
        <source>Smoke still hangs %1 when the aliens return to finish the job.</source>
        <translation>Dym unosi się jeszcze %1, gdy obcy wracają dokończyć dzieła.</translation>
    </message>
    <message>
        <source>Emergency lights come on in the battered base %1: the same crew tries again.</source>
        <translation>W poturbowanej bazie %1 zapalają się światła awaryjne: ta sama załoga próbuje jeszcze raz.</translation>
    </message>
    <message>
        <source>Half the streets %1 are rubble, but the guns can still fire.</source>
        <translation>Połowa ulic %1 leży w gruzach, ale działa wciąż mogą strzelać.</translation>
    </message>
    <message>
        <source>Earth makes its stand %1, in streets that still bear the scars of the last attack.</source>
        <translation>Ziemia staje do ostatecznej bitwy %1, na ulicach noszących jeszcze ślady poprzedniego ataku.</translation>
    </message>
    <message>
        <source>The fate of the war will be settled %1.</source>
        <translation>Losy wojny mają się rozstrzygnąć %1.</translation>
    </message>
    <message>
        <source>What is left of the defence regroups %1.</source>
        <translation>To, co zostało z obrony, zbiera się %1.</translation>
    </message>
    <message>
        <source>The plans of the weapon are carried out of the ruins, and the work goes on %1.</source>
        <translation>Plany broni udaje się wynieść z ruin i prace ruszają na nowo %1.</translation>
    </message>
    <message>
        <source>Still the war is not over: the next line of defence is drawn %1.</source>
        <translation>Wojna wciąż trwa: następna linia obrony powstaje %1.</translation>
    </message>
    <message>
        <source>The fleet moves on, and comes to a halt %1.</source>
        <translation>Flota obcych rusza dalej i zatrzymuje się %1.</translation>
    </message>
    <message>
        <source>All hope now rests with the base %1.</source>
        <translation>Cała nadzieja jest teraz w bazie %1.</translation>
    </message>
    <message>
        <source>%1 joins the team.</source>
        <translation>Do drużyny dołącza %1.</translation>
    </message>
    <message>
        <source>%1 reports for duty at the base.</source>
        <translation>W bazie melduje się %1.</translation>
    </message>
    <message>
        <source>The defenders have a new ally in %1.</source>
        <translation>Po stronie obrońców staje %1.</translation>
    </message>
    <message>
        <source>%1 arrives just before the doors are sealed.</source>
        <translation>Tuż przed zamknięciem grodzi zjawia się %1.</translation>
    </message>
    <message>
        <source>There is a new face in the crew: %1.</source>
        <translation>W załodze pojawia się nowa twarz: %1.</translation>
    </message>
    <message>
        <source>%1 volunteers to help.</source>
        <translation>Do pomocy zgłasza się %1.</translation>
    </message>
    <message>
        <source>%1 lead the defence.</source>
        <translation>Obroną kierują %1.</translation>
    </message>
    <message>
        <source>In the command post are %1.</source>
        <translation>Na stanowisku dowodzenia czekają %1.</translation>
    </message>
    <message>
        <source>It falls to %1 to end the war.</source>
        <translation>Zakończyć tę wojnę mają %1.</translation>
    </message>
    <message>
        <source>%1 is back, newly promoted.</source>
        <translation>Wraca też, świeżo po awansie, %1.</translation>
    </message>
    <message>
        <source>%1, now promoted, brings the experience of an earlier battle.</source>
        <translation>Doświadczeniem z wcześniejszej bitwy służy %1, już po awansie.</translation>
    </message>
    <message>
        <source>%1 are back, with the promotions that they have earned.</source>
        <translation>Z zasłużonymi awansami wracają %1.</translation>
    </message>
    <message>
        <source>%1 have been through this before.</source>
        <translation>Nie pierwszy raz stają do walki %1.</translation>
    </message>
    <message>
        <source>The threat level rises to %1.</source>
        <translation>Poziom zagrożenia rośnie do %1.</translation>
    </message>
    <message>
        <source>The attack is fiercer than the last, at threat level %1.</source>
        <translation>Atak jest zacieklejszy niż poprzedni: poziom zagrożenia wynosi %1.</translation>
    </message>
    <message>
        <source>The threat level drops to %1, which is some comfort.</source>
        <translation>Poziom zagrożenia spada do %1, co jest pewną pociechą.</translation>
    </message>
    <message>
        <source>At threat level %1, the sky is a little kinder this time.</source>
        <translation>Tym razem niebo jest nieco łaskawsze: poziom zagrożenia wynosi %1.</translation>
    </message>
    <message>
        <source>%1 stands with the defenders.</source>
        <translation>U boku obrońców staje %1.</translation>
    </message>
    <message>
        <source>%1 stand with the defenders.</source>
        <translation>U boku obrońców stają %1.</translation>
    </message>
    <message>
        <source>The mothership appears %1.</source>
        <translation>Statek matka pojawia się %1.</translation>
    </message>
    <message>
        <source>The sky darkens %1, and the first ships take their places.</source>
        <translation>Niebo %1 ciemnieje, a pierwsze statki zajmują pozycje.</translation>
    </message>
    <message>
        <source>The alarm sounds %1, and the base seals its doors.</source>
        <translation>W bazie %1 rozlega się alarm i zamykają się grodzie.</translation>
    </message>
    <message>
        <source>A shadow hangs %1. Below ground, the race for a weapon begins.</source>
        <translation>Cień zawisa %1. Pod ziemią rusza wyścig o nową broń.</translation>
    </message>
    <message>
        <source>The city already bears the scars of an earlier attack.</source>
        <translation>Miasto nosi już ślady wcześniejszego ataku.</translation>
    </message>
    <message>
        <source>Seeing no way to win, the defenders lay down their arms.</source>
        <translation>Nie widząc szans na zwycięstwo, obrońcy składają broń.</translation>
    </message>
    <message>
        <source>The order comes to abandon the base.</source>
        <translation>Pada rozkaz opuszczenia bazy.</translation>
    </message>
    <message>
        <source>%1 lends the crew a hand.</source>
        <translation>Załogę wspiera %1.</translation>
    </message>
    <message>
        <source>It is just in time, for there would have been no next round.</source>
        <translation>W samą porę, bo następnej rundy już by nie było.</translation>
    </message>
    <message>
        <source>%1 takes command of the fighters, and adds 3 to their next sortie.</source>
        <translation>%1 obejmuje dowództwo nad myśliwcami i wzmacnia ich najbliższy lot o 3.</translation>
    </message>
    <message numerus="yes">
        <source>Everything now rests on a single victory, and there are %n cities left in which to fight for it.</source>
        <translation>
            <numerusform>Wszystko zależy teraz od jednego zwycięstwa. Zostało jedno miasto, w którym można o nie walczyć.</numerusform>
            <numerusform>Wszystko zależy teraz od jednego zwycięstwa. Zostały %n miasta, w których można o nie walczyć.</numerusform>
            <numerusform>Wszystko zależy teraz od jednego zwycięstwa. Zostało %n miast, w których można o nie walczyć.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Still standing are %n cities: %1.</source>
        <translation>
            <numerusform>Ocalało jedno miasto: %1.</numerusform>
            <numerusform>Ocalały %n miasta: %1.</numerusform>
            <numerusform>Ocalało %n miast: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In ruins lie %n cities: %1.</source>
        <translation>
            <numerusform>W gruzach leży jedno miasto: %1.</numerusform>
            <numerusform>W gruzach leżą %n miasta: %1.</numerusform>
            <numerusform>W gruzach leży %n miast: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 adds %n pips to the dice, just when they are needed.</source>
        <translation>
            <numerusform>%1 w samą porę dokłada do kości jedno oczko.</numerusform>
            <numerusform>%1 w samą porę dokłada do kości %n oczka.</numerusform>
            <numerusform>%1 w samą porę dokłada do kości %n oczek.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scientists deliver in round %1, and the mothership vanishes from the sky %2.</source>
        <translation>Naukowcy dopinają swego w %1. rundzie i statek matka znika z nieba %2.</translation>
    </message>
    <message numerus="yes">
        <source>The base could have taken %n more hits, but nobody is keen to try.</source>
        <translation>
            <numerusform>Baza wytrzymałaby jeszcze jedno trafienie, ale nikt nie ma ochoty tego sprawdzać.</numerusform>
            <numerusform>Baza wytrzymałaby jeszcze %n trafienia, ale nikt nie ma ochoty tego sprawdzać.</numerusform>
            <numerusform>Baza wytrzymałaby jeszcze %n trafień, ale nikt nie ma ochoty tego sprawdzać.</numerusform>
        </translation>
    </message>
    <message>
        <source>In round %1 there is no point in holding back.</source>
        <translation>W %1. rundzie nie ma już na co czekać.</translation>
    </message>
    <message numerus="yes">
        <source>Up above, %n ships slam into the city.</source>
        <translation>
            <numerusform>Na powierzchni miasto zostaje trafione raz.</numerusform>
            <numerusform>Na powierzchni miasto zostaje trafione %n razy.</numerusform>
            <numerusform>Na powierzchni miasto zostaje trafione %n razy.</numerusform>
        </translation>
    </message>
</context>
</TS>

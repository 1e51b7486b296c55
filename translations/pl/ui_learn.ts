<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>AidWriter</name>
    <message>
        <source>Under Falling Skies: player aid</source>
        <translation>Pod wrogim niebem: pomoc gracza</translation>
    </message>
    <message>
        <source>An unofficial aid from Skylog. Blue marks what the first game leaves out.</source>
        <translation>Nieoficjalna pomoc z programu Skylog. Niebieskie zasady nie dotyczą pierwszej partii.</translation>
    </message>
    <message>
        <source>Easy to get wrong</source>
        <translation>Łatwo się pomylić</translation>
    </message>
</context>
<context>
    <name>ArticleWriter</name>
    <message>
        <source>Basics</source>
        <translation>Podstawy</translation>
    </message>
    <message>
        <source>Dice phase</source>
        <translation>Faza kości</translation>
    </message>
    <message>
        <source>Rooms phase</source>
        <translation>Faza pomieszczeń</translation>
    </message>
    <message>
        <source>Mothership phase</source>
        <translation>Faza statku matki</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Koniec partii</translation>
    </message>
    <message>
        <source>Cities</source>
        <translation>Miasta</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampania</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Postacie</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scenariusze</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>**Our ruling:** %1</source>
        <translation>**Nasze rozstrzygnięcie:** %1</translation>
    </message>
    <message>
        <source>**House rule, off unless you choose it:** %1</source>
        <translation>**Zasada domowa, domyślnie wyłączona:** %1</translation>
    </message>
    <message>
        <source>The Polish terms were not checked against the printed Polish rulebook.</source>
        <translation>Polskich terminów nie porównano z drukowaną polską instrukcją.</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>W tej partii</translation>
    </message>
    <message>
        <source>Not in this game</source>
        <translation>Czego w grze nie ma</translation>
    </message>
</context>
<context>
    <name>LessonDrill</name>
    <message>
        <source>That does not reach the goal.</source>
        <translation>To nie prowadzi do celu.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Następna lekcja</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>krok %1 z %2</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Dalej</translation>
    </message>
</context>
<context>
    <name>PuzzleDrill</name>
    <message>
        <source>Puzzle %1</source>
        <translation>Łamigłówka %1</translation>
    </message>
    <message>
        <source>Take research to the top space, with no reroll.</source>
        <translation>Doprowadź badania na najwyższe pole, bez przerzutu.</translation>
    </message>
    <message>
        <source>Get to the next round, with no reroll.</source>
        <translation>Dotrwaj do następnej rundy, bez przerzutu.</translation>
    </message>
    <message>
        <source>About 1 in %1 ways to place these dice works.</source>
        <translation>Losowe ułożenie tych kości udaje się mniej więcej raz na %1.</translation>
    </message>
    <message>
        <source>The round is over, and research is short of the top.</source>
        <translation>Runda się skończyła, a badania nie dotarły na szczyt.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Następna łamigłówka</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Poziom łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Poziom średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Poziom trudny</translation>
    </message>
    <message>
        <source>Win this round</source>
        <translation>Wygraj w tej rundzie</translation>
    </message>
    <message>
        <source>Survive this round</source>
        <translation>Przetrwaj tę rundę</translation>
    </message>
    <message>
        <source>**The idea:** %1</source>
        <translation>**Na czym to polegało?** %1</translation>
    </message>
    <message>
        <source>The energy room on %1 had to pay for what came after it.</source>
        <translation>Generator na %1 musiał dać energię na kolejne pomieszczenia.</translation>
    </message>
    <message>
        <source>The research room on %1 had to go first, since leftover value is lost.</source>
        <translation>Laboratorium na %1 trzeba było rozpatrzyć wcześniej, bo niewykorzystana wartość przepada.</translation>
    </message>
    <message>
        <source>The robot on %1 did the work of an extra die.</source>
        <translation>Robot z pola %1 zastąpił dodatkową kość.</translation>
    </message>
    <message>
        <source>Only the gun on %1 stopped that column’s ships in the right place.</source>
        <translation>Tylko artyleria na %1 zatrzymywała statki z tej kolumny we właściwym miejscu.</translation>
    </message>
    <message>
        <source>The order of the dice mattered, since the one on %1 sent a ship along an arrow.</source>
        <translation>Liczyła się kolejność kości, bo ta z pola %1 posłała statek na strzałkę.</translation>
    </message>
    <message>
        <source>The city could bear the hit that the die on %1 let through.</source>
        <translation>Miasto mogło znieść trafienie, które spowodowała kość z pola %1.</translation>
    </message>
    <message>
        <source>The dice went where their research value paid for all that was left of the track.</source>
        <translation>Kości trafiły tam, gdzie ich wartość opłaciła całą resztę toru badań.</translation>
    </message>
    <message>
        <source>Each column got a die that its lowest ship could bear.</source>
        <translation>Każda kolumna dostała kość dobraną do swojego najniższego statku.</translation>
    </message>
</context>
<context>
    <name>RetryDrill</name>
    <message>
        <source>Try again</source>
        <translation>Spróbuj jeszcze raz</translation>
    </message>
    <message>
        <source>Your move in that game: **%1**.</source>
        <translation>W tamtej partii twój ruch wyglądał tak: **%1**.</translation>
    </message>
    <message>
        <source>Find a better one.</source>
        <translation>Znajdź lepszy.</translation>
    </message>
    <message>
        <source>The coach rates that move among the best.</source>
        <translation>Trener zalicza ten ruch do najlepszych.</translation>
    </message>
    <message>
        <source>The coach sees something clearly better.</source>
        <translation>Trener widzi coś wyraźnie lepszego.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Zakończ</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>skylog::ArticleView</name>
    <message>
        <source>People also ask</source>
        <translation>Inne częste pytania</translation>
    </message>
</context>
<context>
    <name>skylog::BoxPicture</name>
    <message>
        <source>Loose tiles and pieces: take out</source>
        <translation>Wyjmij luźne płytki i elementy</translation>
    </message>
    <message>
        <source>Campaign packs: leave sealed</source>
        <translation>Nie otwieraj pakietów kampanii</translation>
    </message>
    <message>
        <source>3 grey dice and 2 white</source>
        <translation>3 szare kości i 2 białe</translation>
    </message>
    <message>
        <source>5 purple ships</source>
        <translation>5 różowych statków</translation>
    </message>
    <message>
        <source>4 white ships</source>
        <translation>4 białe statki</translation>
    </message>
    <message>
        <source>the excavator</source>
        <translation>maszyna drążąca</translation>
    </message>
    <message>
        <source>3 markers: research, energy and damage</source>
        <translation>3 znaczniki: badań, energii i obrażeń</translation>
    </message>
</context>
<context>
    <name>skylog::CourseView</name>
    <message>
        <source>Lay out your first game, a step at a time.</source>
        <translation>Przygotuj pierwszą partię krok po kroku.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>On your real board. Now and then you say what will happen before Skylog shows it.</source>
        <translation>Grasz na prawdziwej planszy i co jakiś czas przewidujesz wynik ruchu, zanim Skylog go pokaże.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Zacznij</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Graj dalej</translation>
    </message>
    <message numerus="yes">
        <source>In your games, these rules have refused %n move(s).</source>
        <translation>
            <numerusform>W twoich partiach Skylog odrzucił %n ruch niezgodny z tymi zasadami.</numerusform>
            <numerusform>W twoich partiach Skylog odrzucił %n ruchy niezgodne z tymi zasadami.</numerusform>
            <numerusform>W twoich partiach Skylog odrzucił %n ruchów niezgodnych z tymi zasadami.</numerusform>
        </translation>
    </message>
    <message>
        <source>The coach’s reviews show that your costliest moves were about this.</source>
        <translation>Z analiz trenera wynika, że tego dotyczyły twoje najkosztowniejsze ruchy.</translation>
    </message>
    <message>
        <source>The next lesson: a minute or two, on a real position.</source>
        <translation>Ta lekcja zajmie minutę lub dwie, a ćwiczysz w niej na prawdziwej pozycji.</translation>
    </message>
    <message>
        <source>What to learn next</source>
        <translation>Następny krok</translation>
    </message>
    <message>
        <source>Open the box</source>
        <translation>Otwórz pudełko</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Twoja pierwsza partia</translation>
    </message>
    <message>
        <source>You know the rules. Skylog will guide you through the rest.</source>
        <translation>Znasz już zasady, a dalej poprowadzi cię Skylog.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Łamigłówki</translation>
    </message>
    <message>
        <source>You have taken every lesson. Now look for the way to win.</source>
        <translation>Wszystkie lekcje masz za sobą. Teraz poszukaj drogi do zwycięstwa.</translation>
    </message>
    <message>
        <source>Solve puzzles</source>
        <translation>Rozwiązuj</translation>
    </message>
    <message>
        <source>After your first game</source>
        <translation>Po pierwszej partii</translation>
    </message>
    <message>
        <source>2. Set up the box</source>
        <translation>2. Rozłóż grę</translation>
    </message>
    <message>
        <source>5. Play a guided game</source>
        <translation>5. Zagraj z przewodnikiem</translation>
    </message>
    <message>
        <source>From a closed box to a first win, with no need for the rulebook. First, just watch.</source>
        <translation>Przejdź od zamkniętego pudełka do pierwszej wygranej bez czytania instrukcji. Na początek tylko popatrz.</translation>
    </message>
    <message>
        <source>You know the rules. Now see how a game is won, and guess its key moves.</source>
        <translation>Znasz już zasady. Teraz zobacz, jak się wygrywa, i odgadnij najważniejsze ruchy.</translation>
    </message>
    <message>
        <source>Set up the box</source>
        <translation>Rozłóż grę</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Zacznij</translation>
    </message>
    <message>
        <source>1. See how it plays</source>
        <translation>1. Zobacz, jak się gra</translation>
    </message>
    <message>
        <source>3. Learn the rules: ten lessons, about a quarter of an hour</source>
        <translation>3. Poznaj zasady w dziesięciu lekcjach (około kwadransa)</translation>
    </message>
    <message>
        <source>4. See how it is won</source>
        <translation>4. Zobacz, jak się wygrywa</translation>
    </message>
    <message>
        <source>Habits that win games</source>
        <translation>Nawyki, które dają zwycięstwo</translation>
    </message>
</context>
<context>
    <name>skylog::ExerciseView</name>
    <message>
        <source>No way to the goal is in sight from here. Undo a move, or start again.</source>
        <translation>Stąd nie widać drogi do celu. Cofnij ruch albo zacznij od nowa.</translation>
    </message>
    <message>
        <source>That loses the game.</source>
        <translation>To kończy się porażką.</translation>
    </message>
    <message>
        <source>That brings a reroll, and this can be done without luck. Place the white die last.</source>
        <translation>Po tym ruchu trzeba przerzucić kości, a to zadanie da się rozwiązać bez liczenia na szczęście. Białą kość połóż na końcu.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Zasada</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Dobrze!</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Nie tym razem</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Hint (H)</source>
        <translation>Podpowiedź (H)</translation>
    </message>
    <message>
        <source>**Hint:** %1</source>
        <translation>**Podpowiedź:** %1</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Poprzedni krok</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Wyjdź</translation>
    </message>
</context>
<context>
    <name>skylog::LearnPage</name>
    <message>
        <source>A hint, in a lesson or a puzzle</source>
        <translation>Podpowiedź w lekcji lub łamigłówce</translation>
    </message>
    <message>
        <source>Go on, or try again, after a verdict</source>
        <translation>Przejdź dalej albo spróbuj jeszcze raz</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Łamigłówki</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Why? Or ask about the rules in your own words</source>
        <translation>Zobacz, dlaczego tak się stało, albo zapytaj o zasady własnymi słowami</translation>
    </message>
</context>
<context>
    <name>skylog::PuzzlesView</name>
    <message>
        <source>Win</source>
        <translation>Wygraj</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Przetrwaj</translation>
    </message>
    <message>
        <source>%1: %2 of %3 solved</source>
        <translation>%1: rozwiązano %2 z %3</translation>
    </message>
    <message>
        <source>Try again: your own costliest moves</source>
        <translation>Popraw swoje najkosztowniejsze ruchy</translation>
    </message>
    <message>
        <source>Have the coach review a game, and its worst moves come back here as puzzles.</source>
        <translation>Poproś trenera o analizę partii, a twoje najgorsze ruchy wrócą tu jako łamigłówki.</translation>
    </message>
    <message>
        <source>The coach no longer finds fault with that move, or the game was changed since.</source>
        <translation>Trener nie ma już zastrzeżeń do tego ruchu albo zapis partii się zmienił.</translation>
    </message>
</context>
<context>
    <name>skylog::ReferenceView</name>
    <message>
        <source>Contents</source>
        <translation>Spis treści</translation>
    </message>
    <message>
        <source>Blue: what the first game leaves out. Red: house rules.</source>
        <translation>Niebieskie zasady nie dotyczą pierwszej partii, a czerwone to zasady domowe.</translation>
    </message>
    <message>
        <source>Practise this</source>
        <translation>Przećwicz</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drukuj…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Zapisz jako PDF…</translation>
    </message>
    <message>
        <source>The player aid could not be printed.</source>
        <translation>Nie udało się wydrukować pomocy gracza.</translation>
    </message>
    <message>
        <source>Save the player aid</source>
        <translation>Zapisz pomoc gracza</translation>
    </message>
    <message>
        <source>player-aid.pdf</source>
        <translation>pomoc-gracza.pdf</translation>
    </message>
    <message>
        <source>The player aid could not be saved.</source>
        <translation>Nie udało się zapisać pomocy gracza.</translation>
    </message>
    <message>
        <source>Ask in your own words: when do I roll again?</source>
        <translation>Zapytaj własnymi słowami, na przykład: kiedy rzucam jeszcze raz?</translation>
    </message>
    <message>
        <source>Your question about the rules</source>
        <translation>Twoje pytanie o zasady</translation>
    </message>
    <message>
        <source>The rules that you have opened say nothing about that. Name the piece or the moment that you mean, or clear the question to see the contents.</source>
        <translation>W odkrytych dotąd zasadach nic o tym nie ma. Napisz, o który element albo moment gry chodzi, lub usuń pytanie, aby zobaczyć spis treści.</translation>
    </message>
    <message>
        <source>No answer found</source>
        <translation>Nie znaleziono odpowiedzi</translation>
    </message>
</context>
<context>
    <name>skylog::TaskCard</name>
    <message>
        <source>%1 (Enter)</source>
        <translation>%1 (Enter)</translation>
    </message>
</context>
<context>
    <name>skylog::TileModel</name>
    <message>
        <source>Done</source>
        <translation>Ukończono</translation>
    </message>
</context>
<context>
    <name>skylog::UnboxingView</name>
    <message>
        <source>Open the box</source>
        <translation>Otwórz pudełko</translation>
    </message>
    <message>
        <source>Take out the loose tiles and pieces. **Leave the campaign packs sealed:** they hold surprises for later, and Skylog will say when to open each.</source>
        <translation>Wyjmij luźne płytki i elementy. **Nie otwieraj pakietów kampanii:** kryją niespodzianki na później, a Skylog powie, kiedy sięgnąć po każdy z nich.</translation>
    </message>
    <message>
        <source>Find the pieces</source>
        <translation>Znajdź elementy</translation>
    </message>
    <message>
        <source>You need the dice and ships in the picture, the **excavator**, and three **markers**. Put the two blue dice and any other pieces back in the box.</source>
        <translation>Potrzebujesz kości i statków z obrazka, **maszyny drążącej** oraz trzech **znaczników**. Dwie niebieskie kości i pozostałe drobiazgi odłóż do pudełka.</translation>
    </message>
    <message>
        <source>Lay the city and its base</source>
        <translation>Ułóż miasto i jego bazę</translation>
    </message>
    <message>
        <source>At your edge of the table, lay the two **base** tiles that match the picture: A above B. Put **Roswell** just above them, orange side down. Leave room above: the board is long.</source>
        <translation>Przy swoim brzegu stołu ułóż dwie płytki **bazy** takie jak na obrazku: A nad B. Tuż nad nimi połóż **Roswell**, pomarańczową stroną do dołu. Wyżej zostaw dużo miejsca: plansza jest długa.</translation>
    </message>
    <message>
        <source>Build the sky</source>
        <translation>Zbuduj niebo</translation>
    </message>
    <message>
        <source>Lay the four **sky** tiles above the city, easier sides up. To check them, read the number at the top left of each tile. From the highest tile down, they are **11, 3, 2, 1**.</source>
        <translation>Nad miastem ułóż cztery płytki **nieba**, łatwiejszymi stronami do góry. Sprawdź je po liczbie w lewym górnym rogu każdej płytki. Od najwyższej płytki są to kolejno **11, 3, 2, 1**.</translation>
    </message>
    <message>
        <source>Bring in the invaders</source>
        <translation>Ustaw najeźdźców</translation>
    </message>
    <message>
        <source>Put the **mothership** just above the sky, with a **purple ship** on each of its five drop points. The four **white ships** wait beside the board, in the supply.</source>
        <translation>Tuż nad niebem połóż **statek matkę**, a na każdym z jego pięciu miejsc startowych postaw **różowy statek**. Cztery **białe statki** czekają obok planszy, w puli.</translation>
    </message>
    <message>
        <source>Place the excavator</source>
        <translation>Postaw maszynę drążącą</translation>
    </message>
    <message>
        <source>Put the **excavator** on the tunnel at the right end of the base’s third row. The **research** marker starts at the foot of the track that runs up the left of the sky.</source>
        <translation>Postaw **maszynę drążącą** w tunelu na prawym końcu trzeciego rzędu bazy. Znacznik **badań** zaczyna u dołu toru, który biegnie po lewej stronie nieba.</translation>
    </message>
    <message>
        <source>Set the two tracks</source>
        <translation>Ustaw dwa tory</translation>
    </message>
    <message>
        <source>The other two tracks are on the base tiles. Put the **energy** marker on **2**, and the **damage** marker at the start of its track.</source>
        <translation>Dwa pozostałe tory są na płytkach bazy. Połóż znacznik **energii** na polu **2**, a znacznik **obrażeń** na początku jego toru.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Your table should now look like this. You win by taking research to the top of the sky, before the ships wreck the city or the mothership reaches the skull.</source>
        <translation>Twój stół powinien teraz wyglądać właśnie tak. Wygrasz, jeśli doprowadzisz badania na szczyt nieba, zanim statki zniszczą miasto albo statek matka dotrze do czaszki.</translation>
    </message>
    <message>
        <source>Set-up · step %1 of %2</source>
        <translation>Przygotowanie · krok %1 z %2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Learn the rules</source>
        <translation>Poznaj zasady</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Zacznij partię</translation>
    </message>
    <message>
        <source>Play at once</source>
        <translation>Graj od razu</translation>
    </message>
</context>
</TS>

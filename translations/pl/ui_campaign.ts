<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>CampaignWords</name>
    <message>
        <source>Chapter %1, try %2</source>
        <translation>Rozdział %1, podejście %2</translation>
    </message>
    <message>
        <source>Chapter %1, battle %2</source>
        <translation>Rozdział %1, bitwa %2</translation>
    </message>
    <message>
        <source>City saved</source>
        <translation>Miasto ocalone</translation>
    </message>
    <message>
        <source>City destroyed</source>
        <translation>Miasto zniszczone</translation>
    </message>
    <message>
        <source>Not decided yet</source>
        <translation>Jeszcze bez rozstrzygnięcia</translation>
    </message>
    <message>
        <source>Won at threat %1</source>
        <translation>Wygrana przy zagrożeniu %1</translation>
    </message>
    <message>
        <source>Lost at threat %1</source>
        <translation>Przegrana przy zagrożeniu %1</translation>
    </message>
    <message>
        <source>Open chapter %1</source>
        <translation>Otwórz rozdział %1</translation>
    </message>
    <message>
        <source>Draw two piles</source>
        <translation>Wylosuj dwa zestawy</translation>
    </message>
    <message>
        <source>Pick a pile</source>
        <translation>Wybierz zestaw</translation>
    </message>
    <message>
        <source>Pick the city for the final battle</source>
        <translation>Wybierz miasto na ostateczną bitwę</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n promoted character(s)</source>
        <translation>
            <numerusform>Wybierz %n postać po awansie</numerusform>
            <numerusform>Wybierz %n postacie po awansie</numerusform>
            <numerusform>Wybierz %n postaci po awansie</numerusform>
        </translation>
    </message>
    <message>
        <source>Defend the city</source>
        <translation>Obroń miasto</translation>
    </message>
    <message>
        <source>Try again on the damaged side</source>
        <translation>Spróbuj ponownie w uszkodzonym mieście</translation>
    </message>
    <message>
        <source>Finish the game</source>
        <translation>Dokończ partię</translation>
    </message>
    <message>
        <source>The campaign is won</source>
        <translation>Kampania wygrana</translation>
    </message>
    <message>
        <source>The campaign is lost</source>
        <translation>Kampania przegrana</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Take back the chapter</source>
        <translation>Cofnij otwarcie rozdziału</translation>
    </message>
    <message>
        <source>Take back the draw</source>
        <translation>Cofnij losowanie</translation>
    </message>
    <message>
        <source>Take back the pick</source>
        <translation>Cofnij wybór</translation>
    </message>
    <message>
        <source>Take back the battle</source>
        <translation>Cofnij bitwę</translation>
    </message>
    <message>
        <source>Take back the team</source>
        <translation>Cofnij wybór drużyny</translation>
    </message>
    <message>
        <source>Take back the game</source>
        <translation>Cofnij rozpoczęcie partii</translation>
    </message>
    <message>
        <source>Take back the result</source>
        <translation>Cofnij wynik</translation>
    </message>
    <message>
        <source>Scenarios, characters, base D and rooms with two effects.</source>
        <translation>Scenariusze, postacie, baza D i pomieszczenia z dwoma efektami.</translation>
    </message>
    <message>
        <source>Promoted characters, bases E and F, command rooms, transfers and void rows.</source>
        <translation>Postacie po awansie, bazy E i F, centra dowodzenia, przeniesienia i rzędy pustki.</translation>
    </message>
    <message>
        <source>Base G, upright rooms, teleports and a mothership action that sends every ship down.</source>
        <translation>Baza G, pionowe pomieszczenia, teleporty i akcja statku matki, która obniża wszystkie statki.</translation>
    </message>
    <message>
        <source>A taller sky, and red explosions.</source>
        <translation>Wyższe niebo i czerwone eksplozje.</translation>
    </message>
    <message>
        <source>The city will be saved.</source>
        <translation>Miasto zostanie ocalone.</translation>
    </message>
    <message>
        <source>The city will be destroyed.</source>
        <translation>Miasto zostanie zniszczone.</translation>
    </message>
    <message>
        <source>The battle will have to be played again.</source>
        <translation>Bitwę trzeba będzie rozegrać ponownie.</translation>
    </message>
    <message>
        <source>The score stays at %1.</source>
        <translation>Liczba punktów się nie zmieni: %1.</translation>
    </message>
    <message>
        <source>The score goes from %1 to %2.</source>
        <translation>Liczba punktów zmieni się z %1 na %2.</translation>
    </message>
    <message>
        <source>This will be taken back: %1.</source>
        <translation>Zostanie cofnięte: %1.</translation>
    </message>
    <message>
        <source>The campaign will stand at: %1.</source>
        <translation>Po tej zmianie następnym krokiem kampanii będzie: %1.</translation>
    </message>
    <message>
        <source>No later step changes.</source>
        <translation>Żaden późniejszy krok się nie zmieni.</translation>
    </message>
    <message>
        <source>Logged games stay in the journal.</source>
        <translation>Zapisane partie zostaną w dzienniku.</translation>
    </message>
    <message>
        <source>A newer Skylog stored this campaign. Update the app to go on with it.</source>
        <translation>Tę kampanię zapisała nowsza wersja Skyloga. Zaktualizuj program, aby ją kontynuować.</translation>
    </message>
    <message>
        <source>Line %1 of its stored steps cannot be read.</source>
        <translation>Nie można odczytać wiersza %1 jej zapisu.</translation>
    </message>
    <message>
        <source>Line %1 of its stored steps breaks the campaign&apos;s rules.</source>
        <translation>Wiersz %1 jej zapisu łamie zasady kampanii.</translation>
    </message>
    <message>
        <source>What is stored is not a campaign.</source>
        <translation>Ten zapis nie jest kampanią.</translation>
    </message>
</context>
<context>
    <name>skylog::BattleDelegate</name>
    <message>
        <source>Won +%1</source>
        <translation>Wygrana +%1</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Przegrana %1</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Rozdział %1</translation>
    </message>
</context>
<context>
    <name>skylog::BattleModel</name>
    <message>
        <source>Next battle</source>
        <translation>Następna bitwa</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Zamknięty</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Jeszcze przed tobą</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Rozdział %1</translation>
    </message>
</context>
<context>
    <name>skylog::CampaignBar</name>
    <message>
        <source>Campaign</source>
        <translation>Kampania</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampanie</translation>
    </message>
    <message>
        <source>New campaign…</source>
        <translation>Nowa kampania…</translation>
    </message>
    <message>
        <source>Rename the campaign…</source>
        <translation>Zmień nazwę kampanii…</translation>
    </message>
    <message>
        <source>Delete the campaign</source>
        <translation>Usuń kampanię</translation>
    </message>
    <message>
        <source>Open everything…</source>
        <translation>Otwórz wszystko…</translation>
    </message>
    <message>
        <source>Campaign %1</source>
        <translation>Kampania %1</translation>
    </message>
    <message>
        <source>Name the campaign</source>
        <translation>Nazwij kampanię</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Rozpocznij</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień nazwę</translation>
    </message>
    <message>
        <source>The campaign “%1” is deleted. Its games stay in the journal.</source>
        <translation>Usunięto kampanię „%1”. Jej partie zostają w dzienniku.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Open everything?</source>
        <translation>Otworzyć wszystko?</translation>
    </message>
    <message>
        <source>The whole box will show throughout this journal, with every surprise of every chapter. It cannot be sealed again.</source>
        <translation>W tym dzienniku będzie widać całą zawartość pudełka, ze wszystkimi niespodziankami wszystkich rozdziałów. Nie da się jej ukryć z powrotem.</translation>
    </message>
    <message>
        <source>Open everything</source>
        <translation>Otwórz wszystko</translation>
    </message>
    <message>
        <source>Everything is open.</source>
        <translation>Wszystko jest otwarte.</translation>
    </message>
    <message>
        <source>Export the campaign</source>
        <translation>Eksportuj kampanię</translation>
    </message>
</context>
<context>
    <name>skylog::CampaignEditor</name>
    <message>
        <source>The game has left the campaign, and stays in the journal.</source>
        <translation>Partia nie należy już do kampanii, ale zostaje w dzienniku.</translation>
    </message>
    <message>
        <source>The step is taken back.</source>
        <translation>Krok został cofnięty.</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Przywróć</translation>
    </message>
</context>
<context>
    <name>skylog::CampaignPage</name>
    <message>
        <source>The campaign</source>
        <translation>Kampania</translation>
    </message>
    <message>
        <source>Four sealed chapters</source>
        <translation>Cztery zamknięte rozdziały</translation>
    </message>
    <message>
        <source>Always the next step</source>
        <translation>Zawsze wiesz, co dalej</translation>
    </message>
    <message>
        <source>Skylog keeps the campaign sheet, sets up each battle and counts the score.</source>
        <translation>Skylog prowadzi arkusz kampanii, przygotowuje każdą bitwę i liczy punkty.</translation>
    </message>
    <message>
        <source>No spoilers</source>
        <translation>Bez spoilerów</translation>
    </message>
    <message>
        <source>A chapter shows nowhere in the app until you open it.</source>
        <translation>Dopóki nie otworzysz rozdziału, aplikacja niczego z niego nie pokaże.</translation>
    </message>
    <message>
        <source>Begun on paper?</source>
        <translation>Masz kampanię zaczętą na papierze?</translation>
    </message>
    <message>
        <source>Start a campaign here, then carry over the battles that you have played.</source>
        <translation>Rozpocznij kampanię tutaj, a potem przenieś rozegrane bitwy.</translation>
    </message>
    <message>
        <source>Start a campaign…</source>
        <translation>Rozpocznij kampanię…</translation>
    </message>
    <message>
        <source>I know the whole box: open everything…</source>
        <translation>Znam całe pudełko: otwórz wszystko…</translation>
    </message>
    <message>
        <source>This campaign cannot be opened</source>
        <translation>Nie można otworzyć tej kampanii</translation>
    </message>
    <message>
        <source>It is left untouched, and its games are in the journal.</source>
        <translation>Pozostaje nienaruszona, a jej partie są w dzienniku.</translation>
    </message>
    <message>
        <source>Write in the campaign’s journal…</source>
        <translation>Napisz w dzienniku kampanii…</translation>
    </message>
</context>
<context>
    <name>skylog::CarryDialog</name>
    <message>
        <source>From paper: %1</source>
        <translation>Z papieru: %1</translation>
    </message>
    <message>
        <source>Add, and stop here</source>
        <translation>Dodaj i zakończ</translation>
    </message>
    <message>
        <source>Add, and enter the next</source>
        <translation>Dodaj i wpisz następną</translation>
    </message>
    <message>
        <source>I do not remember</source>
        <translation>Nie pamiętam</translation>
    </message>
    <message>
        <source>Promoted</source>
        <translation>Po awansie</translation>
    </message>
    <message>
        <source>Name each promoted character once, or none of them.</source>
        <translation>Wskaż wszystkie postacie po awansie, każdą raz, albo żadnej.</translation>
    </message>
    <message>
        <source>Give the result, or name the scenario if the battle is still to be played.</source>
        <translation>Podaj wynik albo wskaż scenariusz, jeśli bitwa jest jeszcze do rozegrania.</translation>
    </message>
</context>
<context>
    <name>skylog::CorrectionDialog</name>
    <message>
        <source>Correct the result</source>
        <translation>Popraw wynik</translation>
    </message>
    <message>
        <source>In the journal: %1</source>
        <translation>W dzienniku: %1</translation>
    </message>
</context>
<context>
    <name>skylog::NameDialog</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
</context>
<context>
    <name>skylog::NextStep</name>
    <message>
        <source>The end</source>
        <translation>Koniec</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Następny krok</translation>
    </message>
    <message>
        <source>Unpack chapter %1 in your box, and leave any later ones sealed.</source>
        <translation>Rozpakuj rozdział %1 z pudełka. Dalszych na razie nie otwieraj.</translation>
    </message>
    <message>
        <source>Time for the comic</source>
        <translation>Czas na komiks</translation>
    </message>
    <message>
        <source>Read the comic that opens the chapter before you go on.</source>
        <translation>Zanim przejdziesz dalej, przeczytaj komiks otwierający rozdział.</translation>
    </message>
    <message>
        <source>I have played it on paper…</source>
        <translation>Ten rozdział mam już rozegrany…</translation>
    </message>
    <message>
        <source>Shuffle what is left of the chapter&apos;s cities, scenarios and characters. Make two piles, with one of each in both. Do not read the scenarios&apos; rules yet.</source>
        <translation>Potasuj pozostałe miasta, scenariusze i postacie z tego rozdziału. Ułóż dwa zestawy: w każdym jedno miasto, jeden scenariusz i jedna postać. Nie czytaj jeszcze zasad scenariuszy.</translation>
    </message>
    <message>
        <source>Draw for me</source>
        <translation>Wylosuj za mnie</translation>
    </message>
    <message>
        <source>Enter my piles…</source>
        <translation>Wpisz moje zestawy…</translation>
    </message>
    <message>
        <source>Carry over from paper…</source>
        <translation>Przenieś z papieru…</translation>
    </message>
    <message>
        <source>A win ends the campaign. A loss destroys this city.</source>
        <translation>Wygrana kończy kampanię. Przegrana niszczy to miasto.</translation>
    </message>
    <message>
        <source>Turn the city over, and pick the harder sky tiles afresh. A second loss destroys it.</source>
        <translation>Odwróć płytkę miasta i na nowo wybierz trudniejsze płytki nieba. Druga przegrana zniszczy miasto.</translation>
    </message>
    <message>
        <source>Set up the game</source>
        <translation>Przygotuj partię</translation>
    </message>
    <message>
        <source>The game is under way. Its result will come here by itself.</source>
        <translation>Partia trwa. Jej wynik pojawi się tutaj sam.</translation>
    </message>
    <message>
        <source>Go to the game</source>
        <translation>Przejdź do partii</translation>
    </message>
    <message>
        <source>This game was deleted from the journal. Take it back to set up another, or enter its result.</source>
        <translation>Tę partię usunięto z dziennika. Cofnij jej rozpoczęcie, aby przygotować nową, albo wpisz jej wynik.</translation>
    </message>
    <message>
        <source>I finished it without the app…</source>
        <translation>Partia dokończona bez aplikacji…</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Wynik końcowy: %1</translation>
    </message>
    <message>
        <source>The sky is clear at last.</source>
        <translation>Niebo jest wreszcie czyste.</translation>
    </message>
    <message>
        <source>No city is left to fight from.</source>
        <translation>Nie zostało żadne miasto, z którego można walczyć.</translation>
    </message>
    <message>
        <source>Read how the story ends in the last chapter&apos;s comic.</source>
        <translation>Przeczytaj zakończenie historii w komiksie z ostatniego rozdziału.</translation>
    </message>
    <message>
        <source>The piles that you did not pick are still there for another campaign.</source>
        <translation>Niewybrane zestawy czekają na kolejną kampanię.</translation>
    </message>
    <message>
        <source>Save the story as a document…</source>
        <translation>Zapisz historię jako dokument…</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Rozdział %1</translation>
    </message>
    <message>
        <source>New in this chapter</source>
        <translation>Nowości w tym rozdziale</translation>
    </message>
    <message>
        <source>Go to the lessons</source>
        <translation>Przejdź do lekcji</translation>
    </message>
    <message>
        <source>The other pile leaves the campaign. You may read the comics on both scenarios now.</source>
        <translation>Drugi zestaw odpada z kampanii. Możesz teraz przeczytać komiksy obu scenariuszy.</translation>
    </message>
    <message>
        <source>This scenario&apos;s rules stay hidden until you pick it.</source>
        <translation>Zasady tego scenariusza poznasz, gdy go wybierzesz.</translation>
    </message>
    <message>
        <source>Pick this pile</source>
        <translation>Wybierz ten zestaw</translation>
    </message>
    <message>
        <source>Any city that you saved will do. It fights on its damaged side.</source>
        <translation>Może to być dowolne ocalone miasto. Zagrasz na jego uszkodzonej stronie.</translation>
    </message>
    <message>
        <source>Pick this city</source>
        <translation>Wybierz to miasto</translation>
    </message>
    <message>
        <source>A promoted character serves in only one of a chapter&apos;s two battles.</source>
        <translation>Postać po awansie bierze udział tylko w jednej z dwóch bitew rozdziału.</translation>
    </message>
    <message>
        <source>Take this team</source>
        <translation>Zatwierdź drużynę</translation>
    </message>
    <message>
        <source>Unpack the last chapter in your box.</source>
        <translation>Rozpakuj ostatni rozdział z pudełka.</translation>
    </message>
    <message>
        <source>Once you open it here, the whole app shows what this chapter holds.</source>
        <translation>Gdy otworzysz rozdział tutaj, jego zawartość będzie widoczna w całej aplikacji.</translation>
    </message>
    <message>
        <source>Enter only the result…</source>
        <translation>Wpisz tylko wynik…</translation>
    </message>
    <message>
        <source>This is your last city: the campaign is won or lost here.</source>
        <translation>To twoje ostatnie miasto: tu rozstrzygnie się cała kampania.</translation>
    </message>
</context>
<context>
    <name>skylog::PileForm</name>
    <message>
        <source>City</source>
        <translation>Miasto</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scenariusz</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Postać</translation>
    </message>
    <message>
        <source>I do not remember</source>
        <translation>Nie pamiętam</translation>
    </message>
</context>
<context>
    <name>skylog::PilesDialog</name>
    <message>
        <source>The piles on your table</source>
        <translation>Zestawy na twoim stole</translation>
    </message>
    <message>
        <source>Use these piles</source>
        <translation>Użyj tych zestawów</translation>
    </message>
    <message>
        <source>First pile</source>
        <translation>Pierwszy zestaw</translation>
    </message>
    <message>
        <source>Second pile</source>
        <translation>Drugi zestaw</translation>
    </message>
</context>
<context>
    <name>skylog::ResultDialog</name>
    <message>
        <source>Enter the result</source>
        <translation>Wpisz wynik</translation>
    </message>
    <message>
        <source>Played on</source>
        <translation>Data partii</translation>
    </message>
</context>
<context>
    <name>skylog::ResultsForm</name>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Pierwsza partia</translation>
    </message>
    <message>
        <source>Second game, on the damaged side</source>
        <translation>Druga partia, w uszkodzonym mieście</translation>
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
        <source>Not played yet</source>
        <translation>Jeszcze nierozegrana</translation>
    </message>
    <message>
        <source>Threat level</source>
        <translation>Poziom zagrożenia</translation>
    </message>
    <message>
        <source>Threat level %1</source>
        <translation>Poziom zagrożenia %1</translation>
    </message>
</context>
<context>
    <name>skylog::StoryPanel</name>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Cities saved</source>
        <translation>Ocalone miasta</translation>
    </message>
    <message>
        <source>Cities destroyed</source>
        <translation>Zniszczone miasta</translation>
    </message>
    <message>
        <source>The story so far</source>
        <translation>Dotychczasowa historia</translation>
    </message>
    <message>
        <source>Choose a battle to see its games or correct a result.</source>
        <translation>Wybierz bitwę, aby zobaczyć jej partie lub poprawić wynik.</translation>
    </message>
    <message>
        <source>With you: %1</source>
        <translation>Twoja drużyna: %1</translation>
    </message>
</context>
</TS>

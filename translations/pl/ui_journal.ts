<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Exporter</name>
    <message>
        <source>Show this game…</source>
        <translation>Pokaż tę partię…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>QR code for BG Stats</source>
        <translation>Kod QR dla BG Stats</translation>
    </message>
    <message>
        <source>The games listed</source>
        <translation>Partie z listy</translation>
    </message>
    <message>
        <source>The whole journal</source>
        <translation>Cały dziennik</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Zapisano jako %1</translation>
    </message>
    <message>
        <source>Some of these games come from chapters that you have not opened.</source>
        <translation>Część tych partii pochodzi z nieotwartych jeszcze rozdziałów.</translation>
    </message>
    <message>
        <source>The file will name what they use, so reading it may spoil the campaign.</source>
        <translation>W pliku znajdą się ich miasta, scenariusze i postacie, więc jego lektura może zdradzić treść kampanii.</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Eksportuj mimo to</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation>Zapisywanie pliku…</translation>
    </message>
    <message>
        <source>The file is saved, but something is amiss.</source>
        <translation>Plik został zapisany, ale coś jest nie w porządku.</translation>
    </message>
    <message>
        <source>Copy as a post…</source>
        <translation>Kopiuj jako post…</translation>
    </message>
    <message>
        <source>Copied. Paste it wherever you like.</source>
        <translation>Skopiowano. Wklej, gdzie chcesz.</translation>
    </message>
</context>
<context>
    <name>GameLabels</name>
    <message>
        <source>Unknown city</source>
        <translation>Nieznane miasto</translation>
    </message>
    <message>
        <source>threat %1</source>
        <translation>zagrożenie %1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>runda %1</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runda</numerusform>
            <numerusform>%n rundy</numerusform>
            <numerusform>%n rund</numerusform>
        </translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>W toku</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost: damage</source>
        <translation>Przegrana: obrażenia</translation>
    </message>
    <message>
        <source>Lost: mothership</source>
        <translation>Przegrana: statek matka</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Result unknown</source>
        <translation>Wynik nieznany</translation>
    </message>
    <message>
        <source>written about</source>
        <translation>ma wpis</translation>
    </message>
    <message numerus="yes">
        <source>%n photos</source>
        <translation>
            <numerusform>%n zdjęcie</numerusform>
            <numerusform>%n zdjęcia</numerusform>
            <numerusform>%n zdjęć</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Nothing was imported.</source>
        <translation>Niczego nie zaimportowano.</translation>
    </message>
    <message>
        <source>Import records, archives, CSV, BG Stats or BoardGameGeek plays</source>
        <translation>Importuj zapisy partii, archiwa, CSV, pliki BG Stats lub BoardGameGeek</translation>
    </message>
    <message>
        <source>The import is done.</source>
        <translation>Import zakończony.</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Odczytywanie plików…</translation>
    </message>
    <message>
        <source>From files…</source>
        <translation>Z plików…</translation>
    </message>
    <message>
        <source>What is missing, from a backup</source>
        <translation>Brakujące wpisy z kopii zapasowej</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importowanie…</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Schowek</translation>
    </message>
    <message>
        <source>From the clipboard…</source>
        <translation>Ze schowka…</translation>
    </message>
</context>
<context>
    <name>SealedGames</name>
    <message>
        <source>This game uses a part of the campaign that you have not opened.</source>
        <translation>Ta partia korzysta z części kampanii, która nie została jeszcze otwarta.</translation>
    </message>
    <message>
        <source>Showing it opens that part in your journal for good.</source>
        <translation>Jeśli ją wyświetlisz, ta część zostanie trwale odkryta w twoim dzienniku.</translation>
    </message>
    <message>
        <source>Show it anyway</source>
        <translation>Pokaż mimo to</translation>
    </message>
</context>
<context>
    <name>skylog::CampaignsModel</name>
    <message>
        <source>Cannot be read</source>
        <translation>Nie można odczytać</translation>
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
        <source>Not begun</source>
        <translation>Nierozpoczęta</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Rozdział %1</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Początek</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
</context>
<context>
    <name>skylog::CampaignsView</name>
    <message>
        <source>Campaigns</source>
        <translation>Kampanie</translation>
    </message>
    <message>
        <source>A campaign appears here once you begin it on the Campaign page.</source>
        <translation>Kampania pojawi się tutaj, gdy rozpoczniesz ją na stronie Kampania.</translation>
    </message>
    <message>
        <source>No campaign has such a name.</source>
        <translation>Żadna kampania tak się nie nazywa.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Its games</source>
        <translation>Jej partie</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>Deleted campaigns</source>
        <translation>Usunięte kampanie</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
</context>
<context>
    <name>skylog::EntryDialog</name>
    <message>
        <source>Add a game by its result</source>
        <translation>Dodaj wynik partii</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Edytuj partię</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Minutes played</source>
        <translation>Czas gry w minutach</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Miasto</translation>
    </message>
    <message>
        <source>On its damaged side</source>
        <translation>Strona uszkodzona</translation>
    </message>
    <message>
        <source>Threat level</source>
        <translation>Poziom zagrożenia</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scenariusz</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Drużyna</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>A battle&apos;s result is corrected on the Campaign page.</source>
        <translation>Wynik bitwy poprawisz na stronie Kampania.</translation>
    </message>
</context>
<context>
    <name>skylog::ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>What you have written</source>
        <translation>Twoje wpisy</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Zdjęcia</translation>
    </message>
    <message>
        <source>Campaign spoilers</source>
        <translation>Spoilery z kampanii</translation>
    </message>
    <message>
        <source>Where you will post it</source>
        <translation>Gdzie trafi post</translation>
    </message>
    <message>
        <source>How much of the campaign</source>
        <translation>Która część kampanii</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Zapisz…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>A forum (BBCode)</source>
        <translation>Forum (BBCode)</translation>
    </message>
    <message>
        <source>Markdown with pictures</source>
        <translation>Markdown z obrazkami</translation>
    </message>
    <message>
        <source>The whole campaign</source>
        <translation>Cała kampania</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>Przygotowywanie podglądu…</translation>
    </message>
    <message numerus="yes">
        <source>%n characters</source>
        <translation>
            <numerusform>%n znak</numerusform>
            <numerusform>%n znaki</numerusform>
            <numerusform>%n znaków</numerusform>
        </translation>
    </message>
    <message>
        <source>The preview shows only the beginning.</source>
        <translation>Podgląd pokazuje tylko początek.</translation>
    </message>
    <message numerus="yes">
        <source>%n pages</source>
        <translation>
            <numerusform>%n strona</numerusform>
            <numerusform>%n strony</numerusform>
            <numerusform>%n stron</numerusform>
        </translation>
    </message>
    <message>
        <source>The web page holds the same, with no page breaks.</source>
        <translation>Strona WWW zawiera to samo, tylko bez podziału na kartki.</translation>
    </message>
</context>
<context>
    <name>skylog::FilterBar</name>
    <message>
        <source>Search notes and names</source>
        <translation>Szukaj w notatkach i nazwach</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>Pierwszy dzień</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Ostatni dzień</translation>
    </message>
    <message>
        <source>Threat %1</source>
        <translation>Zagrożenie %1</translation>
    </message>
    <message>
        <source>Any threat</source>
        <translation>Każde zagrożenie</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>Usunięte partie</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Każdy wynik</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Kiedykolwiek</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>Ostatnie 30 dni</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>W tym roku</translation>
    </message>
    <message>
        <source>Last year</source>
        <translation>W zeszłym roku</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>Od… do…</translation>
    </message>
    <message>
        <source>Any city</source>
        <translation>Każde miasto</translation>
    </message>
    <message>
        <source>Single games</source>
        <translation>Poza kampaniami</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Wszystkie partie</translation>
    </message>
</context>
<context>
    <name>skylog::GameDetails</name>
    <message>
        <source>The game was deleted.</source>
        <translation>Usunięto partię.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>with hints</source>
        <translation>z podpowiedziami</translation>
    </message>
    <message>
        <source>Sky: %1</source>
        <translation>Niebo: %1</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Edytuj…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Erase all that is deleted, for good…</source>
        <translation>Wymaż na zawsze wszystko, co usunięto…</translation>
    </message>
    <message>
        <source>Erase every deleted game, campaign and photo?</source>
        <translation>Wymazać wszystkie usunięte partie, kampanie i zdjęcia?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Tego nie da się cofnąć.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Wymaż</translation>
    </message>
    <message>
        <source>Open on the table</source>
        <translation>Otwórz na stole</translation>
    </message>
    <message>
        <source>Change the date or the time played…</source>
        <translation>Zmień datę lub czas gry…</translation>
    </message>
    <message>
        <source>Show its campaign</source>
        <translation>Pokaż jej kampanię</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Its set-up, notes and photos stay hidden until you open that chapter.</source>
        <translation>Jej ustawienie, notatki i zdjęcia pozostaną ukryte, dopóki nie otworzysz tego rozdziału.</translation>
    </message>
    <message>
        <source>result given by hand</source>
        <translation>wynik wpisany ręcznie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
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
        <source>Take it back</source>
        <translation>Cofnij wpisany wynik</translation>
    </message>
</context>
<context>
    <name>skylog::GamesModel</name>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Miasto</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Zagrożenie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampania</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
</context>
<context>
    <name>skylog::GamesView</name>
    <message>
        <source>Games</source>
        <translation>Partie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partia</numerusform>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln partii</numerusform>
        </translation>
    </message>
    <message>
        <source>Your games write themselves in here as you play. You can also add one by its result, or drop a file on the window to import it.</source>
        <translation>Partie same zapisują się tutaj w trakcie gry. Możesz też dodać sam wynik albo upuścić plik na okno, aby go zaimportować.</translation>
    </message>
    <message>
        <source>No game fits the search and the filters.</source>
        <translation>Żadna partia nie pasuje do wyszukiwania i filtrów.</translation>
    </message>
</context>
<context>
    <name>skylog::ImportChoicesForm</name>
    <message>
        <source>Values in your own words</source>
        <translation>Wartości zapisane po twojemu</translation>
    </message>
    <message>
        <source>What do these mean?</source>
        <translation>Co to znaczy?</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Odczyt</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodowanie</translation>
    </message>
    <message>
        <source>Change it if letters look wrong.</source>
        <translation>Zmień je, jeśli litery wyglądają źle.</translation>
    </message>
    <message>
        <source>Polish (Windows-1250)</source>
        <translation>Polskie (Windows-1250)</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>Zachodnie (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cyrylica (Windows-1251)</translation>
    </message>
    <message>
        <source>Order of dates</source>
        <translation>Kolejność w datach</translation>
    </message>
    <message>
        <source>As the dates show</source>
        <translation>Jak wynika z dat</translation>
    </message>
    <message>
        <source>Day, month, year</source>
        <translation>Dzień, miesiąc, rok</translation>
    </message>
    <message>
        <source>Month, day, year</source>
        <translation>Miesiąc, dzień, rok</translation>
    </message>
    <message>
        <source>Year, month, day</source>
        <translation>Rok, miesiąc, dzień</translation>
    </message>
    <message>
        <source>Year of dates that have none</source>
        <translation>Rok dla dat bez roku</translation>
    </message>
    <message>
        <source>Plays that are like games in the journal</source>
        <translation>Partie podobne do tych w dzienniku</translation>
    </message>
    <message>
        <source>Bring those up to date</source>
        <translation>Uaktualnij tamte</translation>
    </message>
    <message>
        <source>Replace those</source>
        <translation>Zastąp tamte</translation>
    </message>
    <message>
        <source>Add as other games</source>
        <translation>Dodaj jako osobne</translation>
    </message>
    <message>
        <source>Take other people&apos;s plays too</source>
        <translation>Dodaj też partie innych osób</translation>
    </message>
    <message>
        <source>I never marked my wins</source>
        <translation>Nie zaznaczam wygranych</translation>
    </message>
    <message>
        <source>Keep what is not understood in the notes</source>
        <translation>Niezrozumiałe wartości zapisz w notatkach</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Pominięta</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nic</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
</context>
<context>
    <name>skylog::ImportDialog</name>
    <message>
        <source>The first games, as they will be stored</source>
        <translation>Pierwsze partie, tak jak zostaną zapisane</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Długość</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notatka</translation>
    </message>
    <message>
        <source>No games to show.</source>
        <translation>Nie ma partii do pokazania.</translation>
    </message>
    <message>
        <source>What is left out, and how things are read</source>
        <translation>Co zostaje pominięte i jak Skylog odczytuje resztę</translation>
    </message>
    <message>
        <source>Import</source>
        <comment>the button</comment>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>Nothing can be imported yet.</source>
        <translation>Na razie nie da się niczego zaimportować.</translation>
    </message>
    <message>
        <source>Some games come from campaign chapters that you have not opened. An archive opens what its owner had opened; other games stay nameless until you open them.</source>
        <translation>Część partii pochodzi z nieotwartych jeszcze rozdziałów kampanii. Archiwum otworzy to, co było otwarte u jego właściciela; pozostałe partie nie pokażą nazw, dopóki ich nie odsłonisz.</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Miasto</translation>
    </message>
    <message>
        <source>Threat</source>
        <translation>Zagrożenie</translation>
    </message>
</context>
<context>
    <name>skylog::JournalPage</name>
    <message>
        <source>Search the journal</source>
        <translation>Szukaj w dzienniku</translation>
    </message>
    <message>
        <source>Open the selected game</source>
        <translation>Otwórz zaznaczoną partię</translation>
    </message>
    <message>
        <source>Delete the selected game</source>
        <translation>Usuń zaznaczoną partię</translation>
    </message>
    <message>
        <source>Step through a game</source>
        <translation>Odtwarzaj partię ruch po ruchu</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampanie</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Add a result…</source>
        <translation>Dodaj wynik…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
</context>
<context>
    <name>skylog::QrDialog</name>
    <message>
        <source>QR code for BG Stats</source>
        <translation>Kod QR dla BG Stats</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Kopiuj link</translation>
    </message>
    <message>
        <source>Scan it with a phone that has BG Stats, to log this play there.</source>
        <translation>Zeskanuj go telefonem z aplikacją BG Stats, aby zapisać w niej tę partię.</translation>
    </message>
</context>
<context>
    <name>skylog::ReplayDialog</name>
    <message>
        <source>Position</source>
        <translation>Pozycja</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Graj od tego miejsca</translation>
    </message>
    <message>
        <source>The set-up</source>
        <translation>Przygotowanie partii</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
</context>
<context>
    <name>skylog::StatisticsView</name>
    <message>
        <source>Games won</source>
        <translation>Wygrane partie</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Czas gry</translation>
    </message>
    <message>
        <source>Show the game</source>
        <translation>Pokaż partię</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Rozegrane partie</translation>
    </message>
</context>
</TS>

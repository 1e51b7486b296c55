<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>ScreenInhibitor</name>
    <message>
        <source>A game is in progress</source>
        <translation>Trwa partia</translation>
    </message>
</context>
<context>
    <name>skylog::AboutDialog</name>
    <message>
        <source>A companion for the solo board game Under Falling Skies, designed by Tomáš Uhlíř and published by Czech Games Edition.</source>
        <translation>Pomocnik do jednoosobowej gry planszowej „Pod wrogim niebem” (Under Falling Skies), którą zaprojektował Tomáš Uhlíř, a wydało Czech Games Edition.</translation>
    </message>
    <message>
        <source>Skylog is an unofficial aid, neither made nor endorsed by the designer or the publisher. It holds none of their art or text, and is meant for owners of the game.</source>
        <translation>Skylog to pomoc nieoficjalna: autor ani wydawca gry jej nie stworzyli i jej nie firmują. Nie zawiera ich grafik ani tekstów i jest przeznaczona dla posiadaczy gry.</translation>
    </message>
    <message>
        <source>The facts on the tiles were compared across the transcriptions of these fan projects: %1.</source>
        <translation>Dane z płytek porównano z transkrypcjami z tych projektów fanowskich: %1.</translation>
    </message>
    <message>
        <source>Skylog makes no network request. It is built with Qt %1, SQLite, JSON for Modern C++ and Nayuki&apos;s QR Code generator.</source>
        <translation>Skylog nie łączy się z siecią. Korzysta z Qt %1, SQLite, JSON for Modern C++ i generatora kodów QR projektu Nayuki.</translation>
    </message>
    <message>
        <source>About Skylog</source>
        <translation>O programie Skylog</translation>
    </message>
</context>
<context>
    <name>skylog::MainWindow</name>
    <message>
        <source>Your latest changes could not be saved.</source>
        <translation>Nie udało się zapisać ostatnich zmian.</translation>
    </message>
    <message>
        <source>To keep them, cancel, and save an archive somewhere else from the File menu.</source>
        <translation>Aby ich nie stracić, anuluj i zapisz archiwum w innym miejscu (menu Plik).</translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation>Porzuć zmiany</translation>
    </message>
</context>
<context>
    <name>skylog::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>&amp;Nowa partia…</translation>
    </message>
    <message>
        <source>&amp;Games in progress…</source>
        <translation>Partie w &amp;toku…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Za&amp;kończ</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>Preview each move</source>
        <translation>Podgląd każdego ruchu</translation>
    </message>
    <message>
        <source>Propose an order of rooms</source>
        <translation>Proponuj kolejność pomieszczeń</translation>
    </message>
    <message>
        <source>Remind me of common mistakes</source>
        <translation>Przypominaj o częstych błędach</translation>
    </message>
    <message>
        <source>Read the moves aloud</source>
        <translation>Czytaj ruchy na głos</translation>
    </message>
    <message>
        <source>&amp;Tutor</source>
        <translation>&amp;Opiekun</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wyłączony</translation>
    </message>
    <message>
        <source>Only blunders (20 points of the chance to win)</source>
        <translation>Tylko poważne błędy (20 punktów szansy na wygraną)</translation>
    </message>
    <message>
        <source>Mistakes (10 points)</source>
        <translation>Błędy (10 punktów)</translation>
    </message>
    <message>
        <source>Small slips too (4 points)</source>
        <translation>Także drobne potknięcia (4 punkty)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>Far view</source>
        <translation>Widok z daleka</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animacje</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Ciemny motyw</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Jasny motyw</translation>
    </message>
    <message>
        <source>Theme as in the system</source>
        <translation>Motyw systemowy</translation>
    </message>
    <message>
        <source>Switch language: polski, English</source>
        <translation>Zmień język: polski, English</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Po&amp;moc</translation>
    </message>
    <message>
        <source>&amp;Keys and shortcuts</source>
        <translation>&amp;Klawisze i skróty</translation>
    </message>
    <message>
        <source>&amp;About Skylog</source>
        <translation>&amp;O programie Skylog</translation>
    </message>
    <message>
        <source>On every page</source>
        <translation>Na każdej stronie</translation>
    </message>
    <message>
        <source>&amp;Check against my box…</source>
        <translation>Porównaj z moim p&amp;udełkiem…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importuj…</translation>
    </message>
    <message>
        <source>Save an &amp;archive of the journal…</source>
        <translation>Zapisz &amp;archiwum dziennika…</translation>
    </message>
    <message>
        <source>Log a whole round at a time</source>
        <translation>Wpisuj całą rundę naraz</translation>
    </message>
    <message>
        <source>Say only what is easy to miss</source>
        <translation>Mów tylko to, co łatwo przeoczyć</translation>
    </message>
    <message>
        <source>Say what an unused ability would add</source>
        <translation>Podpowiadaj, co dałaby nieużyta zdolność</translation>
    </message>
    <message>
        <source>&amp;Ask about the rules	F1</source>
        <translation>&amp;Zapytaj o zasady	F1</translation>
    </message>
</context>
<context>
    <name>skylog::PlayersMenu</name>
    <message>
        <source>&amp;Player</source>
        <translation>&amp;Gracz</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Pierwszy gracz</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Dodaj gracza…</translation>
    </message>
    <message>
        <source>Change the name…</source>
        <translation>Zmień imię…</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nowy gracz</translation>
    </message>
    <message>
        <source>Player&apos;s name</source>
        <translation>Imię gracza</translation>
    </message>
    <message>
        <source>Each player has their own games, lessons and opened chapters.
Name:</source>
        <translation>Każdy gracz ma własne partie, lekcje i otwarte rozdziały.
Imię:</translation>
    </message>
</context>
<context>
    <name>skylog::SavingBanner</name>
    <message>
        <source>You can play, but nothing will be saved.</source>
        <translation>Możesz grać, ale nic nie zostanie zapisane.</translation>
    </message>
    <message>
        <source>Recover…</source>
        <translation>Odzyskaj…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Spróbuj ponownie</translation>
    </message>
    <message>
        <source>The newest good backup is from %1.</source>
        <translation>Najnowsza sprawna kopia zapasowa pochodzi z %1.</translation>
    </message>
    <message>
        <source>There is no good backup.</source>
        <translation>Nie ma sprawnej kopii zapasowej.</translation>
    </message>
    <message>
        <source>Skylog sets the damaged file aside, unchanged. The new journal also gets whatever can still be read from it, and all that you have played since.</source>
        <translation>Skylog odłoży uszkodzony plik na bok, nic w nim nie zmieniając. Do nowego dziennika trafi też to, co da się z niego odczytać, oraz wszystko, co rozegrano później.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Przywróć kopię</translation>
    </message>
    <message>
        <source>Start a new journal</source>
        <translation>Załóż nowy dziennik</translation>
    </message>
    <message>
        <source>The journal is saved again. The damaged file is now %1.</source>
        <translation>Dziennik znów jest zapisywany. Uszkodzony plik to teraz %1.</translation>
    </message>
    <message>
        <source>The journal&apos;s file was deleted or replaced. All its games are saved again.</source>
        <translation>Plik dziennika został usunięty lub podmieniony. Wszystkie partie są już znów zapisane.</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Przywróć…</translation>
    </message>
    <message>
        <source>Bring your games back from the backup?</source>
        <translation>Przywrócić partie z kopii zapasowej?</translation>
    </message>
    <message>
        <source>They join the games that are in the journal now. Nothing is replaced.</source>
        <translation>Dołączą do tych, które są teraz w dzienniku. Nic nie zostanie zastąpione.</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Nie przywracaj</translation>
    </message>
    <message>
        <source>Another window has already recovered the journal. Your games are saved.</source>
        <translation>Dziennik został już odzyskany w innym oknie. Twoje partie są zapisane.</translation>
    </message>
    <message>
        <source>The journal&apos;s file was missing or had been written over. Any games that it lacks are in a backup from %1.</source>
        <translation>Plik dziennika zniknął albo został nadpisany. Jeśli brakuje w nim partii, znajdziesz je w kopii zapasowej z %1.</translation>
    </message>
</context>
<context>
    <name>skylog::ShortcutSheet</name>
    <message>
        <source>Keys and shortcuts</source>
        <translation>Klawisze i skróty</translation>
    </message>
</context>
<context>
    <name>skylog::TopBar</name>
    <message>
        <source>Table</source>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampania</translation>
    </message>
    <message>
        <source>Journal</source>
        <translation>Dziennik</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nowa partia…</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Wszystkie partie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Games in progress</source>
        <translation>Partie w toku</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>zapisano</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>nie zapisano</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Robot (%1)</source>
        <translation>Robot (%1)</translation>
    </message>
    <message>
        <source>%1: take it off.</source>
        <translation>%1 schodzi z planszy.</translation>
    </message>
    <message>
        <source>Its space is no longer excavated.</source>
        <translation>Jego pole nie jest już wydrążone.</translation>
    </message>
    <message>
        <source>It is used up.</source>
        <translation>Zużył się.</translation>
    </message>
    <message>
        <source>Paid: %1.</source>
        <translation>Płacisz %1.</translation>
    </message>
    <message>
        <source>Gained: %1.</source>
        <translation>Zyskujesz %1.</translation>
    </message>
    <message>
        <source>Lost above the top of the track: %1.</source>
        <translation>Nadwyżka (%1) nie mieści się na torze i przepada.</translation>
    </message>
    <message>
        <source>Energy stays at %1.</source>
        <translation>Energia zostaje na %1.</translation>
    </message>
    <message>
        <source>Energy: up to %1.</source>
        <translation>Zwiększ energię do %1.</translation>
    </message>
    <message>
        <source>Energy: down to %1.</source>
        <translation>Zmniejsz energię do %1.</translation>
    </message>
    <message>
        <source>Left over and lost: %1.</source>
        <translation>Nadwyżka (%1) przepada.</translation>
    </message>
    <message>
        <source>The next space costs %1.</source>
        <translation>Następne pole kosztuje %1.</translation>
    </message>
    <message>
        <source>Research stays where it is.</source>
        <translation>Badania zostają w miejscu.</translation>
    </message>
    <message>
        <source>Research: back to the start.</source>
        <translation>Cofnij badania na start.</translation>
    </message>
    <message numerus="yes">
        <source>Research: up %n spaces, onto the %1.</source>
        <translation>
            <numerusform>Przesuń badania o %n pole w górę, na liczbę %1.</numerusform>
            <numerusform>Przesuń badania o %n pola w górę, na liczbę %1.</numerusform>
            <numerusform>Przesuń badania o %n pól w górę, na liczbę %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Research: back %n spaces, onto the %1.</source>
        <translation>
            <numerusform>Cofnij badania o %n pole, na liczbę %1.</numerusform>
            <numerusform>Cofnij badania o %n pola, na liczbę %1.</numerusform>
            <numerusform>Cofnij badania o %n pól, na liczbę %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage stays at %1.</source>
        <translation>Obrażenia zostają na %1.</translation>
    </message>
    <message>
        <source>Damage: %1, making %2 of %3.</source>
        <translation>Ustaw obrażenia na %2 z %3 (%1).</translation>
    </message>
    <message>
        <source>One more loses the game.</source>
        <translation>Jeszcze jedno oznacza przegraną.</translation>
    </message>
    <message>
        <source>The excavator stays where it is.</source>
        <translation>Maszyna drążąca zostaje w miejscu.</translation>
    </message>
    <message numerus="yes">
        <source>Excavator: forward %n spaces (%1).</source>
        <translation>
            <numerusform>Przesuń maszynę drążącą o %n pole (%1).</numerusform>
            <numerusform>Przesuń maszynę drążącą o %n pola (%1).</numerusform>
            <numerusform>Przesuń maszynę drążącą o %n pól (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excavator: back %n spaces (%1).</source>
        <translation>
            <numerusform>Cofnij maszynę drążącą o %n pole (%1).</numerusform>
            <numerusform>Cofnij maszynę drążącą o %n pola (%1).</numerusform>
            <numerusform>Cofnij maszynę drążącą o %n pól (%1).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice.</source>
        <translation>
            <numerusform>Przerzuć %n kość.</numerusform>
            <numerusform>Przerzuć %n kości.</numerusform>
            <numerusform>Przerzuć %n kości.</numerusform>
        </translation>
    </message>
    <message>
        <source>A white die was placed.</source>
        <translation>To była biała kość.</translation>
    </message>
    <message>
        <source>%1: turn it to %2.</source>
        <translation>%1 ma teraz pokazywać %2.</translation>
    </message>
    <message>
        <source>No ships move.</source>
        <translation>Statki się nie ruszają.</translation>
    </message>
    <message>
        <source>New robot showing %1, ready (%2).</source>
        <translation>Postaw gotowego robota o wartości %1 (%2).</translation>
    </message>
    <message>
        <source>New robot showing %1, exhausted (%2).</source>
        <translation>Postaw wyczerpanego robota o wartości %1 (%2).</translation>
    </message>
    <message>
        <source>%1: exhausted, still showing %2.</source>
        <translation>%1 jest wyczerpany, ale nadal pokazuje %2.</translation>
    </message>
    <message>
        <source>%1: turn it to %2, exhausted.</source>
        <translation>%1 ma teraz pokazywać %2 i jest wyczerpany.</translation>
    </message>
    <message>
        <source>%1: ready.</source>
        <translation>%1 jest znów gotowy.</translation>
    </message>
    <message>
        <source>Both robots: ready.</source>
        <translation>Oba roboty są znów gotowe.</translation>
    </message>
    <message>
        <source>Take back all your grey and white dice.</source>
        <translation>Zdejmij z bazy wszystkie szare i białe kości.</translation>
    </message>
    <message>
        <source>Take back the die (%1).</source>
        <translation>Zdejmij kość (%1).</translation>
    </message>
    <message>
        <source>Take back the dice (%1).</source>
        <translation>Zdejmij kości (%1).</translation>
    </message>
    <message>
        <source>in Roswell</source>
        <translation>w Roswell</translation>
    </message>
    <message>
        <source>over Roswell</source>
        <translation>nad Roswell</translation>
    </message>
    <message>
        <source>The battle for Roswell</source>
        <translation>Bitwa o Roswell</translation>
    </message>
    <message>
        <source>in New York</source>
        <translation>w Nowym Jorku</translation>
    </message>
    <message>
        <source>over New York</source>
        <translation>nad Nowym Jorkiem</translation>
    </message>
    <message>
        <source>The battle for New York</source>
        <translation>Bitwa o Nowy Jork</translation>
    </message>
    <message>
        <source>in Washington</source>
        <translation>w Waszyngtonie</translation>
    </message>
    <message>
        <source>over Washington</source>
        <translation>nad Waszyngtonem</translation>
    </message>
    <message>
        <source>The battle for Washington</source>
        <translation>Bitwa o Waszyngton</translation>
    </message>
    <message>
        <source>in Montreal</source>
        <translation>w Montrealu</translation>
    </message>
    <message>
        <source>over Montreal</source>
        <translation>nad Montrealem</translation>
    </message>
    <message>
        <source>The battle for Montreal</source>
        <translation>Bitwa o Montreal</translation>
    </message>
    <message>
        <source>in Rio de Janeiro</source>
        <translation>w Rio de Janeiro</translation>
    </message>
    <message>
        <source>over Rio de Janeiro</source>
        <translation>nad Rio de Janeiro</translation>
    </message>
    <message>
        <source>The battle for Rio de Janeiro</source>
        <translation>Bitwa o Rio de Janeiro</translation>
    </message>
    <message>
        <source>in Havana</source>
        <translation>w Hawanie</translation>
    </message>
    <message>
        <source>over Havana</source>
        <translation>nad Hawaną</translation>
    </message>
    <message>
        <source>The battle for Havana</source>
        <translation>Bitwa o Hawanę</translation>
    </message>
    <message>
        <source>in Mexico City</source>
        <translation>w Meksyku</translation>
    </message>
    <message>
        <source>over Mexico City</source>
        <translation>nad Meksykiem</translation>
    </message>
    <message>
        <source>The battle for Mexico City</source>
        <translation>Bitwa o Meksyk</translation>
    </message>
    <message>
        <source>in Paris</source>
        <translation>w Paryżu</translation>
    </message>
    <message>
        <source>over Paris</source>
        <translation>nad Paryżem</translation>
    </message>
    <message>
        <source>The battle for Paris</source>
        <translation>Bitwa o Paryż</translation>
    </message>
    <message>
        <source>in Johannesburg</source>
        <translation>w Johannesburgu</translation>
    </message>
    <message>
        <source>over Johannesburg</source>
        <translation>nad Johannesburgiem</translation>
    </message>
    <message>
        <source>The battle for Johannesburg</source>
        <translation>Bitwa o Johannesburg</translation>
    </message>
    <message>
        <source>in London</source>
        <translation>w Londynie</translation>
    </message>
    <message>
        <source>over London</source>
        <translation>nad Londynem</translation>
    </message>
    <message>
        <source>The battle for London</source>
        <translation>Bitwa o Londyn</translation>
    </message>
    <message>
        <source>in Moscow</source>
        <translation>w Moskwie</translation>
    </message>
    <message>
        <source>over Moscow</source>
        <translation>nad Moskwą</translation>
    </message>
    <message>
        <source>The battle for Moscow</source>
        <translation>Bitwa o Moskwę</translation>
    </message>
    <message>
        <source>in Cairo</source>
        <translation>w Kairze</translation>
    </message>
    <message>
        <source>over Cairo</source>
        <translation>nad Kairem</translation>
    </message>
    <message>
        <source>The battle for Cairo</source>
        <translation>Bitwa o Kair</translation>
    </message>
    <message>
        <source>in Seoul</source>
        <translation>w Seulu</translation>
    </message>
    <message>
        <source>over Seoul</source>
        <translation>nad Seulem</translation>
    </message>
    <message>
        <source>The battle for Seoul</source>
        <translation>Bitwa o Seul</translation>
    </message>
    <message>
        <source>in Tokyo</source>
        <translation>w Tokio</translation>
    </message>
    <message>
        <source>over Tokyo</source>
        <translation>nad Tokio</translation>
    </message>
    <message>
        <source>The battle for Tokyo</source>
        <translation>Bitwa o Tokio</translation>
    </message>
    <message>
        <source>in Sydney</source>
        <translation>w Sydney</translation>
    </message>
    <message>
        <source>over Sydney</source>
        <translation>nad Sydney</translation>
    </message>
    <message>
        <source>The battle for Sydney</source>
        <translation>Bitwa o Sydney</translation>
    </message>
    <message>
        <source>in Beijing</source>
        <translation>w Pekinie</translation>
    </message>
    <message>
        <source>over Beijing</source>
        <translation>nad Pekinem</translation>
    </message>
    <message>
        <source>The battle for Beijing</source>
        <translation>Bitwa o Pekin</translation>
    </message>
    <message>
        <source>in Singapore</source>
        <translation>w Singapurze</translation>
    </message>
    <message>
        <source>over Singapore</source>
        <translation>nad Singapurem</translation>
    </message>
    <message>
        <source>The battle for Singapore</source>
        <translation>Bitwa o Singapur</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>w mieście %1</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>nad miastem %1</translation>
    </message>
    <message>
        <source>The battle for %1</source>
        <translation>Bitwa o miasto %1</translation>
    </message>
    <message>
        <source>%1 (damaged)</source>
        <translation>%1 (uszkodzone miasto)</translation>
    </message>
    <message>
        <source>The pack is larger than %1 MB.</source>
        <translation>Pakiet ma ponad %1 MB.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing comma, quote or bracket.</source>
        <translation>To nie jest poprawny JSON. Poszukaj brakującego przecinka, cudzysłowu lub nawiasu.</translation>
    </message>
    <message>
        <source>Its brackets are nested too deeply for a pack.</source>
        <translation>Nawiasy są zagnieżdżone zbyt głęboko jak na pakiet.</translation>
    </message>
    <message>
        <source>The pack was made by a newer Skylog. Update the app to use it.</source>
        <translation>Pakiet pochodzi z nowszej wersji Skyloga. Zaktualizuj aplikację, aby go użyć.</translation>
    </message>
    <message>
        <source>This entry is missing.</source>
        <translation>Brakuje tego wpisu.</translation>
    </message>
    <message>
        <source>This is the wrong kind of value, such as text in place of a number.</source>
        <translation>To niewłaściwy rodzaj wartości, na przykład tekst zamiast liczby.</translation>
    </message>
    <message>
        <source>%1 is not between %2 and %3.</source>
        <translation>Wartość %1 nie mieści się w zakresie od %2 do %3.</translation>
    </message>
    <message>
        <source>The number of entries is %1, but must be %2.</source>
        <translation>Liczba wpisów wynosi %1, a powinna wynosić %2.</translation>
    </message>
    <message>
        <source>An id has up to 40 letters, digits and hyphens, with no spaces or accents.</source>
        <translation>Identyfikator to najwyżej 40 liter, cyfr i łączników, bez spacji i polskich znaków.</translation>
    </message>
    <message>
        <source>“%1” is not a symbol, action, room or city ability that Skylog knows.</source>
        <translation>Skylog nie zna symbolu, akcji, pomieszczenia ani zdolności miasta „%1”.</translation>
    </message>
    <message>
        <source>There is no base tile “%1”.</source>
        <translation>Nie ma płytki bazy „%1”.</translation>
    </message>
    <message>
        <source>This space joins its neighbour, but there is no room to join.</source>
        <translation>To pole ma być częścią sąsiedniego pomieszczenia, ale obok żadnego nie ma.</translation>
    </message>
    <message>
        <source>These two effects cannot share a room.</source>
        <translation>Te dwa efekty nie mogą być w jednym pomieszczeniu.</translation>
    </message>
    <message>
        <source>A top base tile needs exactly one start for the excavator, below its first row. A bottom tile has none.</source>
        <translation>Górna płytka bazy musi mieć dokładnie jedno pole startu maszyny drążącej, poniżej pierwszego rzędu. Dolna nie ma żadnego.</translation>
    </message>
    <message>
        <source>This icon must appear exactly twice on its tile.</source>
        <translation>Ta ikona musi występować na płytce dokładnie dwa razy.</translation>
    </message>
    <message>
        <source>This symbol must fill whole rows, at the bottom of the lowest sky tile.</source>
        <translation>Ten symbol musi wypełniać całe rzędy na dole najniższej płytki nieba.</translation>
    </message>
    <message>
        <source>This arrow points off the board.</source>
        <translation>Ta strzałka wskazuje poza planszę.</translation>
    </message>
    <message>
        <source>The third sky tile needs a row with the skull.</source>
        <translation>Trzecia płytka nieba musi mieć rząd z czaszką.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, so it cannot be a game record.</source>
        <translation>Plik ma ponad %1 MB, więc nie może być zapisem partii.</translation>
    </message>
    <message numerus="yes">
        <source>A record holds at most %n events.</source>
        <translation>
            <numerusform>Zapis mieści najwyżej %n zdarzenie.</numerusform>
            <numerusform>Zapis mieści najwyżej %n zdarzenia.</numerusform>
            <numerusform>Zapis mieści najwyżej %n zdarzeń.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not a game record: its first line must be “skylog 1”.</source>
        <translation>To nie jest zapis partii: pierwszy wiersz musi brzmieć „skylog 1”.</translation>
    </message>
    <message>
        <source>Version “%1” is not known. The record may come from a newer Skylog.</source>
        <translation>Nieznana wersja „%1”. Zapis może pochodzić z nowszego Skyloga.</translation>
    </message>
    <message>
        <source>“%1” is not a word that Skylog knows here.</source>
        <translation>Skylog nie rozumie w tym miejscu słowa „%1”.</translation>
    </message>
    <message>
        <source>The “%1” line stops short: something is missing at its end.</source>
        <translation>Wiersz „%1” jest niepełny: czegoś brakuje na końcu.</translation>
    </message>
    <message>
        <source>“%1” does not belong on this line. A comment starts with #.</source>
        <translation>„%1” nie pasuje do tego wiersza. Komentarz zaczyna się od #.</translation>
    </message>
    <message>
        <source>“%1” is not a die. Dice show 1 to 6; a placed one is written g5 (grey) or w5 (white).</source>
        <translation>„%1” nie jest kością. Kości mają od 1 do 6 oczek; kładzioną kość zapisuje się jako g5 (szara) lub w5 (biała).</translation>
    </message>
    <message>
        <source>“%1” is not a base space. They run from a1 to e6.</source>
        <translation>„%1” nie jest polem bazy. Pola mają nazwy od a1 do e6.</translation>
    </message>
    <message>
        <source>“%1” is not a sky space. Write a column and a row, as c12.</source>
        <translation>„%1” nie jest polem nieba. Podaj kolumnę i rząd, na przykład c12.</translation>
    </message>
    <message>
        <source>“%1” is not a column. They run from a to e.</source>
        <translation>„%1” nie jest kolumną. Kolumny mają litery od a do e.</translation>
    </message>
    <message>
        <source>“%1” is not a number that fits here.</source>
        <translation>„%1” nie jest liczbą, która tu pasuje.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as 2026-12-25.</source>
        <translation>„%1” nie jest datą. Zapisz ją w postaci 2026-12-25.</translation>
    </message>
    <message>
        <source>“%1” is not a game&apos;s id, which has only letters, digits and hyphens.</source>
        <translation>„%1” nie jest identyfikatorem partii: może on zawierać tylko litery, cyfry i łączniki.</translation>
    </message>
    <message>
        <source>A roll needs one slash between the grey and the white dice, as in “roll 3 5 1 / 2 6”.</source>
        <translation>W rzucie szare kości oddziela od białych jeden ukośnik, na przykład „roll 3 5 1 / 2 6”.</translation>
    </message>
    <message>
        <source>There is no city “%1”. The base game has roswell, new-york and washington.</source>
        <translation>Nie ma miasta „%1”. W grze podstawowej są roswell, new-york i washington.</translation>
    </message>
    <message>
        <source>There is no tile “%1”.</source>
        <translation>Nie ma płytki „%1”.</translation>
    </message>
    <message>
        <source>The sky goes wrong at “%1”.</source>
        <translation>Układ nieba przestaje się zgadzać przy „%1”.</translation>
    </message>
    <message>
        <source>It takes four tiles, from the top, as in “sky 1a 2b 3a 4a”.</source>
        <translation>Niebo to cztery płytki, podane od góry, na przykład „sky 1a 2b 3a 4a”.</translation>
    </message>
    <message>
        <source>There is no house rule “%1”. Skylog knows robot-die-value and sweep-drop-points.</source>
        <translation>Nie ma zasady domowej „%1”. Skylog zna robot-die-value i sweep-drop-points.</translation>
    </message>
    <message>
        <source>There is no scenario “%1”. Write its English name, with hyphens for spaces.</source>
        <translation>Nie ma scenariusza „%1”. Wpisz jego angielską nazwę, z łącznikami zamiast spacji.</translation>
    </message>
    <message>
        <source>There is no character “%1”. Write the surname, with + after it for the promoted side.</source>
        <translation>Nie ma postaci „%1”. Wpisz nazwisko, a dla postaci po awansie dodaj znak +.</translation>
    </message>
    <message>
        <source>A team has at most three characters, each of them once.</source>
        <translation>Drużyna to najwyżej trzy postacie, każda tylko raz.</translation>
    </message>
    <message>
        <source>This game&apos;s set-up cannot draw those numbers.</source>
        <translation>W przygotowaniu tej partii nie da się wylosować takich liczb.</translation>
    </message>
    <message>
        <source>The “%1” line may appear only once.</source>
        <translation>Wiersz „%1” może wystąpić tylko raz.</translation>
    </message>
    <message>
        <source>The “%1” line belongs at the top, before the first move.</source>
        <translation>Wiersz „%1” musi być na początku, przed pierwszym ruchem.</translation>
    </message>
    <message>
        <source>The record names no city. Add a line such as “city roswell” after the first.</source>
        <translation>W zapisie brakuje miasta. Po pierwszym wierszu dodaj na przykład „city roswell”.</translation>
    </message>
    <message>
        <source>The tiles stored in this record cannot be used.</source>
        <translation>Nie można użyć płytek podanych w tym zapisie.</translation>
    </message>
    <message>
        <source>There is no file “%1”.</source>
        <translation>Nie ma pliku „%1”.</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a file.</source>
        <translation>„%1” jest folderem, a nie plikiem.</translation>
    </message>
    <message>
        <source>The file “%1” cannot be read. Check its permissions.</source>
        <translation>Nie można odczytać pliku „%1”. Sprawdź uprawnienia.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>No die on %1</source>
        <translation>Brak kości na %1</translation>
    </message>
    <message>
        <source>%1, exhausted</source>
        <translation>%1, wyczerpany</translation>
    </message>
    <message>
        <source>Mothership in row %1</source>
        <translation>Statek matka w rzędzie %1</translation>
    </message>
    <message>
        <source>Excavator on %1</source>
        <translation>Maszyna drążąca na %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 na %2</translation>
    </message>
    <message>
        <source>No ship on %1</source>
        <translation>Brak statku na %1</translation>
    </message>
    <message>
        <source>Ship from %1 to %2</source>
        <translation>Statek z %1 na %2</translation>
    </message>
    <message>
        <source>Die from %1 to %2</source>
        <translation>Kość z %1 na %2</translation>
    </message>
    <message>
        <source>%1 × %2 waiting</source>
        <translation>%1 × %2 na statku matce</translation>
    </message>
    <message>
        <source>In hand %1</source>
        <translation>W ręce %1</translation>
    </message>
    <message>
        <source>Token %1 %2</source>
        <translation>Żeton %1 %2</translation>
    </message>
    <message>
        <source>%1, ability used</source>
        <translation>%1, zdolność wykorzystana</translation>
    </message>
    <message>
        <source>%1, ability unused</source>
        <translation>%1, zdolność niewykorzystana</translation>
    </message>
    <message>
        <source>%1: set to %2</source>
        <translation>%1: ustaw na %2</translation>
    </message>
    <message>
        <source>%1: raise by %2</source>
        <translation>%1: zwiększ o %2</translation>
    </message>
    <message>
        <source>%1: make ready</source>
        <translation>%1: przywróć gotowość</translation>
    </message>
    <message>
        <source>Transfer the die to %1</source>
        <translation>Przenieś kość na %1</translation>
    </message>
    <message>
        <source>%1: transfer to %2</source>
        <translation>%1: przenieś na %2</translation>
    </message>
    <message>
        <source>%1: swap for a robot</source>
        <translation>%1: zamień na robota</translation>
    </message>
    <message>
        <source>Build a robot on %1</source>
        <translation>Zbuduj robota na %1</translation>
    </message>
    <message>
        <source>%1: shoot down</source>
        <translation>%1: zestrzel</translation>
    </message>
    <message>
        <source>%1: send to the mothership</source>
        <translation>%1: odeślij na statek matkę</translation>
    </message>
    <message>
        <source>%1: move to %2</source>
        <translation>%1: przesuń na %2</translation>
    </message>
    <message>
        <source>%1: take out of play</source>
        <translation>%1: wycofaj z gry</translation>
    </message>
    <message>
        <source>%1: keep from spawning</source>
        <translation>%1: nie wystawiaj</translation>
    </message>
    <message numerus="yes">
        <source>Advance research %n spaces</source>
        <translation>
            <numerusform>Pokonaj %n pole badań</numerusform>
            <numerusform>Pokonaj %n pola badań</numerusform>
            <numerusform>Pokonaj %n pól badań</numerusform>
        </translation>
    </message>
    <message>
        <source>Every room: value +1</source>
        <translation>+1 do wszystkich pomieszczeń</translation>
    </message>
    <message>
        <source>%1: value +1</source>
        <translation>%1 +1</translation>
    </message>
    <message>
        <source>Strengthen the next fighters</source>
        <translation>Wzmocnij najbliższy atak myśliwców</translation>
    </message>
    <message>
        <source>Gain %1 energy</source>
        <translation>Zyskaj %1 energii</translation>
    </message>
    <message numerus="yes">
        <source>Dig %n spaces for free</source>
        <translation>
            <numerusform>Wydrąż za darmo %n pole</numerusform>
            <numerusform>Wydrąż za darmo %n pola</numerusform>
            <numerusform>Wydrąż za darmo %n pól</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: repair with token %2</source>
        <translation>%1: napraw żetonem %2</translation>
    </message>
    <message>
        <source>Put the token on %1</source>
        <translation>Połóż żeton na %1</translation>
    </message>
    <message>
        <source>%1: replace with the orange ship</source>
        <translation>%1: zastąp pomarańczowym</translation>
    </message>
    <message>
        <source>Resolve %1 (%2)</source>
        <translation>Rozpatrz %1 (%2)</translation>
    </message>
    <message>
        <source>together with %1</source>
        <translation>razem z %1</translation>
    </message>
    <message>
        <source>first effect: %1</source>
        <translation>pierwszy efekt: %1</translation>
    </message>
    <message numerus="yes">
        <source>stop after %n spaces</source>
        <translation>
            <numerusform>najwyżej %n pole</numerusform>
            <numerusform>najwyżej %n pola</numerusform>
            <numerusform>najwyżej %n pól</numerusform>
        </translation>
    </message>
    <message>
        <source>aim at red explosions</source>
        <translation>cel: czerwone eksplozje</translation>
    </message>
    <message>
        <source>also the ship on %1 (%2)</source>
        <translation>także statek na %1 (%2)</translation>
    </message>
    <message>
        <source>robot on %1</source>
        <translation>robot na %1</translation>
    </message>
    <message>
        <source>no robot</source>
        <translation>bez robota</translation>
    </message>
    <message>
        <source>orange: %1</source>
        <translation>pomarańczowy: %1</translation>
    </message>
    <message>
        <source>purple: %1</source>
        <comment>one ship</comment>
        <translation>różowy: %1</translation>
    </message>
    <message>
        <source>purple: %1</source>
        <comment>several ships</comment>
        <translation>różowe: %1</translation>
    </message>
    <message>
        <source>white: %1</source>
        <comment>one ship</comment>
        <translation>biały: %1</translation>
    </message>
    <message>
        <source>white: %1</source>
        <comment>several ships</comment>
        <translation>białe: %1</translation>
    </message>
    <message>
        <source>No ship spawns</source>
        <translation>Bez wystawiania statków</translation>
    </message>
    <message>
        <source>Token %1</source>
        <translation>Żeton %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Kolumna %1</translation>
    </message>
    <message>
        <source>Token %1 (column %2)</source>
        <translation>Żeton %1 (kolumna %2)</translation>
    </message>
    <message>
        <source>Turn up a token. What does it show?</source>
        <translation>Odkryj żeton. Co pokazuje?</translation>
    </message>
    <message>
        <source>Draw a token for column %1. What does it show?</source>
        <translation>Wylosuj żeton dla kolumny %1. Co pokazuje?</translation>
    </message>
    <message>
        <source>Draw a column for the orange ship. Which is it?</source>
        <translation>Wylosuj kolumnę dla pomarańczowego statku. Która to?</translation>
    </message>
    <message>
        <source>Which explosion does the token cover?</source>
        <translation>Którą eksplozję zakrywa żeton?</translation>
    </message>
    <message>
        <source>Which ship does the orange one replace?</source>
        <translation>Czyje miejsce zajmuje pomarańczowy statek?</translation>
    </message>
    <message>
        <source>Roll %1</source>
        <translation>Rzut %1</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Drąż</translation>
    </message>
    <message>
        <source>Skip the die on %1</source>
        <translation>Pomiń kość na %1</translation>
    </message>
    <message>
        <source>Scrap the robot on %1</source>
        <translation>Usuń robota z %1</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Zakończ rundę</translation>
    </message>
    <message>
        <source>Set a die</source>
        <translation>Ustaw kość</translation>
    </message>
    <message>
        <source>Raise a die</source>
        <translation>Zwiększ wartość kości</translation>
    </message>
    <message>
        <source>Make a robot ready</source>
        <translation>Przywróć robotowi gotowość</translation>
    </message>
    <message>
        <source>Transfer a die</source>
        <translation>Przenieś kość</translation>
    </message>
    <message>
        <source>Build a robot</source>
        <translation>Zbuduj robota</translation>
    </message>
    <message>
        <source>Shoot down a ship</source>
        <translation>Zestrzel statek</translation>
    </message>
    <message>
        <source>Send a ship back</source>
        <translation>Odeślij statek</translation>
    </message>
    <message>
        <source>Move a ship</source>
        <translation>Przesuń statek</translation>
    </message>
    <message>
        <source>Hold a ship back</source>
        <translation>Zatrzymaj statek</translation>
    </message>
    <message>
        <source>Advance research</source>
        <translation>Przesuń badania</translation>
    </message>
    <message>
        <source>Strengthen rooms</source>
        <translation>Wzmocnij pomieszczenia</translation>
    </message>
    <message>
        <source>Strengthen fighters</source>
        <translation>Wzmocnij myśliwce</translation>
    </message>
    <message>
        <source>Gain energy</source>
        <translation>Zyskaj energię</translation>
    </message>
    <message>
        <source>Dig for free</source>
        <translation>Drąż za darmo</translation>
    </message>
    <message>
        <source>Repair the base</source>
        <translation>Napraw bazę</translation>
    </message>
    <message>
        <source>Cover an explosion</source>
        <translation>Zakryj eksplozję</translation>
    </message>
    <message>
        <source>Replace a ship</source>
        <translation>Zastąp statek</translation>
    </message>
    <message>
        <source>Set a white die to 6, and roll the rest</source>
        <translation>Ustaw białą kość na 6 i rzuć pozostałymi</translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>Przerzuć %n kość</numerusform>
            <numerusform>Przerzuć %n kości</numerusform>
            <numerusform>Przerzuć %n kości</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Roll %n dice</source>
        <translation>
            <numerusform>Rzuć %n kością</numerusform>
            <numerusform>Rzuć %n kośćmi</numerusform>
            <numerusform>Rzuć %n kośćmi</numerusform>
        </translation>
    </message>
    <message>
        <source>Place a die</source>
        <translation>Połóż kość</translation>
    </message>
    <message>
        <source>Resolve your rooms</source>
        <translation>Rozpatrz pomieszczenia</translation>
    </message>
    <message>
        <source>Choose where the ships spawn</source>
        <translation>Wybierz, gdzie wystawić statki</translation>
    </message>
    <message numerus="yes">
        <source>%n rows below the arrow</source>
        <translation>
            <numerusform>%n rząd pod strzałką</numerusform>
            <numerusform>%n rzędy pod strzałką</numerusform>
            <numerusform>%n rzędów pod strzałką</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows below the mothership icon</source>
        <translation>
            <numerusform>%n rząd pod ikoną statku matki</numerusform>
            <numerusform>%n rzędy pod ikoną statku matki</numerusform>
            <numerusform>%n rzędów pod ikoną statku matki</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows below explosion %1</source>
        <translation>
            <numerusform>%n rząd pod eksplozją %1</numerusform>
            <numerusform>%n rzędy pod eksplozją %1</numerusform>
            <numerusform>%n rzędów pod eksplozją %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows below the teleport</source>
        <translation>
            <numerusform>%n rząd pod teleportem</numerusform>
            <numerusform>%n rzędy pod teleportem</numerusform>
            <numerusform>%n rzędów pod teleportem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows above the arrow</source>
        <translation>
            <numerusform>%n rząd nad strzałką</numerusform>
            <numerusform>%n rzędy nad strzałką</numerusform>
            <numerusform>%n rzędów nad strzałką</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows above the mothership icon</source>
        <translation>
            <numerusform>%n rząd nad ikoną statku matki</numerusform>
            <numerusform>%n rzędy nad ikoną statku matki</numerusform>
            <numerusform>%n rzędów nad ikoną statku matki</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows above explosion %1</source>
        <translation>
            <numerusform>%n rząd nad eksplozją %1</numerusform>
            <numerusform>%n rzędy nad eksplozją %1</numerusform>
            <numerusform>%n rzędów nad eksplozją %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows above the teleport</source>
        <translation>
            <numerusform>%n rząd nad teleportem</numerusform>
            <numerusform>%n rzędy nad teleportem</numerusform>
            <numerusform>%n rzędów nad teleportem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows above the city</source>
        <translation>
            <numerusform>%n rząd nad miastem</numerusform>
            <numerusform>%n rzędy nad miastem</numerusform>
            <numerusform>%n rzędów nad miastem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows below the drop point</source>
        <translation>
            <numerusform>%n rząd pod miejscem startowym</numerusform>
            <numerusform>%n rzędy pod miejscem startowym</numerusform>
            <numerusform>%n rzędów pod miejscem startowym</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, no. %2 from the top</source>
        <translation>%1, %2. od góry</translation>
    </message>
    <message>
        <source>%1, the upper one</source>
        <translation>%1, wyższe pole</translation>
    </message>
    <message>
        <source>%1, the lower one</source>
        <translation>%1, niższe pole</translation>
    </message>
    <message>
        <source>exhausted robot showing %1</source>
        <translation>wyczerpany robot o wartości %1</translation>
    </message>
    <message>
        <source>ready robot showing %1</source>
        <translation>gotowy robot o wartości %1</translation>
    </message>
    <message>
        <source>%1 (the dig die)</source>
        <translation>%1 (kość drążenia)</translation>
    </message>
    <message>
        <source>drop point</source>
        <translation>miejsce startowe</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>rząd %1</translation>
    </message>
    <message>
        <source>the space with a token</source>
        <translation>pole z żetonem</translation>
    </message>
    <message>
        <source>column %1, %2</source>
        <translation>kolumna %1, %2</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1, rząd %2, kolumna %3</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, rząd %2</translation>
    </message>
    <message>
        <source>token %1</source>
        <translation>żeton %1</translation>
    </message>
    <message numerus="yes">
        <source>%n spaces</source>
        <translation>
            <numerusform>%n pole</numerusform>
            <numerusform>%n pola</numerusform>
            <numerusform>%n pól</numerusform>
        </translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>koszt %1</translation>
    </message>
    <message>
        <source>modifier %1</source>
        <translation>modyfikator %1</translation>
    </message>
    <message>
        <source>excavator</source>
        <translation>maszyna drążąca</translation>
    </message>
    <message>
        <source>not excavated</source>
        <translation>pole niewydrążone</translation>
    </message>
    <message>
        <source>ship down %1</source>
        <translation>statek o %1 w dół</translation>
    </message>
    <message>
        <source>ships down %1</source>
        <translation>statki o %1 w dół</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 z %2 na %3</translation>
    </message>
    <message numerus="yes">
        <source>+%n white ships</source>
        <translation>
            <numerusform>+%n biały statek</numerusform>
            <numerusform>+%n białe statki</numerusform>
            <numerusform>+%n białych statków</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pips to share out</source>
        <translation>
            <numerusform>%n oczko do rozdzielenia</numerusform>
            <numerusform>%n oczka do rozdzielenia</numerusform>
            <numerusform>%n oczek do rozdzielenia</numerusform>
        </translation>
    </message>
    <message>
        <source>robot %1 on %2</source>
        <translation>robot %1 na %2</translation>
    </message>
    <message>
        <source>robot buried</source>
        <translation>robot zasypany</translation>
    </message>
    <message>
        <source>energy %1 → %2 (%3 lost)</source>
        <translation>energia %1 → %2 (przepada %3)</translation>
    </message>
    <message>
        <source>energy %1</source>
        <translation>energia %1</translation>
    </message>
    <message>
        <source>energy %1 → %2</source>
        <translation>energia %1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>%n ships shot down</source>
        <translation>
            <numerusform>%n statek zestrzelony</numerusform>
            <numerusform>%n statki zestrzelone</numerusform>
            <numerusform>%n statków zestrzelonych</numerusform>
        </translation>
    </message>
    <message>
        <source>no ship shot down</source>
        <translation>bez zestrzeleń</translation>
    </message>
    <message>
        <source>research unchanged</source>
        <translation>badania bez zmian</translation>
    </message>
    <message>
        <source>research %1</source>
        <translation>badania %1</translation>
    </message>
    <message numerus="yes">
        <source>dug %n spaces</source>
        <translation>
            <numerusform>wydrążono %n pole</numerusform>
            <numerusform>wydrążono %n pola</numerusform>
            <numerusform>wydrążono %n pól</numerusform>
        </translation>
    </message>
    <message>
        <source>damage %1 → %2</source>
        <translation>obrażenia %1 → %2</translation>
    </message>
    <message>
        <source>game won</source>
        <translation>wygrana</translation>
    </message>
    <message>
        <source>game lost</source>
        <translation>przegrana</translation>
    </message>
    <message>
        <source>mothership down</source>
        <translation>statek matka w dół</translation>
    </message>
    <message>
        <source>Rolled %1</source>
        <translation>Rzut %1</translation>
    </message>
    <message>
        <source>Skipped the die on %1</source>
        <translation>Pominięto kość na %1</translation>
    </message>
    <message>
        <source>Scrapped the robot on %1</source>
        <translation>Usunięto robota z %1</translation>
    </message>
    <message>
        <source>Mothership down a row</source>
        <translation>Statek matka o rząd w dół</translation>
    </message>
    <message>
        <source>Mothership: %1</source>
        <translation>Statek matka: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Poprawka: %1</translation>
    </message>
    <message>
        <source>None</source>
        <comment>ability or scenario</comment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Posiłki</translation>
    </message>
    <message>
        <source>Satellites</source>
        <translation>Satelity</translation>
    </message>
    <message>
        <source>Evacuation</source>
        <translation>Ewakuacja</translation>
    </message>
    <message>
        <source>Battle for the Sky</source>
        <translation>Bitwa o niebo</translation>
    </message>
    <message>
        <source>Dangerous Research</source>
        <translation>Niebezpieczne badania</translation>
    </message>
    <message>
        <source>Reactor Leak</source>
        <translation>Wyciek z reaktora</translation>
    </message>
    <message>
        <source>Repairing the Base</source>
        <translation>Naprawa bazy</translation>
    </message>
    <message>
        <source>Command Ship</source>
        <translation>Statek dowodzenia</translation>
    </message>
    <message>
        <source>Contamination</source>
        <translation>Skażenie</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Burza</translation>
    </message>
    <message>
        <source>Kamikaze Ships</source>
        <translation>Statki kamikadze</translation>
    </message>
    <message>
        <source>Saboteur</source>
        <translation>Sabotażysta</translation>
    </message>
    <message>
        <source>The Final Battle</source>
        <translation>Ostateczna bitwa</translation>
    </message>
    <message>
        <source>%1 (promoted)</source>
        <translation>%1 (po awansie)</translation>
    </message>
    <message>
        <source>Energy room</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Research room</source>
        <translation>Laboratorium</translation>
    </message>
    <message>
        <source>Fighter room</source>
        <translation>Hangar</translation>
    </message>
    <message>
        <source>Robot room</source>
        <translation>Warsztat</translation>
    </message>
    <message>
        <source>Command room</source>
        <translation>Centrum dowodzenia</translation>
    </message>
    <message>
        <source>Grey %1</source>
        <translation>Szara %1</translation>
    </message>
    <message>
        <source>White %1</source>
        <translation>Biała %1</translation>
    </message>
    <message>
        <source>Die %1</source>
        <translation>Kość %1</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Skopiowana %1</translation>
    </message>
    <message>
        <source>Robot %1</source>
        <translation>Robot %1</translation>
    </message>
    <message>
        <source>Grey die</source>
        <translation>Szara kość</translation>
    </message>
    <message>
        <source>White die</source>
        <translation>Biała kość</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Kość</translation>
    </message>
    <message>
        <source>Copying die</source>
        <translation>Kość kopiująca</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Purple ship</source>
        <translation>Różowy statek</translation>
    </message>
    <message>
        <source>White ship</source>
        <translation>Biały statek</translation>
    </message>
    <message>
        <source>Orange ship</source>
        <translation>Pomarańczowy statek</translation>
    </message>
    <message>
        <source>Roll</source>
        <comment>the phase</comment>
        <translation>Rzut</translation>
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
        <source>Scenario</source>
        <translation>Scenariusz</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Koniec partii</translation>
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
        <source>Lost to damage</source>
        <translation>Przegrana (obrażenia)</translation>
    </message>
    <message>
        <source>Lost to the mothership</source>
        <translation>Przegrana (statek matka)</translation>
    </message>
    <message>
        <source>Robots take the die&apos;s value</source>
        <translation>Robot o wartości kości</translation>
    </message>
    <message>
        <source>The mothership clears its drop points</source>
        <translation>Statek matka czyści miejsca startowe</translation>
    </message>
    <message>
        <source>Log rolls and placements</source>
        <translation>Zapisuj rzuty i ruchy</translation>
    </message>
    <message>
        <source>Log placements only</source>
        <translation>Zapisuj tylko ruchy</translation>
    </message>
    <message>
        <source>The app rolls</source>
        <translation>Rzuca aplikacja</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Obrażenia</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Badania</translation>
    </message>
    <message>
        <source>Mothership</source>
        <translation>Statek matka</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>Out of play</source>
        <translation>Poza grą</translation>
    </message>
    <message>
        <source>Beside the board</source>
        <translation>Obok planszy</translation>
    </message>
    <message>
        <source>Turned up for this round</source>
        <translation>Odkryty na tę rundę</translation>
    </message>
    <message>
        <source>In the sky</source>
        <translation>Na niebie</translation>
    </message>
    <message>
        <source>In the base</source>
        <translation>W bazie</translation>
    </message>
    <message>
        <source>On the city</source>
        <translation>Na mieście</translation>
    </message>
    <message>
        <source>On the mothership</source>
        <translation>Na statku matce</translation>
    </message>
    <message>
        <source>On the damage track</source>
        <translation>Na torze obrażeń</translation>
    </message>
    <message>
        <source>Blank space</source>
        <translation>Puste pole</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Strzałka w lewo</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Strzałka w prawo</translation>
    </message>
    <message>
        <source>Mothership icon</source>
        <translation>Ikona statku matki</translation>
    </message>
    <message>
        <source>Explosion %1</source>
        <translation>Eksplozja %1</translation>
    </message>
    <message>
        <source>Red explosion %1</source>
        <translation>Czerwona eksplozja %1</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Pustka</translation>
    </message>
    <message>
        <source>No action</source>
        <translation>Brak akcji</translation>
    </message>
    <message numerus="yes">
        <source>%n white ships</source>
        <translation>
            <numerusform>%n biały statek</numerusform>
            <numerusform>%n białe statki</numerusform>
            <numerusform>%n białych statków</numerusform>
        </translation>
    </message>
    <message>
        <source>Excavator back %1</source>
        <translation>Maszyna drążąca o %1 wstecz</translation>
    </message>
    <message>
        <source>Research back %1</source>
        <translation>Badania o %1 wstecz</translation>
    </message>
    <message>
        <source>1 damage</source>
        <translation>1 obrażenie</translation>
    </message>
    <message>
        <source>Skull: the game is lost</source>
        <translation>Czaszka, czyli przegrana</translation>
    </message>
    <message>
        <source>All ships down %1</source>
        <translation>Wszystkie statki o %1 w dół</translation>
    </message>
    <message>
        <source>satellite</source>
        <translation>satelita</translation>
    </message>
    <message>
        <source>threat %1</source>
        <translation>zagrożenie %1</translation>
    </message>
    <message numerus="yes">
        <source>%n house rules</source>
        <translation>
            <numerusform>%n zasada domowa</numerusform>
            <numerusform>%n zasady domowe</numerusform>
            <numerusform>%n zasad domowych</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>%1: in its place (%2).</source>
        <translation>%1 zajmuje jego miejsce (%2).</translation>
    </message>
    <message>
        <source>%1: leave one on the mothership this round.</source>
        <translation>%1 zostaje w tej rundzie na statku matce.</translation>
    </message>
    <message>
        <source>Mothership: down 1 row, with the ships on its drop points.</source>
        <translation>Opuść statek matkę o rząd, razem ze statkami na miejscach startowych.</translation>
    </message>
    <message>
        <source>Mothership: down 1 row.</source>
        <translation>Opuść statek matkę o rząd.</translation>
    </message>
    <message>
        <source>That row&apos;s action does not apply.</source>
        <translation>Akcja z tego rzędu nie działa.</translation>
    </message>
    <message>
        <source>That row has no action.</source>
        <translation>W tym rzędzie nie ma akcji.</translation>
    </message>
    <message>
        <source>That row&apos;s action: %1.</source>
        <translation>Akcja tego rzędu: %1.</translation>
    </message>
    <message>
        <source>Every ship: down %1.</source>
        <translation>Przesuń każdy statek o %1 w dół.</translation>
    </message>
    <message>
        <source>They trigger nothing where they stop.</source>
        <translation>Symbole na polach, na których staną, nie działają.</translation>
    </message>
    <message numerus="yes">
        <source>Share out %n pips among your other dice.</source>
        <translation>
            <numerusform>Rozdziel %n oczko między pozostałe kości.</numerusform>
            <numerusform>Rozdziel %n oczka między pozostałe kości.</numerusform>
            <numerusform>Rozdziel %n oczek między pozostałe kości.</numerusform>
        </translation>
    </message>
    <message>
        <source>The fighters shoot nothing down.</source>
        <translation>Myśliwce niczego nie zestrzeliwują.</translation>
    </message>
    <message>
        <source>%1: used for this game.</source>
        <translation>%1 nie pomoże już w tej partii.</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Artyleria</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunel</translation>
    </message>
    <message>
        <source>%1 in hand</source>
        <translation>%1 w ręce</translation>
    </message>
    <message>
        <source>on space %1 of the damage track</source>
        <translation>na polu %1 toru obrażeń</translation>
    </message>
    <message>
        <source>in the sky, on %1</source>
        <translation>na niebie, na %1</translation>
    </message>
    <message>
        <source>in the base, on %1</source>
        <translation>w bazie, na %1</translation>
    </message>
    <message>
        <source>The research is complete. You win!</source>
        <translation>Badania ukończone. Wygrywasz!</translation>
    </message>
    <message>
        <source>The base is destroyed. The game is lost.</source>
        <translation>Baza została zniszczona. To przegrana.</translation>
    </message>
    <message>
        <source>The mothership has reached the skull. The game is lost.</source>
        <translation>Statek matka dotarł do czaszki. To przegrana.</translation>
    </message>
    <message>
        <source>If you place the grey %1 on %2</source>
        <translation>Jeśli położysz szarą %1 na %2</translation>
    </message>
    <message>
        <source>If you place the white %1 on %2</source>
        <translation>Jeśli położysz białą %1 na %2</translation>
    </message>
    <message>
        <source>If you place a %1 on %2</source>
        <translation>Jeśli położysz %1 na %2</translation>
    </message>
    <message>
        <source>If you resolve the room on %1</source>
        <translation>Jeśli rozpatrzysz pomieszczenie na %1</translation>
    </message>
    <message>
        <source>If you dig</source>
        <translation>Jeśli użyjesz kości drążenia</translation>
    </message>
    <message>
        <source>If you end the round</source>
        <translation>Jeśli zakończysz rundę</translation>
    </message>
    <message>
        <source>%1: value %2, free.</source>
        <translation>%1 ma wartość %2 i działa za darmo.</translation>
    </message>
    <message>
        <source>%1: value %2, for %3 energy.</source>
        <translation>%1 ma wartość %2 i kosztuje %3 energii.</translation>
    </message>
    <message numerus="yes">
        <source>Enough for %n spaces.</source>
        <translation>
            <numerusform>Wystarczy na %n pole.</numerusform>
            <numerusform>Wystarczy na %n pola.</numerusform>
            <numerusform>Wystarczy na %n pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not enough: the next space costs %1.</source>
        <translation>To za mało: następne pole kosztuje %1.</translation>
    </message>
    <message>
        <source>This room is not fully excavated, so it does not work yet.</source>
        <translation>To pomieszczenie nie jest w całości wydrążone, więc jeszcze nie działa.</translation>
    </message>
    <message numerus="yes">
        <source>%1: needs %n more dice.</source>
        <translation>
            <numerusform>%1 potrzebuje jeszcze %n kości.</numerusform>
            <numerusform>%1 potrzebuje jeszcze %n kości.</numerusform>
            <numerusform>%1 potrzebuje jeszcze %n kości.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cost: %1 energy.</source>
        <translation>Kosztuje %1 energii.</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Na razie: %1</translation>
    </message>
    <message>
        <source>You have %1 energy now.</source>
        <translation>Masz teraz %1 energii.</translation>
    </message>
    <message>
        <source>The space under it has no effect.</source>
        <translation>Pole pod nią nie daje żadnego efektu.</translation>
    </message>
    <message>
        <source>Gun: ships drop 1 less.</source>
        <translation>Artyleria spowalnia statki o 1.</translation>
    </message>
    <message>
        <source>Tunnel: no effect of its own.</source>
        <translation>Tunel nie daje żadnego efektu.</translation>
    </message>
    <message>
        <source>%1: value %2.</source>
        <translation>%1 ma wartość %2.</translation>
    </message>
    <message>
        <source>This wins the game.</source>
        <translation>To daje zwycięstwo.</translation>
    </message>
    <message>
        <source>This loses the game.</source>
        <translation>To oznacza przegraną.</translation>
    </message>
    <message>
        <source>Research %1, to %2 of %3.</source>
        <translation>Badania %1, razem %2 z %3.</translation>
    </message>
    <message numerus="yes">
        <source>Digs %n spaces.</source>
        <translation>
            <numerusform>Drąży %n pole.</numerusform>
            <numerusform>Drąży %n pola.</numerusform>
            <numerusform>Drąży %n pól.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shoots down %n ships.</source>
        <translation>
            <numerusform>Zestrzeliwuje %n statek.</numerusform>
            <numerusform>Zestrzeliwuje %n statki.</numerusform>
            <numerusform>Zestrzeliwuje %n statków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Builds %n robots.</source>
        <translation>
            <numerusform>Buduje %n robota.</numerusform>
            <numerusform>Buduje %n roboty.</numerusform>
            <numerusform>Buduje %n robotów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Damage %1 → %2.</source>
        <translation>Obrażenia %1 → %2.</translation>
    </message>
    <message>
        <source>Energy %1 → %2.</source>
        <translation>Energia %1 → %2.</translation>
    </message>
    <message>
        <source>dice %1</source>
        <translation>%1 z kości</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>%1 za pomieszczenie</translation>
    </message>
    <message>
        <source>city %1</source>
        <translation>%1 za miasto</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>%1 za postać</translation>
    </message>
    <message>
        <source>scenario %1</source>
        <translation>%1 za scenariusz</translation>
    </message>
    <message>
        <source>Value %1: %2.</source>
        <translation>Wartość %1: %2.</translation>
    </message>
    <message>
        <source>Sky tiles, from the top</source>
        <translation>Płytki nieba, od góry</translation>
    </message>
    <message>
        <source>Their top research spaces read %1.</source>
        <translation>Ich górne pola badań to kolejno %1.</translation>
    </message>
    <message>
        <source>City: %1, on its damaged side.</source>
        <translation>Połóż miasto %1 uszkodzoną stroną do góry.</translation>
    </message>
    <message>
        <source>City: %1, on its normal side.</source>
        <translation>Połóż miasto %1 zwykłą stroną do góry.</translation>
    </message>
    <message>
        <source>Base: tile %1 above, tile %2 below.</source>
        <translation>Ułóż bazę z płytki %1 u góry i płytki %2 u dołu.</translation>
    </message>
    <message>
        <source>Mothership: above the sky.</source>
        <translation>Połóż statek matkę nad niebem.</translation>
    </message>
    <message numerus="yes">
        <source>Mothership: %n rows down.</source>
        <translation>
            <numerusform>Opuść statek matkę o %n rząd.</numerusform>
            <numerusform>Opuść statek matkę o %n rzędy.</numerusform>
            <numerusform>Opuść statek matkę o %n rzędów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Research: on the start.</source>
        <translation>Postaw znacznik badań na starcie.</translation>
    </message>
    <message numerus="yes">
        <source>Research: %n spaces from the start, on the %1.</source>
        <translation>
            <numerusform>Postaw znacznik badań %n pole od startu, na liczbie %1.</numerusform>
            <numerusform>Postaw znacznik badań %n pola od startu, na liczbie %1.</numerusform>
            <numerusform>Postaw znacznik badań %n pól od startu, na liczbie %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Excavator</source>
        <translation>Maszyna drążąca</translation>
    </message>
    <message>
        <source>%1 × %2: waiting on the mothership.</source>
        <translation>Na statku matce czeka: %1 × %2.</translation>
    </message>
    <message>
        <source>%1: aside, until the mothership reaches row %2.</source>
        <translation>%1 czeka z boku, aż statek matka dotrze do rzędu %2.</translation>
    </message>
    <message>
        <source>White ships in the supply</source>
        <translation>Białe statki w puli</translation>
    </message>
    <message>
        <source>In your hand</source>
        <translation>W ręce</translation>
    </message>
    <message>
        <source>Token %1, face down</source>
        <translation>Żeton %1, zakryty</translation>
    </message>
    <message>
        <source>Tokens still to come</source>
        <translation>Żetony w zapasie</translation>
    </message>
    <message>
        <source>Sky rows with a shuffled, face-down token beside them</source>
        <translation>Rzędy nieba, przy których leży losowy zakryty żeton</translation>
    </message>
    <message>
        <source>ability used</source>
        <translation>zdolność wykorzystana</translation>
    </message>
    <message>
        <source>ability unused</source>
        <translation>zdolność niewykorzystana</translation>
    </message>
    <message>
        <source>This game logs placements only, so it takes no rolls.</source>
        <translation>W tej partii zapisujesz tylko ruchy, więc rzutów się nie wpisuje.</translation>
    </message>
    <message>
        <source>Roll first: after a white die, the remaining dice are rolled again.</source>
        <translation>Po białej kości trzeba najpierw przerzucić pozostałe.</translation>
    </message>
    <message>
        <source>Roll first: the round starts with a roll.</source>
        <translation>Runda zaczyna się od rzutu kośćmi.</translation>
    </message>
    <message numerus="yes">
        <source>This is still the dice phase, with %n dice left to place.</source>
        <translation>
            <numerusform>Faza kości jeszcze trwa: do położenia została %n kość.</numerusform>
            <numerusform>Faza kości jeszcze trwa: do położenia zostały %n kości.</numerusform>
            <numerusform>Faza kości jeszcze trwa: do położenia zostało %n kości.</numerusform>
        </translation>
    </message>
    <message>
        <source>All dice are placed. Resolve your rooms, or end the round.</source>
        <translation>Wszystkie kości są już położone. Rozpatrz pomieszczenia albo zakończ rundę.</translation>
    </message>
    <message>
        <source>The waiting ships must spawn first.</source>
        <translation>Najpierw trzeba wystawić czekające statki.</translation>
    </message>
    <message>
        <source>The scenario needs an answer first. %1</source>
        <translation>Najpierw odpowiedz na pytanie scenariusza. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n grey</source>
        <translation>
            <numerusform>%n szara</numerusform>
            <numerusform>%n szare</numerusform>
            <numerusform>%n szarych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white</source>
        <translation>
            <numerusform>%n biała</numerusform>
            <numerusform>%n białe</numerusform>
            <numerusform>%n białych</numerusform>
        </translation>
    </message>
    <message>
        <source>Dice to roll: %1.</source>
        <translation>Rzucasz teraz: %1.</translation>
    </message>
    <message>
        <source>Entered: %1.</source>
        <translation>Wpisano: %1.</translation>
    </message>
    <message>
        <source>Only damaged Washington can set a die to 6.</source>
        <translation>Tylko uszkodzony Waszyngton pozwala ustawić kość na 6.</translation>
    </message>
    <message>
        <source>%1: not in this game.</source>
        <translation>%1 nie bierze udziału w tej partii.</translation>
    </message>
    <message>
        <source>Nothing in this game allows that.</source>
        <translation>Nic w tej partii na to nie pozwala.</translation>
    </message>
    <message>
        <source>%1: this ability has already been used.</source>
        <translation>%1: ta zdolność została już wykorzystana.</translation>
    </message>
    <message>
        <source>%1: this ability cannot be used in that way.</source>
        <translation>%1: tej zdolności nie można użyć w ten sposób.</translation>
    </message>
    <message>
        <source>Washington sets one die to 6 once a round, straight after the first roll.</source>
        <translation>Waszyngton pozwala ustawić jedną kość na 6 raz na rundę, zaraz po pierwszym rzucie.</translation>
    </message>
    <message>
        <source>%1: this ability cannot be used at this moment.</source>
        <translation>%1: tej zdolności nie można teraz użyć.</translation>
    </message>
    <message>
        <source>That die is not in your hand.</source>
        <translation>Nie masz w ręce takiej kości.</translation>
    </message>
    <message>
        <source>%1: no such die is in your hand.</source>
        <translation>%1: nie masz w ręce takiej kości.</translation>
    </message>
    <message>
        <source>You hold: %1.</source>
        <translation>W ręce masz: %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>Ships cannot spawn like that. Purple ones go first, each to an empty column, or else to the one whose highest ship is farthest down.</source>
        <translation>Tak nie można wystawić statków. Różowe idą pierwsze, każdy do pustej kolumny, a gdy takiej nie ma, do tej, w której najwyższy statek jest najniżej.</translation>
    </message>
    <message>
        <source>Possible here: %1.</source>
        <translation>Do wyboru masz: %1.</translation>
    </message>
    <message>
        <source>The game is over. Undo to go back into it.</source>
        <translation>Partia jest zakończona. Cofnij ruch, aby do niej wrócić.</translation>
    </message>
    <message>
        <source>In Washington, one white die of a round&apos;s first roll is set to 6, so the roll must have a white 6.</source>
        <translation>W Waszyngtonie przy pierwszym rzucie w rundzie jedną białą kość ustawia się na 6, więc w rzucie musi być biała 6.</translation>
    </message>
    <message>
        <source>That token cannot come up now: it is already out, or not in this game.</source>
        <translation>Ten żeton nie może teraz wypaść: jest już odkryty albo nie bierze udziału w tej partii.</translation>
    </message>
    <message>
        <source>No die in the base that may be copied shows that value.</source>
        <translation>Żadna kość w bazie, którą wolno skopiować, nie ma takiej wartości.</translation>
    </message>
    <message>
        <source>There is no die to resolve on %1.</source>
        <translation>Na %1 nie ma kości do rozpatrzenia.</translation>
    </message>
    <message>
        <source>There is no grey or white die on %1.</source>
        <translation>Na %1 nie ma szarej ani białej kości.</translation>
    </message>
    <message>
        <source>There is no robot on %1.</source>
        <translation>Na %1 nie ma robota.</translation>
    </message>
    <message>
        <source>There is no dig die ahead of the excavator.</source>
        <translation>Przed maszyną drążącą nie ma kości drążenia.</translation>
    </message>
    <message>
        <source>Column %1 already has its die, on %2. Each column takes only one.</source>
        <translation>Kolumna %1 ma już kość, na %2. W każdej kolumnie może leżeć tylko jedna.</translation>
    </message>
    <message>
        <source>The excavator stands on %1. A die goes behind it, or ahead of it to dig.</source>
        <translation>Na %1 stoi maszyna drążąca. Kość kładzie się za nią albo, żeby drążyć, przed nią.</translation>
    </message>
    <message>
        <source>Only one die a round may go ahead of the excavator, and this round&apos;s went on %1.</source>
        <translation>Przed maszyną drążącą można położyć tylko jedną kość na rundę, a w tej trafiła ona na %1.</translation>
    </message>
    <message numerus="yes">
        <source>That is %n spaces ahead of the excavator, and a %1 reaches only %1.</source>
        <translation>
            <numerusform>To %n pole przed maszyną drążącą, a kość o wartości %1 sięga tylko na %1.</numerusform>
            <numerusform>To %n pola przed maszyną drążącą, a kość o wartości %1 sięga tylko na %1.</numerusform>
            <numerusform>To %n pól przed maszyną drążącą, a kość o wartości %1 sięga tylko na %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A gun only slows ships as its die is placed. It has nothing to resolve.</source>
        <translation>Artyleria tylko spowalnia statki w chwili położenia kości. Nie ma tu czego rozpatrywać.</translation>
    </message>
    <message>
        <source>A tunnel has no effect to resolve.</source>
        <translation>Tunel nie ma efektu do rozpatrzenia.</translation>
    </message>
    <message>
        <source>That choice does not fit what this room does.</source>
        <translation>Ten wybór nie pasuje do działania tego pomieszczenia.</translation>
    </message>
    <message>
        <source>%1 is not excavated yet: the excavator is only on %2.</source>
        <translation>Pole %1 nie jest jeszcze wydrążone: maszyna drążąca jest dopiero na %2.</translation>
    </message>
    <message>
        <source>This room needs a die on each of its %1 spaces, and %2 is empty.</source>
        <translation>To pomieszczenie wymaga kości na każdym z %1 pól, a %2 jest puste.</translation>
    </message>
    <message>
        <source>The robot on %1 is exhausted until the next round.</source>
        <translation>Robot na %1 jest wyczerpany do następnej rundy.</translation>
    </message>
    <message>
        <source>That costs %1 energy, and you have %2.</source>
        <translation>To kosztuje %1 energii, a masz %2.</translation>
    </message>
    <message>
        <source>Only a robot room builds robots.</source>
        <translation>Roboty buduje się tylko w warsztacie.</translation>
    </message>
    <message>
        <source>This room&apos;s value is 0, which builds no robot.</source>
        <translation>To pomieszczenie ma wartość 0, więc robot nie powstanie.</translation>
    </message>
    <message numerus="yes">
        <source>You may have only %n robots. Scrap one first, which is free.</source>
        <translation>
            <numerusform>Możesz mieć tylko %n robota. Najpierw usuń go; to nic nie kosztuje.</numerusform>
            <numerusform>Możesz mieć tylko %n roboty. Najpierw usuń jednego; to nic nie kosztuje.</numerusform>
            <numerusform>Możesz mieć tylko %n robotów. Najpierw usuń jednego; to nic nie kosztuje.</numerusform>
        </translation>
    </message>
    <message>
        <source>A robot cannot stand in a command room.</source>
        <translation>Robot nie może stać w centrum dowodzenia.</translation>
    </message>
    <message>
        <source>A robot stands on %1. Scrap it to free the space.</source>
        <translation>Na %1 stoi robot. Usuń go, aby zwolnić pole.</translation>
    </message>
    <message>
        <source>There is already a die on %1.</source>
        <translation>Na %1 leży już kość.</translation>
    </message>
    <message>
        <source>That is off the track, which runs from %1 to %2.</source>
        <translation>Ta wartość wykracza poza tor, który biegnie od %1 do %2.</translation>
    </message>
    <message>
        <source>This game has no such piece left. Take one off the board first.</source>
        <translation>W tej partii nie ma już takiego wolnego elementu. Najpierw zdejmij jeden z planszy.</translation>
    </message>
    <message>
        <source>There is nothing to move there, or the piece cannot stand there.</source>
        <translation>Nie ma tam czego przesunąć albo ten element nie może tam stać.</translation>
    </message>
    <message>
        <source>No special ability.</source>
        <translation>To miasto nie ma zdolności.</translation>
    </message>
    <message>
        <source>You may have only one robot. Its room is worth 1 more.</source>
        <translation>Możesz mieć tylko jednego robota. Jego pomieszczenie ma wartość o 1 wyższą.</translation>
    </message>
    <message>
        <source>For each round&apos;s first roll, set one white die to 6 and roll only the others.</source>
        <translation>Przy pierwszym rzucie w rundzie ustaw jedną białą kość na 6 i rzuć tylko pozostałymi.</translation>
    </message>
    <message>
        <source>You may resolve several rooms of one type together, adding up their values. Both effects of a two-effect room can join in.</source>
        <translation>Możesz rozpatrzyć razem kilka pomieszczeń jednego typu, sumując ich wartości. Dotyczy to obu efektów pomieszczenia o dwóch efektach.</translation>
    </message>
    <message>
        <source>As the rooms phase begins, you may send the lowest ship to the mothership. In a tie, you choose.</source>
        <translation>Na początku fazy pomieszczeń możesz odesłać najniżej położony statek na statek matkę. Przy remisie wybór należy do ciebie.</translation>
    </message>
    <message>
        <source>Instead of using a die, you may swap it for an exhausted robot of the same value. Every robot works only once.</source>
        <translation>Zamiast użyć kości, możesz zamienić ją na wyczerpanego robota o tej samej wartości. Każdy robot działa tylko raz.</translation>
    </message>
    <message>
        <source>A dig of up to 4 spaces is free, and happens as soon as you place the die. The die stays under the excavator until the rooms phase.</source>
        <translation>Drążenie na odległość do 4 pól jest darmowe i następuje od razu po położeniu kości. Kość zostaje pod maszyną drążącą do fazy pomieszczeń.</translation>
    </message>
    <message>
        <source>Whenever you build a robot, you may raise a placed die by 1.</source>
        <translation>Gdy budujesz robota, możesz zwiększyć o 1 wartość jednej z kości w bazie.</translation>
    </message>
    <message>
        <source>The dig die may share a column with another die.</source>
        <translation>Kość drążenia może leżeć w jednej kolumnie z inną kością.</translation>
    </message>
    <message>
        <source>Fighters may also shoot down one ship on an explosion 1 higher than their value.</source>
        <translation>Myśliwce mogą dodatkowo zestrzelić jeden statek na eksplozji o 1 wyższej od ich wartości.</translation>
    </message>
    <message>
        <source>Command rooms are worth 1 more.</source>
        <translation>Centra dowodzenia mają wartość o 1 wyższą.</translation>
    </message>
    <message>
        <source>As the rooms phase begins, you may transfer a die from a gun to a room in the same column.</source>
        <translation>Na początku fazy pomieszczeń możesz przenieść kość z artylerii do pomieszczenia w tej samej kolumnie.</translation>
    </message>
    <message>
        <source>A robot showing 1 or 2 keeps its value when used.</source>
        <translation>Robot o wartości 1 lub 2 nie traci wartości po użyciu.</translation>
    </message>
    <message>
        <source>You may have only one robot, but it is ready as soon as it is built.</source>
        <translation>Możesz mieć tylko jednego robota, ale jest on gotowy od razu po zbudowaniu.</translation>
    </message>
    <message>
        <source>Once in each rooms phase, you may transfer a die showing 3 or less to a research room.</source>
        <translation>Raz w każdej fazie pomieszczeń możesz przenieść do laboratorium kość o wartości 3 lub niższej.</translation>
    </message>
    <message>
        <source>One grey die is never rolled. As you place it, it copies a grey die that is already in the base.</source>
        <translation>Jedną z szarych kości nigdy nie rzucasz. Gdy ją kładziesz, kopiuje szarą kość, która już leży w bazie.</translation>
    </message>
    <message>
        <source>Before a round&apos;s first roll, you may transfer each robot.</source>
        <translation>Przed pierwszym rzutem w rundzie możesz przenieść każdego robota.</translation>
    </message>
    <message>
        <source>The first damage of the game moves research up one space, whatever that space costs.</source>
        <translation>Pierwsze obrażenie w partii przesuwa badania o jedno pole w górę, bez względu na jego koszt.</translation>
    </message>
    <message>
        <source>A room is worth 1 more for each robot in it.</source>
        <translation>Każdy robot w pomieszczeniu zwiększa jego wartość o 1.</translation>
    </message>
    <message>
        <source>Straight after each round&apos;s first roll, you may set one die to 6.</source>
        <translation>Zaraz po pierwszym rzucie w rundzie możesz ustawić jedną kość na 6.</translation>
    </message>
    <message>
        <source>You may resolve several rooms of one type together, adding up their values and 1 more. Both effects of a two-effect room can join in.</source>
        <translation>Możesz rozpatrzyć razem kilka pomieszczeń jednego typu, sumując ich wartości i dodając 1. Dotyczy to obu efektów pomieszczenia o dwóch efektach.</translation>
    </message>
    <message>
        <source>As the rooms phase begins, you may send the lowest ship that is not on an explosion to the mothership. In a tie, you choose.</source>
        <translation>Na początku fazy pomieszczeń możesz odesłać na statek matkę najniższy ze statków, które nie stoją na eksplozji. Przy remisie wybór należy do ciebie.</translation>
    </message>
    <message>
        <source>Instead of using a die, you may swap it for an exhausted robot showing 1 more. Every robot works only once.</source>
        <translation>Zamiast użyć kości, możesz zamienić ją na wyczerpanego robota o wartości o 1 wyższej. Każdy robot działa tylko raz.</translation>
    </message>
    <message>
        <source>A dig of up to 5 spaces is free, and happens as soon as you place the die. The die stays under the excavator until the rooms phase.</source>
        <translation>Drążenie na odległość do 5 pól jest darmowe i następuje od razu po położeniu kości. Kość zostaje pod maszyną drążącą do fazy pomieszczeń.</translation>
    </message>
    <message>
        <source>Whenever you build a robot, you may raise a placed die or the other robot by 1.</source>
        <translation>Gdy budujesz robota, możesz zwiększyć o 1 wartość jednej z kości w bazie albo drugiego robota.</translation>
    </message>
    <message>
        <source>The dig die may share a column with another die, and the excavator goes 1 space past it.</source>
        <translation>Kość drążenia może leżeć w jednej kolumnie z inną kością, a maszyna drążąca jedzie o 1 pole dalej.</translation>
    </message>
    <message>
        <source>Fighters may also shoot down one ship on an explosion up to 3 higher than their value.</source>
        <translation>Myśliwce mogą dodatkowo zestrzelić jeden statek na eksplozji najwyżej o 3 wyższej od ich wartości.</translation>
    </message>
    <message>
        <source>Command rooms are worth 2 more.</source>
        <translation>Centra dowodzenia mają wartość o 2 wyższą.</translation>
    </message>
    <message>
        <source>A robot showing 3 or less keeps its value when used.</source>
        <translation>Robot o wartości 3 lub niższej nie traci wartości po użyciu.</translation>
    </message>
    <message>
        <source>Robots are ready as soon as they are built.</source>
        <translation>Roboty są gotowe od razu po zbudowaniu.</translation>
    </message>
    <message>
        <source>Once in each rooms phase, you may transfer any die to a research room.</source>
        <translation>Raz w każdej fazie pomieszczeń możesz przenieść dowolną kość do laboratorium.</translation>
    </message>
    <message>
        <source>One grey die is never rolled. As you place it, it copies any grey or white die that is already in the base.</source>
        <translation>Jedną z szarych kości nigdy nie rzucasz. Gdy ją kładziesz, kopiuje dowolną szarą lub białą kość, która już leży w bazie.</translation>
    </message>
    <message>
        <source>You may transfer a ready robot at any moment.</source>
        <translation>Gotowego robota możesz przenieść w dowolnej chwili.</translation>
    </message>
    <message>
        <source>Once a game, raise two dice by 1 each, in your hand or in the base.</source>
        <translation>Raz na partię zwiększ o 1 wartość dwóch kości, w ręce lub w bazie.</translation>
    </message>
    <message>
        <source>Once a game, shoot down one ship that is on any explosion.</source>
        <translation>Raz na partię zestrzel jeden statek stojący na dowolnej eksplozji.</translation>
    </message>
    <message>
        <source>Once a game, move research up one space that costs 3 or less.</source>
        <translation>Raz na partię pokonaj jedno pole badań o koszcie do 3.</translation>
    </message>
    <message>
        <source>Once a game, raise a robot by 1, or make a robot ready.</source>
        <translation>Raz na partię zwiększ wartość robota o 1 albo przywróć robotowi gotowość.</translation>
    </message>
    <message>
        <source>Once a game, set a die in your hand to any value.</source>
        <translation>Raz na partię ustaw jedną kość w ręce na dowolną wartość.</translation>
    </message>
    <message>
        <source>Once a game, in the rooms phase, transfer a die to another space of the same type.</source>
        <translation>Raz na partię, w fazie pomieszczeń, przenieś kość na inne pole tego samego typu.</translation>
    </message>
    <message>
        <source>Once a game, pick a type of room. It is worth 1 more for this rooms phase.</source>
        <translation>Raz na partię wybierz typ pomieszczeń. W tej fazie pomieszczeń mają one wartość o 1 wyższą.</translation>
    </message>
    <message>
        <source>Once a game, in the rooms phase, gain 1 energy. You may also dig 2 spaces for free, if the excavator does no other digging this round.</source>
        <translation>Raz na partię, w fazie pomieszczeń, zyskaj 1 energii. Możesz też za darmo wydrążyć 2 pola, jeśli to jedyne drążenie w tej rundzie.</translation>
    </message>
    <message>
        <source>Once a game, take a die that has just flown fighters, set it to the number of ships shot down (at least 1), and transfer it to a research room.</source>
        <translation>Raz na partię weź kość użytą właśnie w hangarze, ustaw ją na liczbę zestrzelonych statków (co najmniej 1) i przenieś do laboratorium.</translation>
    </message>
    <message>
        <source>Once a game, keep one waiting ship from spawning this round.</source>
        <translation>Raz na partię zatrzymaj jeden czekający statek: w tej rundzie nie zostanie wystawiony.</translation>
    </message>
    <message>
        <source>Once a game, move a ship one space up or down, to a free space. It triggers nothing.</source>
        <translation>Raz na partię przesuń statek o jedno pole w górę lub w dół, na wolne pole. Symbol na tym polu nie działa.</translation>
    </message>
    <message>
        <source>Once a game, build a ready robot showing 3.</source>
        <translation>Raz na partię zbuduj gotowego robota o wartości 3.</translation>
    </message>
    <message>
        <source>Once a game, share out up to 3 pips among your dice, in your hand or in the base.</source>
        <translation>Raz na partię rozdziel do 3 oczek między kości w ręce lub w bazie.</translation>
    </message>
    <message>
        <source>Once a game, shoot down one ship on any space of the sky.</source>
        <translation>Raz na partię zestrzel jeden statek na dowolnym polu nieba.</translation>
    </message>
    <message>
        <source>Once a game, move research up over spaces that cost 6 or less in all.</source>
        <translation>Raz na partię pokonaj pola badań o łącznym koszcie do 6.</translation>
    </message>
    <message>
        <source>Once a game, raise one robot by 2, raise both by 1, or make both ready.</source>
        <translation>Raz na partię zwiększ wartość jednego robota o 2, obu o 1 albo przywróć obu gotowość.</translation>
    </message>
    <message>
        <source>Once a game, set up to three dice in your hand to any values.</source>
        <translation>Raz na partię ustaw do trzech kości w ręce na dowolne wartości.</translation>
    </message>
    <message>
        <source>Once a game, make every room worth 1 more for this rooms phase.</source>
        <translation>Raz na partię zwiększ o 1 wartość wszystkich pomieszczeń w tej fazie pomieszczeń.</translation>
    </message>
    <message>
        <source>Once a game, in the rooms phase, gain 2 energy. You may also dig 4 spaces for free, if the excavator does no other digging this round.</source>
        <translation>Raz na partię, w fazie pomieszczeń, zyskaj 2 energii. Możesz też za darmo wydrążyć 4 pola, jeśli to jedyne drążenie w tej rundzie.</translation>
    </message>
    <message>
        <source>Once a game, before fighters fire, give them +3. Then set their die to the number of ships shot down (at least 1), and transfer it to a research room.</source>
        <translation>Raz na partię, zanim myśliwce zaatakują, daj im +3. Potem ustaw ich kość na liczbę zestrzelonych statków (co najmniej 1) i przenieś ją do laboratorium.</translation>
    </message>
    <message>
        <source>Once a game, take a ship off a drop point. It comes back to wait when the mothership is 2 rows lower.</source>
        <translation>Raz na partię zdejmij statek z miejsca startowego. Wróci na statek matkę, gdy ten zejdzie o 2 rzędy.</translation>
    </message>
    <message>
        <source>Once a game, move one or two ships one space the same way: up, down or sideways. They trigger nothing.</source>
        <translation>Raz na partię przesuń jeden lub dwa statki o jedno pole w tę samą stronę: w górę, w dół lub w bok. Symbole na tych polach nie działają.</translation>
    </message>
    <message>
        <source>Once a game, build a ready robot showing 4.</source>
        <translation>Raz na partię zbuduj gotowego robota o wartości 4.</translation>
    </message>
    <message>
        <source>For six rounds you play without one grey die, and start each round by turning up a token. Once your four dice are placed, the ships in the column that has no die drop by the token&apos;s number, and trigger their spaces.</source>
        <translation>Przez sześć rund grasz bez jednej szarej kości, a każdą z nich zaczynasz od odkrycia żetonu. Po położeniu czterech kości statki w kolumnie bez kości schodzą o liczbę z żetonu, a symbole na ich polach działają jak zwykle.</translation>
    </message>
    <message>
        <source>Each column has a satellite, as many rows above the city as its token shows. A ship that drops onto or through one destroys it and sets research back 1; the space under it does nothing. Skip the bottom sky row&apos;s research space.</source>
        <translation>W każdej kolumnie jest satelita, tyle rzędów nad miastem, ile wskazuje jego żeton. Statek, który na niego trafi lub przez niego przeleci, niszczy go i cofa badania o 1; pole pod satelitą nie działa. Pomiń pole badań przy najniższym rzędzie nieba.</translation>
    </message>
    <message>
        <source>One token starts on the city, and another joins it whenever the mothership reaches row 1, 3, 5, 7 or 9. A die placed on a gun removes the token of its own value. When the city is hit, each token there is discarded for 1 more damage.</source>
        <translation>Jeden żeton leży na mieście od początku, a kolejne dochodzą, gdy statek matka dociera do rzędów 1, 3, 5, 7 i 9. Kość położona na artylerii usuwa żeton o swojej wartości. Gdy statek uderzy w miasto, odrzuć wszystkie leżące tam żetony: każdy to 1 dodatkowe obrażenie.</translation>
    </message>
    <message>
        <source>The orange ship and one white ship start the game waiting on the mothership. The orange ship counts as purple.</source>
        <translation>Pomarańczowy statek i jeden biały od początku czekają na statku matce. Pomarańczowy liczy się jak różowy.</translation>
    </message>
    <message>
        <source>Moving research more than one space at once costs 1 damage. You may always stop short.</source>
        <translation>Przesunięcie badań o więcej niż jedno pole naraz kosztuje 1 obrażenie. Zawsze możesz zatrzymać się wcześniej.</translation>
    </message>
    <message>
        <source>After a round in which energy went up, a token goes on the damage track, starting from its far end. After any other round, the latest token comes off. You lose if the damage marker meets a token.</source>
        <translation>Po rundzie, w której wzrosła energia, połóż żeton na torze obrażeń, zaczynając od jego końca. Po każdej innej rundzie zdejmij ostatnio położony. Przegrywasz, gdy znacznik obrażeń spotka się z żetonem.</translation>
    </message>
    <message>
        <source>You start with 4 damage and tokens 3 to 6. A die on an excavated tunnel may leave a token there, no higher than itself, to repair 1 damage. Each tunnel takes only one token.</source>
        <translation>Zaczynasz z 4 obrażeniami i żetonami od 3 do 6. Kość w wydrążonym tunelu może zostawić tam żeton nie wyższy od swojej wartości i usunąć 1 obrażenie. W każdym tunelu mieści się tylko jeden żeton.</translation>
    </message>
    <message>
        <source>The orange ship replaces a random purple one, and spawns first. After the mothership&apos;s action, the action of the orange ship&apos;s row applies too; if there is none, or the skull, it drops 2 and triggers nothing. On a drop point it is idle.</source>
        <translation>Pomarańczowy statek zastępuje losowy różowy i jest wystawiany jako pierwszy. Po akcji statku matki działa też akcja z rzędu pomarańczowego statku; jeśli jej nie ma albo jest to czaszka, schodzi on o 2, a symbole nie działają. Na miejscu startowym nic nie robi.</translation>
    </message>
    <message>
        <source>The space under each round&apos;s first die takes a token and is contaminated. When all six are out, the lowest face-up token moves, and turns face down. Placing a die on a contaminated space costs 1 damage.</source>
        <translation>Pole pod pierwszą kością w każdej rundzie dostaje żeton i zostaje skażone. Gdy leży już wszystkie sześć, przenieś tam najniższy odkryty żeton i zakryj go. Położenie kości na skażonym polu kosztuje 1 obrażenie.</translation>
    </message>
    <message>
        <source>In each column, a token covers the explosion with the lowest number, making it blank. A ship that leaves or passes it sends the token to the mothership. When a ship is shot down, its column&apos;s token, or one from the mothership, covers that explosion.</source>
        <translation>W każdej kolumnie żeton zakrywa eksplozję o najniższej liczbie i czyni ją pustym polem. Statek, który opuszcza lub mija takie pole, odsyła żeton na statek matkę. Po zestrzeleniu statku jego eksplozję zakrywa żeton z tej kolumny albo ze statku matki.</translation>
    </message>
    <message>
        <source>The orange ship replaces a random purple one, and does 2 damage when it hits the city. It spawns first, by taking the place of the lowest purple ship in the sky, which then spawns as usual.</source>
        <translation>Pomarańczowy statek zastępuje losowy różowy, a uderzając w miasto, zadaje 2 obrażenia. Jest wystawiany jako pierwszy: zajmuje miejsce najniższego różowego statku na niebie, a ten zostaje wystawiony jak zwykle.</translation>
    </message>
    <message>
        <source>After each dice phase, turn up a token: it names the sabotaged column. Dice there count 1 less, and cannot be raised or transferred. A gun there lets its ships drop 1 more, and a dig die with no pips to spare digs 1 less. With one token left, shuffle all five.</source>
        <translation>Po każdej fazie kości odkryj żeton: wskazuje on kolumnę objętą sabotażem. Kości w niej liczą się o 1 mniej i nie można ich zwiększać ani przenosić. Jeśli kość leży tam na artylerii, statki schodzą jeszcze o 1, a kość drążenia bez zapasu oczek drąży o 1 pole mniej. Gdy zostanie jeden żeton, potasuj wszystkie pięć.</translation>
    </message>
    <message>
        <source>The satellite tile adds two rows and two research spaces at the top of the sky. The four white ships and the orange one start in its first row. The orange ship counts as white.</source>
        <translation>Płytka satelity dodaje na górze nieba dwa rzędy i dwa pola badań. Cztery białe statki i pomarańczowy zaczynają w jej pierwszym rzędzie. Pomarańczowy liczy się jak biały.</translation>
    </message>
    <message>
        <source>Share out the room&apos;s value among your other dice in the base, raising none above 6. No ships move. Robots and the dig die cannot be raised.</source>
        <translation>Rozdziel wartość pomieszczenia między pozostałe kości w bazie, najwyżej do 6 na każdej. Statki się nie ruszają. Robotów ani kości drążenia nie można zwiększać.</translation>
    </message>
    <message>
        <source>A new robot shows the sum of the dice in the robot room, with no modifier or bonus.</source>
        <translation>Nowy robot ma wartość równą sumie kości w warsztacie, bez modyfikatora i premii.</translation>
    </message>
    <message>
        <source>When the mothership moves, ships on its drop points go back to wait instead of moving with it.</source>
        <translation>Gdy statek matka się przesuwa, statki z miejsc startowych wracają na niego i czekają, zamiast schodzić razem z nim.</translation>
    </message>
    <message>
        <source>You roll real dice, and enter each roll and each placement.</source>
        <translation>Rzucasz prawdziwymi kośćmi i wpisujesz każdy rzut oraz każdą położoną kość.</translation>
    </message>
    <message>
        <source>You roll real dice, and enter only what you place, and where.</source>
        <translation>Rzucasz prawdziwymi kośćmi i wpisujesz tylko, co i gdzie kładziesz.</translation>
    </message>
    <message>
        <source>Skylog rolls the dice, so you need no board at all.</source>
        <translation>Kośćmi rzuca Skylog, więc plansza w ogóle nie jest potrzebna.</translation>
    </message>
    <message>
        <source>%1: down %2, onto explosion %3.</source>
        <translation>%1 schodzi o %2, na eksplozję %3.</translation>
    </message>
    <message>
        <source>%1: down %2, onto red explosion %3.</source>
        <translation>%1 schodzi o %2, na czerwoną eksplozję %3.</translation>
    </message>
    <message>
        <source>%1: down %2 (%3).</source>
        <translation>%1 schodzi o %2 (%3).</translation>
    </message>
    <message>
        <source>%1: down %2, onto the mothership icon.</source>
        <translation>%1 schodzi o %2, na ikonę statku matki.</translation>
    </message>
    <message>
        <source>%1: down %2, then through the teleport to column %3.</source>
        <translation>%1 schodzi o %2 i teleportuje się do kolumny %3.</translation>
    </message>
    <message>
        <source>It jumps to the matching icon on the same tile.</source>
        <translation>Przeskakuje na taką samą ikonę na tej płytce.</translation>
    </message>
    <message>
        <source>%1: down %2, then left along the arrow.</source>
        <translation>%1 schodzi o %2 i skręca za strzałką w lewo.</translation>
    </message>
    <message>
        <source>%1: down %2, then right along the arrow.</source>
        <translation>%1 schodzi o %2 i skręca za strzałką w prawo.</translation>
    </message>
    <message>
        <source>Where it stops: %1.</source>
        <translation>Zatrzymuje się tutaj: %1.</translation>
    </message>
    <message>
        <source>Token in column %1</source>
        <translation>Żeton w kolumnie %1</translation>
    </message>
    <message>
        <source>A token from the mothership</source>
        <translation>Żeton ze statku matki</translation>
    </message>
    <message>
        <source>The new token</source>
        <translation>Nowy żeton</translation>
    </message>
    <message>
        <source>Ship in column %1</source>
        <translation>Statek w kolumnie %1</translation>
    </message>
    <message>
        <source>Top ship in column %1</source>
        <translation>Górny statek w kolumnie %1</translation>
    </message>
    <message>
        <source>Bottom ship in column %1</source>
        <translation>Dolny statek w kolumnie %1</translation>
    </message>
    <message>
        <source>Middle ship in column %1</source>
        <translation>Środkowy statek w kolumnie %1</translation>
    </message>
    <message>
        <source>Ship no. %1 from the top in column %2</source>
        <translation>%1. statek od góry w kolumnie %2</translation>
    </message>
    <message>
        <source>The gun slows it by 1.</source>
        <translation>Artyleria spowalnia go o 1.</translation>
    </message>
    <message>
        <source>Ship (%1)</source>
        <translation>Statek (%1)</translation>
    </message>
    <message>
        <source>It triggers nothing there.</source>
        <translation>Symbol na tym polu nie działa.</translation>
    </message>
    <message>
        <source>%1: one space left.</source>
        <translation>%1 przesuwa się o pole w lewo.</translation>
    </message>
    <message>
        <source>%1: one space right.</source>
        <translation>%1 przesuwa się o pole w prawo.</translation>
    </message>
    <message>
        <source>%1: one space up.</source>
        <translation>%1 przesuwa się o pole w górę.</translation>
    </message>
    <message>
        <source>%1: one space down.</source>
        <translation>%1 przesuwa się o pole w dół.</translation>
    </message>
    <message>
        <source>%1: hits the city. Put it on the mothership.</source>
        <translation>%1 uderza w miasto. Połóż go na statku matce.</translation>
    </message>
    <message>
        <source>A white ship waits there too; it does not leave play.</source>
        <translation>Biały statek też tam czeka; nie wraca do puli.</translation>
    </message>
    <message>
        <source>Shot down (%1): put it on the mothership.</source>
        <translation>Odłóż zestrzelony statek (%1) na statek matkę.</translation>
    </message>
    <message>
        <source>Shot down (%1): back to the supply.</source>
        <translation>Odłóż zestrzelony statek (%1) do puli.</translation>
    </message>
    <message>
        <source>Ship on the drop point of column %1: put it on the mothership.</source>
        <translation>Przenieś statek z miejsca startowego w kolumnie %1 na statek matkę.</translation>
    </message>
    <message>
        <source>Ship (%1): put it on the mothership.</source>
        <translation>Przenieś statek (%1) na statek matkę.</translation>
    </message>
    <message>
        <source>Ship (%1): set it aside.</source>
        <translation>Odłóż statek (%1) na bok.</translation>
    </message>
    <message>
        <source>It comes back when the mothership is 2 rows lower.</source>
        <translation>Wróci, gdy statek matka zejdzie o 2 rzędy.</translation>
    </message>
    <message>
        <source>The ship that was set aside: put it on the mothership.</source>
        <translation>Połóż odłożony wcześniej statek na statku matce.</translation>
    </message>
    <message>
        <source>The supply has no white ship left to add.</source>
        <translation>W puli nie ma już białych statków do dołożenia.</translation>
    </message>
    <message>
        <source>Put the orange ship on the mothership.</source>
        <translation>Połóż pomarańczowy statek na statku matce.</translation>
    </message>
    <message numerus="yes">
        <source>Put %n white ships from the supply on the mothership.</source>
        <translation>
            <numerusform>Połóż na statku matce %n biały statek z puli.</numerusform>
            <numerusform>Połóż na statku matce %n białe statki z puli.</numerusform>
            <numerusform>Połóż na statku matce %n białych statków z puli.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: onto the drop point of column %2.</source>
        <translation>%1 staje na miejscu startowym w kolumnie %2.</translation>
    </message>
    <message>
        <source>White ships: onto the drop points of columns %1.</source>
        <translation>Wystaw białe statki na miejsca startowe w kolumnach %1.</translation>
    </message>
    <message>
        <source>Purple ships: onto the drop points of columns %1.</source>
        <translation>Wystaw różowe statki na miejsca startowe w kolumnach %1.</translation>
    </message>
    <message>
        <source>%1: discard it.</source>
        <translation>%1 odkładasz na bok.</translation>
    </message>
    <message>
        <source>Take the latest token off the damage track.</source>
        <translation>Zdejmij z toru obrażeń ostatnio położony żeton.</translation>
    </message>
    <message>
        <source>Shuffle all the tokens, face down.</source>
        <translation>Potasuj wszystkie żetony i połóż je zakryte.</translation>
    </message>
    <message>
        <source>Column %1 is sabotaged this round.</source>
        <translation>W tej rundzie sabotaż obejmuje kolumnę %1.</translation>
    </message>
    <message>
        <source>This round, ships in the column left without a die drop %1.</source>
        <translation>W tej rundzie statki w kolumnie, która zostanie bez kości, zejdą o %1.</translation>
    </message>
    <message>
        <source>%1: into the sky (%2).</source>
        <translation>%1 trafia na niebo (%2).</translation>
    </message>
    <message>
        <source>%1: into the base, face down (%2).</source>
        <translation>%1 trafia zakryty do bazy (%2).</translation>
    </message>
    <message>
        <source>%1: into the base (%2).</source>
        <translation>%1 trafia do bazy (%2).</translation>
    </message>
    <message>
        <source>The token beside the mothership&apos;s row: onto the city.</source>
        <translation>Przenieś na miasto żeton leżący przy rzędzie statku matki.</translation>
    </message>
    <message>
        <source>%1: face up on the city.</source>
        <translation>%1 trafia odkryty na miasto.</translation>
    </message>
    <message>
        <source>%1: onto the mothership.</source>
        <translation>%1 trafia na statek matkę.</translation>
    </message>
    <message>
        <source>Put a token on space %1 of the damage track.</source>
        <translation>Połóż żeton na polu %1 toru obrażeń.</translation>
    </message>
    <message>
        <source>That column has none.</source>
        <translation>W tej kolumnie żadnego nie ma.</translation>
    </message>
    <message>
        <source>The gun holds them where they are.</source>
        <translation>Artyleria zatrzymuje je w miejscu.</translation>
    </message>
    <message>
        <source>Spawned (%1)</source>
        <translation>Wystawienie (%1)</translation>
    </message>
    <message>
        <source>Take back the dig die.</source>
        <translation>Zdejmij kość drążenia.</translation>
    </message>
    <message>
        <source>Ships on the drop points of columns %1: put them on the mothership.</source>
        <translation>Przenieś statki z miejsc startowych w kolumnach %1 na statek matkę.</translation>
    </message>
    <message>
        <source>It covers the ship in column %1: put that on the mothership.</source>
        <translation>Statek matka zakrywa statek w kolumnie %1. Połóż go na statku matce.</translation>
    </message>
    <message>
        <source>It covers ships in columns %1: put them on the mothership.</source>
        <translation>Statek matka zakrywa statki w kolumnach %1. Połóż je na statku matce.</translation>
    </message>
    <message numerus="yes">
        <source>Take back the %n used dice.</source>
        <translation>
            <numerusform>Zdejmij %n użytą kość.</numerusform>
            <numerusform>Zdejmij %n użyte kości.</numerusform>
            <numerusform>Zdejmij %n użytych kości.</numerusform>
        </translation>
    </message>
    <message>
        <source>Value %1.</source>
        <translation>Wartość %1.</translation>
    </message>
    <message>
        <source>teleport to %1</source>
        <translation>teleportem na %1</translation>
    </message>
    <message>
        <source>arrow to %1</source>
        <translation>strzałką na %1</translation>
    </message>
    <message>
        <source>city hit</source>
        <translation>miasto trafione</translation>
    </message>
    <message>
        <source>%1 to dig</source>
        <translation>%1 do drążenia</translation>
    </message>
    <message>
        <source>They reach explosions up to %1.</source>
        <translation>Sięgają eksplozji o wartości do %1.</translation>
    </message>
    <message numerus="yes">
        <source>Dig die, %n spaces ahead. Digging costs 1 energy.</source>
        <translation>
            <numerusform>Kość drążenia, %n pole dalej. Drążenie kosztuje 1 energii.</numerusform>
            <numerusform>Kość drążenia, %n pola dalej. Drążenie kosztuje 1 energii.</numerusform>
            <numerusform>Kość drążenia, %n pól dalej. Drążenie kosztuje 1 energii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig die, %n spaces ahead. This dig is free.</source>
        <translation>
            <numerusform>Kość drążenia, %n pole dalej. To drążenie jest darmowe.</numerusform>
            <numerusform>Kość drążenia, %n pola dalej. To drążenie jest darmowe.</numerusform>
            <numerusform>Kość drążenia, %n pól dalej. To drążenie jest darmowe.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: down %2 (%3), and it stays there.</source>
        <translation>%1 schodzi o %2 (%3) i tam zostaje.</translation>
    </message>
    <message>
        <source>Its way on is blocked.</source>
        <translation>Dalsza droga jest zablokowana.</translation>
    </message>
    <message>
        <source>Purple teleport</source>
        <translation>Fioletowy teleport</translation>
    </message>
    <message>
        <source>Cyan teleport</source>
        <translation>Turkusowy teleport</translation>
    </message>
    <message>
        <source>A pack has no entry of this name here. Check its spelling.</source>
        <translation>Pakiet nie ma w tym miejscu wpisu o takiej nazwie. Sprawdź pisownię.</translation>
    </message>
    <message>
        <source>“%1” is given twice. Rename or remove one.</source>
        <translation>„%1” występuje dwa razy. Zmień nazwę jednego wpisu albo go usuń.</translation>
    </message>
    <message>
        <source>column %1 down %2</source>
        <translation>kolumna %1 o %2 w dół</translation>
    </message>
    <message>
        <source>token %1 off</source>
        <translation>żeton %1 zdjęty</translation>
    </message>
    <message>
        <source>%1, just taken back: return it to the base (%2).</source>
        <translation>%1, przed chwilą zdjęta, wraca do bazy (%2).</translation>
    </message>
    <message>
        <source>Any token</source>
        <translation>Dowolny żeton</translation>
    </message>
    <message>
        <source>%1: move it to a new space (%2).</source>
        <translation>%1 trafia na inne pole (%2).</translation>
    </message>
    <message>
        <source>Once a game, in the rooms phase, transfer up to two dice to any free excavated spaces.</source>
        <translation>Raz na partię, w fazie pomieszczeń, przenieś jedną lub dwie kości na dowolne wolne wydrążone pola.</translation>
    </message>
    <message>
        <source>The dice as they lie</source>
        <translation>Kości tak, jak leżą</translation>
    </message>
    <message>
        <source>The dice as they lay, in an unknown order</source>
        <translation>Kości tak, jak leżały, w nieznanej kolejności</translation>
    </message>
    <message>
        <source>Skylog rolls the dice in this game, so they are placed one at a time.</source>
        <translation>W tej partii kośćmi rzuca Skylog, więc kładziesz je po jednej.</translation>
    </message>
    <message>
        <source>Once in each rooms phase, at any moment, you may transfer any die to another room or a gun in its column, but not to a tunnel.</source>
        <translation>Raz w każdej fazie pomieszczeń, w dowolnej chwili, możesz przenieść dowolną kość do innego pomieszczenia lub na artylerię w jej kolumnie, ale nie do tunelu.</translation>
    </message>
    <message>
        <source>No ship</source>
        <translation>Bez statku</translation>
    </message>
    <message>
        <source>No token</source>
        <translation>Żaden żeton</translation>
    </message>
    <message>
        <source>%1 → the city</source>
        <translation>%1 → miasto</translation>
    </message>
    <message>
        <source>%1 → %2 (arrow)</source>
        <translation>%1 → %2 (strzałka)</translation>
    </message>
    <message>
        <source>%1 → %2 (teleport)</source>
        <translation>%1 → %2 (teleport)</translation>
    </message>
    <message>
        <source>Column %1, a %2: no ship moves.</source>
        <translation>Kolumna %1, kość %2: żaden statek się nie rusza.</translation>
    </message>
    <message>
        <source>Column %1, a %2: %3.</source>
        <translation>Kolumna %1, kość %2: %3.</translation>
    </message>
    <message>
        <source>A mothership icon brings the mothership down.</source>
        <translation>Statek staje na ikonie, więc statek matka schodzi o rząd.</translation>
    </message>
    <message>
        <source>An arrow took a ship from %1 to %2.</source>
        <translation>Strzałka przesunęła statek z %1 na %2.</translation>
    </message>
    <message>
        <source>A teleport took a ship from %1 to %2.</source>
        <translation>Teleport przeniósł statek z %1 na %2.</translation>
    </message>
    <message>
        <source>The ship on %1 was blocked, and did not move on.</source>
        <translation>Statek na %1 był zablokowany i nie poleciał dalej.</translation>
    </message>
    <message>
        <source>A ship hit the city in column %1, and waits on the mothership.</source>
        <translation>Statek z kolumny %1 trafił w miasto i czeka na statku matce.</translation>
    </message>
    <message>
        <source>The mothership picked up the ship on %1.</source>
        <translation>Statek matka zabrał statek z %1.</translation>
    </message>
    <message>
        <source>An icon brought the mothership down to row %1.</source>
        <translation>Przez ikonę statek matka zszedł do rzędu %1.</translation>
    </message>
    <message numerus="yes">
        <source>This round has %n dice left to log, not %1.</source>
        <translation>
            <numerusform>W tej rundzie została do zapisania %n kość, a nie %1.</numerusform>
            <numerusform>W tej rundzie zostały do zapisania %n kości, a nie %1.</numerusform>
            <numerusform>W tej rundzie zostało do zapisania %n kości, a nie %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 cannot lie there.</source>
        <translation>Kość %1 nie może tam leżeć.</translation>
    </message>
    <message>
        <source>The %1 cannot come from the roll that you logged, %2, in any order. Change the die, or undo the roll.</source>
        <translation>Kość %1 w żadnej kolejności nie pasuje do zapisanego rzutu %2. Popraw kość albo cofnij rzut.</translation>
    </message>
    <message>
        <source>%1: this ability could not have been used among these dice.</source>
        <translation>%1: tej zdolności nie dało się użyć przy tych kościach.</translation>
    </message>
    <message>
        <source>These abilities could have been used in too many ways. Log one of them on its own, before or after the dice.</source>
        <translation>Tych zdolności dało się użyć na zbyt wiele sposobów. Zapisz jedną z nich osobno, przed kośćmi albo po nich.</translation>
    </message>
    <message>
        <source>“%1” is not a ship. Type a column from a to e and a row, such as b7.</source>
        <translation>„%1” nie oznacza statku. Wpisz kolumnę od a do e oraz rząd, na przykład b7.</translation>
    </message>
    <message>
        <source>No ship can be on %1: that is above the mothership, or below the sky.</source>
        <translation>Na %1 nie może stać statek: to pole leży nad statkiem matką albo poniżej nieba.</translation>
    </message>
    <message>
        <source>There are two ships on %1.</source>
        <translation>Na %1 stoją dwa statki.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is one too many: this game has %n ships of that colour.</source>
        <translation>
            <numerusform>%1 to o jeden za dużo: w tej partii jest %n statek tego koloru.</numerusform>
            <numerusform>%1 to o jeden za dużo: w tej partii są %n statki tego koloru.</numerusform>
            <numerusform>%1 to o jeden za dużo: w tej partii jest %n statków tego koloru.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which drop points hold the other ships? Add their letters, out of %1.</source>
        <translation>Na których miejscach startowych stoją pozostałe statki? Dopisz ich litery spośród: %1.</translation>
    </message>
    <message>
        <source>Did the game end during these dice?</source>
        <translation>Czy partia skończyła się przy tych kościach?</translation>
    </message>
    <message>
        <source>Which token did you turn up?</source>
        <translation>Który żeton został odkryty?</translation>
    </message>
    <message>
        <source>Which row is the mothership in?</source>
        <translation>W którym rzędzie jest statek matka?</translation>
    </message>
    <message>
        <source>Is your ship on %1 or %2?</source>
        <translation>Czy statek stoi na %1, czy na %2?</translation>
    </message>
    <message>
        <source>Where are the ships in column %1?</source>
        <translation>Gdzie stoją statki w kolumnie %1?</translation>
    </message>
    <message>
        <source>How much damage does your base have?</source>
        <translation>Ile obrażeń ma twoja baza?</translation>
    </message>
    <message>
        <source>Which ships wait on the mothership?</source>
        <translation>Które statki czekają na statku matce?</translation>
    </message>
    <message>
        <source>How far has your research got?</source>
        <translation>Jak daleko zaszły twoje badania?</translation>
    </message>
    <message>
        <source>Where is token %1?</source>
        <translation>Gdzie leży żeton %1?</translation>
    </message>
    <message>
        <source>Which tokens lie on the city?</source>
        <translation>Które żetony leżą na mieście?</translation>
    </message>
    <message>
        <source>Where is the token in column %1?</source>
        <translation>Gdzie leży żeton w kolumnie %1?</translation>
    </message>
    <message>
        <source>Which columns are your robots in?</source>
        <translation>W których kolumnach stoją twoje roboty?</translation>
    </message>
    <message>
        <source>Which dice lie in column %1 of your base?</source>
        <translation>Które kości leżą w kolumnie %1 twojej bazy?</translation>
    </message>
    <message>
        <source>No, it goes on</source>
        <translation>Nie, trwa dalej</translation>
    </message>
    <message numerus="yes">
        <source>Row %1 (%n rows above the skull)</source>
        <translation>
            <numerusform>Rząd %1 (%n rząd nad czaszką)</numerusform>
            <numerusform>Rząd %1 (%n rzędy nad czaszką)</numerusform>
            <numerusform>Rząd %1 (%n rzędów nad czaszką)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>Obrażenia: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n spaces from the start</source>
        <translation>
            <numerusform>%n pole od startu</numerusform>
            <numerusform>%n pola od startu</numerusform>
            <numerusform>%n pól od startu</numerusform>
        </translation>
    </message>
    <message>
        <source>Not there</source>
        <translation>Nie ma go tam</translation>
    </message>
    <message>
        <source>No robot</source>
        <translation>Nie ma robota</translation>
    </message>
    <message>
        <source>No die</source>
        <translation>Bez kości</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Żadna z tych odpowiedzi</translation>
    </message>
    <message>
        <source>No order of these dice gives that, so a ship was moved wrongly, or a die was mistyped. These are the right moves.</source>
        <translation>Żadna kolejność tych kości nie daje takiego układu, więc któryś statek został źle przesunięty albo kość źle wpisana. Oto właściwe ruchy.</translation>
    </message>
    <message>
        <source>Caught up to round %1: %2</source>
        <translation>Nadrobiono do rundy %1: %2</translation>
    </message>
    <message>
        <source>As they lay: %1</source>
        <translation>Tak, jak leżały: %1</translation>
    </message>
    <message>
        <source>Which row must the mothership reach before the ship that is out of play comes back?</source>
        <translation>Do którego rzędu musi zejść statek matka, żeby wrócił statek odłożony poza grę?</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Dalej: %1</translation>
    </message>
    <message>
        <source>Shoots down ships on explosions up to %1.</source>
        <translation>Zestrzeliwuje statki z eksplozji do %1.</translation>
    </message>
    <message>
        <source>Too weak to shoot down a ship.</source>
        <translation>Za mało, żeby zestrzelić statek.</translation>
    </message>
    <message>
        <source>One more ship may be on up to %1.</source>
        <translation>Jeden dodatkowy statek może stać na eksplozji do %1.</translation>
    </message>
    <message>
        <source>Builds a ready robot showing %1.</source>
        <translation>Buduje gotowego robota o wartości %1.</translation>
    </message>
    <message>
        <source>Builds a robot showing %1.</source>
        <translation>Buduje robota o wartości %1.</translation>
    </message>
    <message>
        <source>Builds no robot.</source>
        <translation>Nie buduje robota.</translation>
    </message>
    <message>
        <source>Energy %1; %2 is lost.</source>
        <translation>Energia %1; nadmiar (%2) przepada.</translation>
    </message>
    <message>
        <source>Energy %1.</source>
        <translation>Energia %1.</translation>
    </message>
    <message>
        <source>Research %1.</source>
        <translation>Badania %1.</translation>
    </message>
    <message>
        <source>Leak tokens</source>
        <translation>Żetony wycieku</translation>
    </message>
    <message numerus="yes">
        <source>%n more lose the game</source>
        <translation>
            <numerusform>Jeszcze %n i przegrywasz</numerusform>
            <numerusform>Jeszcze %n i przegrywasz</numerusform>
            <numerusform>Jeszcze %n i przegrywasz</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rows to the skull</source>
        <translation>
            <numerusform>%n rząd do czaszki</numerusform>
            <numerusform>%n rzędy do czaszki</numerusform>
            <numerusform>%n rzędów do czaszki</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is lost.</source>
        <translation>Partia jest przegrana.</translation>
    </message>
    <message>
        <source>%1: used</source>
        <translation>%1: zdolność użyta</translation>
    </message>
    <message>
        <source>The mothership came down to row %1.</source>
        <translation>Statek matka zszedł do rzędu %1.</translation>
    </message>
    <message>
        <source>In rounds 1 to 6, turn up a token and roll four dice. Afterwards the column without a die drops by the token.</source>
        <translation>W rundach 1–6 odkryj żeton i rzuć czterema kośćmi. Potem statki z kolumny bez kości schodzą o wartość żetonu.</translation>
    </message>
    <message>
        <source>A ship that drops onto or through a satellite removes it: research back 1.</source>
        <translation>Statek, który stanie na satelicie lub go minie, niszczy go i cofa badania o 1.</translation>
    </message>
    <message>
        <source>A die on a gun removes the city&apos;s token of its value. A hit costs 1 more for each token on the city.</source>
        <translation>Kość na artylerii zdejmuje z miasta żeton o swojej wartości. Trafienie zadaje o 1 obrażenie więcej za każdy żeton na mieście.</translation>
    </message>
    <message>
        <source>At rows 1, 3, 5, 7 and 9, a token goes face up on the city.</source>
        <translation>W rzędach 1, 3, 5, 7 i 9 połóż odkryty żeton na mieście.</translation>
    </message>
    <message>
        <source>The orange ship spawns as a purple one.</source>
        <translation>Pomarańczowy statek wystawiasz tak jak różowy.</translation>
    </message>
    <message>
        <source>Take 1 damage for each effect that advances more than one space.</source>
        <translation>Każdy efekt, który przesuwa badania o więcej niż jedno pole, kosztuje 1 obrażenie.</translation>
    </message>
    <message>
        <source>After spawning, add a token to the damage track if energy went up this round; otherwise take one off.</source>
        <translation>Po wystawieniu statków dołóż żeton na tor obrażeń, jeśli w tej rundzie energia wzrosła; jeśli nie, zdejmij jeden.</translation>
    </message>
    <message>
        <source>A die on a tunnel may leave a token no higher than itself, to repair 1 damage.</source>
        <translation>Kość w tunelu może zostawić żeton nie wyższy od siebie i naprawić 1 obrażenie.</translation>
    </message>
    <message>
        <source>Apply the action of the orange ship&apos;s row too, or drop it 2 if there is none. It spawns first.</source>
        <translation>Wykonaj też akcję z rzędu pomarańczowego statku, a jeśli jej nie ma, przesuń go o 2 w dół. Wystawiasz go jako pierwszy.</translation>
    </message>
    <message>
        <source>Put a token under your first die. A die on an older token costs 1 damage.</source>
        <translation>Połóż żeton pod pierwszą kością. Kość położona na wcześniejszym żetonie kosztuje 1 obrażenie.</translation>
    </message>
    <message>
        <source>So does a robot built on a token, or a die transferred to one.</source>
        <translation>Tyle samo kosztuje robot zbudowany na żetonie lub kość na niego przeniesiona.</translation>
    </message>
    <message>
        <source>A ship that passes or leaves a token sends it to the mothership.</source>
        <translation>Statek, który mija żeton lub z niego schodzi, odsyła go na statek matkę.</translation>
    </message>
    <message>
        <source>Cover the explosion of a ship that you shoot down with a token.</source>
        <translation>Zakryj żetonem eksplozję, z której zestrzelisz statek.</translation>
    </message>
    <message>
        <source>A hit by the orange ship does 2 damage.</source>
        <translation>Trafienie pomarańczowego statku zadaje 2 obrażenia.</translation>
    </message>
    <message>
        <source>The orange ship spawns first, in place of the lowest purple one.</source>
        <translation>Pomarańczowy statek wystaw jako pierwszy, w miejsce najniższego różowego.</translation>
    </message>
    <message>
        <source>Last, turn up a token. If its column&apos;s die is on a gun, those ships drop 1.</source>
        <translation>Na koniec odkryj żeton. Jeśli kość w jego kolumnie leży na artylerii, tamtejsze statki schodzą o 1.</translation>
    </message>
    <message>
        <source>Dice in that column count 1 less, and cannot be raised or transferred.</source>
        <translation>Kości w tej kolumnie liczą się o 1 mniej; nie można ich zwiększać ani przenosić.</translation>
    </message>
    <message>
        <source>With one token left, shuffle all five.</source>
        <translation>Gdy zostanie jeden żeton, potasuj wszystkie pięć.</translation>
    </message>
    <message>
        <source>Aim each fighter effect at the ordinary explosions or the red ones.</source>
        <translation>Każdy efekt hangaru wymierz albo w zwykłe eksplozje, albo w czerwone.</translation>
    </message>
    <message>
        <source>The orange ship counts as white.</source>
        <translation>Pomarańczowy statek liczy się jako biały.</translation>
    </message>
    <message>
        <source>It costs nothing.</source>
        <translation>Nic nie kosztuje.</translation>
    </message>
    <message>
        <source>It costs %1 energy.</source>
        <translation>Kosztuje %1 energii.</translation>
    </message>
    <message>
        <source>sabotaged</source>
        <translation>sabotaż</translation>
    </message>
    <message>
        <source>Enter the ships first: Skylog cannot know where they are.</source>
        <translation>Najpierw wpisz statki: Skylog nie wie, gdzie stoją.</translation>
    </message>
    <message>
        <source>Type the excavator&apos;s space: %1, where it starts, or one farther along.</source>
        <translation>Wpisz pole maszyny drążącej: startowe %1 albo któreś dalsze.</translation>
    </message>
    <message>
        <source>Type a space and a value for each robot, such as b2 4.</source>
        <translation>Wpisz pole i wartość każdego robota, na przykład b2 4.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Journal</name>
    <message>
        <source>“%1” cannot be written: the disk is full, or no longer answers.</source>
        <translation>Nie można zapisać pliku „%1”: dysk jest pełny albo przestał odpowiadać.</translation>
    </message>
    <message>
        <source>“%1” cannot be written: the file or its folder is read-only, or out of reach.</source>
        <translation>Nie można zapisać pliku „%1”: plik lub jego folder jest tylko do odczytu albo jest niedostępny.</translation>
    </message>
    <message>
        <source>Another program is using “%1”.</source>
        <translation>Z pliku „%1” korzysta inny program.</translation>
    </message>
    <message>
        <source>“%1” is damaged. Skylog will not write to it.</source>
        <translation>Plik „%1” jest uszkodzony. Skylog nie będzie w nim niczego zapisywać.</translation>
    </message>
    <message>
        <source>“%1” was written by a newer Skylog, and has been left as it is. Update Skylog to open it.</source>
        <translation>Plik „%1” pochodzi z nowszej wersji Skyloga i pozostał nietknięty. Zaktualizuj program, aby go otworzyć.</translation>
    </message>
    <message>
        <source>“%1” is not a Skylog journal, and has been left as it is.</source>
        <translation>Plik „%1” nie jest dziennikiem Skyloga i pozostał nietknięty.</translation>
    </message>
    <message>
        <source>“%1” was not found.</source>
        <translation>Nie znaleziono pliku „%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be used.</source>
        <translation>Nie można użyć pliku „%1”.</translation>
    </message>
    <message>
        <source>A name must have from 1 to %1 characters.</source>
        <translation>Imię musi mieć od 1 do %1 znaków.</translation>
    </message>
    <message>
        <source>There is already a journal named “%1”.</source>
        <translation>Jest już dziennik o nazwie „%1”.</translation>
    </message>
    <message>
        <source>Game %1 was played in a newer Skylog. Update Skylog to open it.</source>
        <translation>Partię %1 rozegrano w nowszej wersji Skyloga. Zaktualizuj program, aby ją otworzyć.</translation>
    </message>
    <message>
        <source>Game %1 cannot be read at line %2 of its record.</source>
        <translation>Nie można odczytać wiersza %2 w zapisie partii %1.</translation>
    </message>
    <message>
        <source>There are too many games. The most that one import can hold: %1.</source>
        <translation>Partii jest za dużo: jeden import mieści ich najwyżej %1.</translation>
    </message>
    <message>
        <source>The note “%1” is too long. The most characters that one can hold: %2.</source>
        <translation>Notatka „%1” jest za długa: mieści się w niej najwyżej %2 znaków.</translation>
    </message>
    <message>
        <source>Game %1 is dated %2 in one journal and %3 in the other. The earlier date is kept.</source>
        <translation>Partia %1 ma w jednym dzienniku datę %2, a w drugim %3. Zostaje wcześniejsza.</translation>
    </message>
    <message>
        <source>A tile or a setting differs between the two journals. Each keeps its own until you change it again in one of them.</source>
        <translation>Dzienniki różnią się płytką lub ustawieniem. Każdy zachowa swoją wersję, dopóki nie zmienisz jej ponownie w jednym z nich.</translation>
    </message>
    <message>
        <source>A game differs between the two journals. Both versions are kept.</source>
        <translation>Jedna z partii wygląda inaczej w każdym z dzienników. Zostają obie wersje.</translation>
    </message>
    <message>
        <source>The campaign “%1” differs between the two journals. Both versions are kept, each with its own games.</source>
        <translation>Kampania „%1” wygląda inaczej w każdym z dzienników. Zostają obie wersje, każda ze swoimi partiami.</translation>
    </message>
</context>
<context>
    <name>skylog::Journal</name>
    <message>
        <source>The note is too long. The most characters that one can hold: %1.</source>
        <translation>Notatka jest za długa: mieści się w niej najwyżej %1 znaków.</translation>
    </message>
    <message>
        <source>The photo is larger than %1 MB.</source>
        <translation>Zdjęcie ma ponad %1 MB.</translation>
    </message>
    <message>
        <source>A photo must be a JPEG, PNG or WebP file.</source>
        <translation>Zdjęcie musi być plikiem JPEG, PNG lub WebP.</translation>
    </message>
    <message>
        <source>The journal has no game “%1”.</source>
        <translation>W dzienniku nie ma partii „%1”.</translation>
    </message>
    <message>
        <source>Game %1 is known by its result alone, and has no record.</source>
        <translation>Partia %1 ma w dzienniku tylko wynik, bez zapisu przebiegu.</translation>
    </message>
</context>
</TS>

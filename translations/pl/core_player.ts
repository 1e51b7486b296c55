<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>skylog::TrackPlay</name>
    <message>
        <source>This game has as many steps as Skylog can keep.</source>
        <translation>Ta partia ma już tyle kroków, ile Skylog może zapisać.</translation>
    </message>
    <message>
        <source>Another window changed this game. Both versions are kept, and yours goes on as a copy.</source>
        <translation>Inne okno zmieniło tę partię. Obie wersje zostają zachowane, a twoja toczy się dalej jako kopia.</translation>
    </message>
</context>
</TS>

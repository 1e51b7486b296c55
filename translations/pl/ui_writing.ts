<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>Manuscript</name>
    <message>
        <source>The whole game</source>
        <translation>Cała partia</translation>
    </message>
    <message>
        <source>The whole campaign</source>
        <translation>Cała kampania</translation>
    </message>
</context>
<context>
    <name>skylog::ChronicleCard</name>
    <message>
        <source>Chronicle</source>
        <translation>Kronika</translation>
    </message>
    <message>
        <source>Show the chronicle</source>
        <translation>Pokaż kronikę</translation>
    </message>
    <message>
        <source>Hide the chronicle</source>
        <translation>Ukryj kronikę</translation>
    </message>
    <message>
        <source>A hidden chronicle is left out of documents and posts.</source>
        <translation>Ukryta kronika nie trafia do dokumentów ani postów.</translation>
    </message>
</context>
<context>
    <name>skylog::EntriesCard</name>
    <message>
        <source>Your words</source>
        <translation>Twoje słowa</translation>
    </message>
    <message>
        <source>Write…</source>
        <translation>Napisz…</translation>
    </message>
</context>
<context>
    <name>skylog::Invitation</name>
    <message>
        <source>How did it go? A line is enough.</source>
        <translation>Jak poszło? Wystarczy jedno zdanie.</translation>
    </message>
    <message>
        <source>Write more…</source>
        <translation>Napisz więcej…</translation>
    </message>
    <message>
        <source>%1: a line for the journal</source>
        <translation>%1: kilka słów do dziennika</translation>
    </message>
</context>
<context>
    <name>skylog::PhotoDialog</name>
    <message>
        <source>Caption</source>
        <translation>Podpis</translation>
    </message>
    <message>
        <source>The round that the photo shows</source>
        <translation>Runda, którą pokazuje zdjęcie</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Obróć w lewo</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Obróć w prawo</translation>
    </message>
    <message>
        <source>Delete the photo</source>
        <translation>Usuń zdjęcie</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Przesuń wcześniej</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Przesuń dalej</translation>
    </message>
    <message>
        <source>Done (Esc)</source>
        <translation>Gotowe (Esc)</translation>
    </message>
    <message>
        <source>Photo %1 of %2</source>
        <translation>Zdjęcie %1 z %2</translation>
    </message>
</context>
<context>
    <name>skylog::PhotosCard</name>
    <message>
        <source>Photo</source>
        <translation>Zdjęcie</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Zdjęcia</translation>
    </message>
    <message>
        <source>Add photos…</source>
        <translation>Dodaj zdjęcia…</translation>
    </message>
    <message>
        <source>Restore deleted photos</source>
        <translation>Przywróć usunięte zdjęcia</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>Plik %1 ma więcej niż %2 MB.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a JPEG, PNG or WebP picture.</source>
        <translation>Pliku %1 nie da się odczytać jako obrazu JPEG, PNG ani WebP.</translation>
    </message>
    <message>
        <source>Add photos</source>
        <translation>Dodaj zdjęcia</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Obrazy (%1)</translation>
    </message>
    <message>
        <source>The photo was deleted.</source>
        <translation>Usunięto zdjęcie.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
</context>
<context>
    <name>skylog::ProseEditor</name>
    <message>
        <source>Bold</source>
        <translation>Pogrubienie</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursywa</translation>
    </message>
    <message>
        <source>• List</source>
        <translation>• Lista</translation>
    </message>
    <message>
        <source>1. List</source>
        <translation>1. Lista</translation>
    </message>
</context>
<context>
    <name>skylog::WritingPage</name>
    <message>
        <source>Journal entry</source>
        <translation>Wpis w dzienniku</translation>
    </message>
    <message>
        <source>What the entry is about</source>
        <translation>Czego dotyczy wpis</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>What do you want to remember?</source>
        <translation>Co warto zapamiętać?</translation>
    </message>
    <message>
        <source>Start from the chronicle</source>
        <translation>Zacznij od kroniki</translation>
    </message>
    <message>
        <source>Hide the chronicle</source>
        <translation>Ukryj kronikę</translation>
    </message>
    <message>
        <source>It goes into the journal as you type.</source>
        <translation>Zapisuje się w dzienniku już podczas pisania.</translation>
    </message>
    <message>
        <source>Done (Esc)</source>
        <translation>Gotowe (Esc)</translation>
    </message>
    <message>
        <source>In Polish</source>
        <translation>Po polsku</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>Po angielsku</translation>
    </message>
    <message>
        <source>The entry is too long, and your last changes are not saved. Shorten it, or leave again to lose them.</source>
        <translation>Wpis jest za długi i ostatnie zmiany nie zostały zapisane. Skróć go albo wyjdź jeszcze raz, żeby je porzucić.</translation>
    </message>
</context>
</TS>

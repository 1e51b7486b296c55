<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>RulesCommand</name>
    <message>
        <source>Answer a question about the rules, asked in your own words.</source>
        <translation>Odpowiedz na pytanie o zasady zadane własnymi słowami.</translation>
    </message>
    <message>
        <source>QUESTION</source>
        <translation>PYTANIE</translation>
    </message>
    <message>
        <source>A question may be at most %1 characters long.</source>
        <translation>Pytanie może mieć najwyżej %1 znaków.</translation>
    </message>
    <message>
        <source>The rules that you have opened say nothing about that. Try other words.</source>
        <translation>W odkrytych dotąd zasadach nic o tym nie ma. Spróbuj zapytać inaczej.</translation>
    </message>
</context>
</TS>

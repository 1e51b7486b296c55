<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>ExportCommand</name>
    <message>
        <source>Write a game, a campaign or the whole journal in another format.</source>
        <translation>Zapisz partię, kampanię lub cały dziennik w innym formacie.</translation>
    </message>
    <message>
        <source>Only this game.</source>
        <translation>Tylko ta partia.</translation>
    </message>
    <message>
        <source>Only this campaign.</source>
        <translation>Tylko ta kampania.</translation>
    </message>
    <message>
        <source>Write to this file instead of standard output.</source>
        <translation>Zapisz do tego pliku zamiast na standardowe wyjście.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>PLIK</translation>
    </message>
    <message>
        <source>--format takes one of these: %1.</source>
        <translation>Opcja --format przyjmuje jedną z wartości: %1.</translation>
    </message>
    <message>
        <source>Give --game or --campaign, not both.</source>
        <translation>Podaj --game albo --campaign, ale nie obie opcje naraz.</translation>
    </message>
    <message>
        <source>This format holds one game: name it with --game. “skylog-cli list” shows the ids.</source>
        <translation>Ten format mieści jedną partię: wskaż ją opcją --game. Identyfikatory pokazuje „skylog-cli list”.</translation>
    </message>
    <message>
        <source>An archive holds the whole journal: leave out --game and --campaign.</source>
        <translation>Archiwum zawiera cały dziennik: pomiń --game i --campaign.</translation>
    </message>
    <message>
        <source>One of these: %1.</source>
        <translation>Do wyboru: %1.</translation>
    </message>
    <message>
        <source>This export names things from campaign chapters that you have not opened.</source>
        <translation>Ten eksport zawiera nazwy z nieotwartych jeszcze rozdziałów kampanii.</translation>
    </message>
    <message>
        <source>The journal has no game “%1”. “skylog-cli list” shows the ids.</source>
        <translation>W dzienniku nie ma partii „%1”. Identyfikatory wypisuje „skylog-cli list”.</translation>
    </message>
    <message>
        <source>This format holds a game or a campaign: name it with --game or --campaign.</source>
        <translation>Ten format mieści partię albo kampanię: wskaż ją opcją --game lub --campaign.</translation>
    </message>
    <message>
        <source>Between the cells of a CSV file: comma, semicolon, tab or system.</source>
        <translation>Znak między komórkami pliku CSV: comma (przecinek), semicolon (średnik), tab albo system.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAZWA</translation>
    </message>
    <message>
        <source>--separator takes comma, semicolon, tab or system.</source>
        <translation>Opcja --separator przyjmuje wartość comma, semicolon, tab albo system.</translation>
    </message>
    <message>
        <source>Only this chapter of the campaign.</source>
        <translation>Tylko ten rozdział kampanii.</translation>
    </message>
    <message>
        <source>Leave out what you have written.</source>
        <translation>Pomiń własne wpisy.</translation>
    </message>
    <message>
        <source>Leave out the photos.</source>
        <translation>Pomiń zdjęcia.</translation>
    </message>
    <message>
        <source>Leave out whatever could spoil the campaign.</source>
        <translation>Pomiń wszystko, co mogłoby zdradzić treść kampanii.</translation>
    </message>
    <message>
        <source>How a post hides spoilers: spoiler or o (BoardGameGeek) in BBCode, details or reddit in Markdown.</source>
        <translation>Jak post ukrywa spoilery: spoiler albo o (BoardGameGeek) w BBCode, details albo reddit w Markdownie.</translation>
    </message>
    <message>
        <source>Write the whole document as Markdown, with its pictures, instead of a short post.</source>
        <translation>Zapisz w Markdownie cały dokument z obrazkami zamiast krótkiego posta.</translation>
    </message>
    <message>
        <source>--chapter goes with --campaign, as pdf, html, md or bbcode.</source>
        <translation>Opcja --chapter działa razem z --campaign, w formatach pdf, html, md i bbcode.</translation>
    </message>
    <message>
        <source>--spoiler-tag takes spoiler or o for bbcode, and details or reddit for md.</source>
        <translation>Opcja --spoiler-tag przyjmuje spoiler albo o dla bbcode oraz details albo reddit dla md.</translation>
    </message>
    <message>
        <source>--no-spoilers goes with pdf, html, md, bbcode or png.</source>
        <translation>Opcja --no-spoilers działa z formatami pdf, html, md, bbcode i png.</translation>
    </message>
    <message>
        <source>An archive always holds the notes and the photos.</source>
        <translation>Archiwum zawsze zawiera wpisy i zdjęcia.</translation>
    </message>
</context>
</TS>

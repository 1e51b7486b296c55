<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>ScrollArea</name>
    <message>
        <source>Scrolling panel</source>
        <translation>Przewijany panel</translation>
    </message>
</context>
<context>
    <name>skylog::DateField</name>
    <message>
        <source>Calendar</source>
        <translation>Kalendarz</translation>
    </message>
    <message>
        <source>%1 is in the future.</source>
        <translation>%1 to data z przyszłości.</translation>
    </message>
    <message>
        <source>The date is unknown.</source>
        <translation>Data jest nieznana.</translation>
    </message>
    <message>
        <source>Type a date, such as 14.03.2025.</source>
        <translation>Wpisz datę, na przykład 14.03.2025.</translation>
    </message>
</context>
<context>
    <name>skylog::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>skylog::Stepper</name>
    <message>
        <source>Less: %1</source>
        <translation>Mniej: %1</translation>
    </message>
    <message>
        <source>More: %1</source>
        <translation>Więcej: %1</translation>
    </message>
</context>
</TS>

#include "core/exchange/words/result_words.h"
#include "core/exchange/words/written_amounts.h"
#include "tests/journal/own_files.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class OwnSheetsTest : public QObject {
    Q_OBJECT

private slots:
    void areUnderstoodUnaided_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("games");
        QTest::addColumn<QString>("word");
        const auto row = [](const char* name, const char* file, const char* games, const char* word) {
            QTest::newRow(name) << QByteArray(file) << games << word;
        };
        row("own headings",
            "Date,Location,Difficulty,Won?,Length (min),Thoughts\n"
            "2026-01-05,NY (damaged),2,Yes,45,great",
            "2026-01-05 new-york* t2 won 45m 'great'", "Column “Location” is read as “City”.");
        row("Polish headings",
            "Lp.;Kiedy;Mapa;Poziom trudności;Czy wygrałem?;Czas;Opis\n"
            "1.;5 stycznia 2026;Nowy Jork - uszkodzony;2;nie;1 godz. 5 min;ech\n"
            "Razem;;;;0;;",
            "2026-01-05 new-york* t2 lost 65m 'ech'", "Column “Lp.” is left out.");
        row("a place is no city",
            "Data;Miejsce;Plansza;Kto wygrał\n"
            "2026-01-05;Londyn;Roswell;kosmici",
            "2026-01-05 roswell lost", "Column “Miejsce” is left out.");
        row("a score is no result",
            "Data,Wynik,Wygrana\n"
            "2026-01-05,12,TAK\n"
            "2026-01-06,1,NIE",
            "2026-01-05 won; 2026-01-06 lost", "Column “Wynik” is left out.");
        row("another level",
            "Date,Energy level,Result\n"
            "2026-01-05,3,W",
            "2026-01-05 won", "Column “Energy level” is left out.");
        row("levels in words",
            "Date,Difficulty,Result\n"
            "2026-01-05,Easy,L",
            "2026-01-05 lost", "Column “Difficulty” is left out.");
        row("round and rounds",
            "Round,Date,Result,Rounds\n"
            "1,2026-01-05,Won,9",
            "2026-01-05 won r9", "Column “Round” is left out.");
        row("numbered rows",
            "#,Date,Result\n"
            "# 1,2026-01-05,Won\n"
            "#2,2026-01-06,Lost",
            "2026-01-05 won; 2026-01-06 lost", "Column “#” is left out.");
        row("no headings", "2026-01-05,Roswell,Won,my first win", "2026-01-05 roswell won 'my first win'",
            "Column “B” is read as “City”.");
        row("a title above",
            "My log\n"
            "\n"
            "Played,Base,W/L\n"
            "\"Mon, Jan 5th, 2026\",Roswell,W",
            "2026-01-05 roswell won", "Line 1: What stands above the table");
        row("many games",
            "Date,Game,Winner\n"
            "2026-01-05,UFS: Roswell,me\n"
            "2026-01-05,Azul,Ann\n"
            "2026-01-05,Under Falling Skies PnP,me",
            "2026-01-05 roswell won", "Lines 3–4: Plays of other games");
        row("other games alone",
            "Date,Game,Result\n"
            "2026-01-05,Azul,Won",
            "", "Line 2: Plays of other games");
        row("numbered games",
            "Date,Game,Result\n"
            "2026-01-05,Game 1,Won",
            "2026-01-05 won", "Column “Game” is left out.");
        row("totals",
            "Date,City,Result,,Wins\n"
            "2026-01-05,Roswell,Won,,1\n"
            ",,,,\n"
            "Win rate,,50%",
            "2026-01-05 roswell won", "Line 4: Rows that are not games");
        row("a table of counts",
            "Date,City,Result\n"
            "2026-01-05,Roswell,Won\n"
            "\n"
            "City,Played,Won\n"
            "Roswell,2,1",
            "2026-01-05 roswell won", "Lines 4–5: Rows that are not games");
        row("ticks",
            "Date,Won\n"
            "2026-01-05,✓\n"
            "2026-01-06,",
            "2026-01-05 won; 2026-01-06 lost", "Line 3: An empty cell in column “Won”");
        row("wins and losses",
            "Date,Win,Loss\n"
            "2026-01-05,x,\n"
            "2026-01-06,,x",
            "2026-01-05 won; 2026-01-06 lost", "x → lost");
        row("lost?",
            "Date,Lost?\n"
            "2026-01-05,no",
            "2026-01-05 won", "no → won");
        row("more than a result",
            "Data;Wynik\n"
            "2026-01-05;Wygrana o włos!",
            "2026-01-05 won 'Wynik: Wygrana o włos!'", "is kept in the note");
        row("names",
            "Data;Wynik;Scenariusz;Postać 1;Postać 2\n"
            "2026-01-05;wygrałam;Ewakuacja;Jackson Moss (po awansie);Růžička",
            "2026-01-05 won evacuation moss+ ruzicka", "wygrałam → won");
        row("a stranger",
            "Date,Result,Team\n"
            "2026-01-05,won,nobody",
            "2026-01-05 won 'Team: nobody'", "“nobody” is not understood");
        row("time of day",
            "Date,Time,Result\n"
            "2026-01-05,21:00,Won\n"
            "2026-01-05,9:30,Lost",
            "2026-01-05 lost; 2026-01-05 won", "Column “Time” is read as “Start”.");
        row("time played",
            "Date,Time,Result\n"
            "2026-01-05,1:05,Won",
            "2026-01-05 won 65m", "1:05 → 65");
        row("newest first",
            "Date,Result\n"
            "2026-01-06,Won\n"
            "2026-01-06,Lost\n"
            "2026-01-05,Won",
            "2026-01-05 won; 2026-01-06 lost; 2026-01-06 won", "");
        row("year first",
            "Date,Result\n"
            "26-01-05,Won\n"
            "26-03-14,Lost",
            "2026-01-05 won; 2026-03-14 lost", "“26-01-05” is 2026-01-05.");
        row("the future",
            "Date,Result\n"
            "2162-03-01,lost",
            "2162-03-01 lost", "Line 2: The date 2162-03-01 is in the future.");
        row("a stray quote",
            "Date,Result,Notes\n"
            "2026-01-05,Won,\"Epic\n"
            "2026-01-06,Lost,so \"close\"",
            "2026-01-05 won '\"Epic'; 2026-01-06 lost 'so \"close\"'", "Line 2: A quotation mark");
        row("two stray quotes",
            "Date,Result,Notes\n"
            "2026-01-05,Won,\"Epic\n"
            "2026-01-06,Lost,bad\"",
            "2026-01-05 won 'Epic\n"
            "2026-01-06,Lost,bad'",
            "Line 2: A cell in quotation marks runs on");
        row("a loose comma",
            "Date,Result,Notes\n"
            "2026-01-05,Won,one, two\n"
            "-||-,Lost,",
            "2026-01-05 won 'one, two'; 2026-01-05 lost", "Line 2: The text after the last column");
        row("Markdown",
            "| Date | Threat | Result |\n"
            "|---|:-:|---|\n"
            "| 2026-01-05 | ★★ | **Won** |",
            "2026-01-05 t2 won", "★★ → 2");
    }

    void areUnderstoodUnaided()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, word);
        OwnFiles files;
        const QString said = files.import(file);
        QTEST(files.games(), "games");
        QVERIFY2(word.isEmpty() ? said.isEmpty() : said.contains(word), qPrintable(said));
        files.import(file);
        QTEST(files.games(), "games");
    }

    void resultsAreReadInThePlayersWords()
    {
        const QList<std::pair<QString, QStringList>> meanings{
            {"won", {"W", "Victory!", "zwycięstwo", "won, nearly lost", "wygrana z obcymi", "🏆"}},
            {"lost", {"L", "P", "przegrałem", "nie wygrałem", "aliens won", "Lost, almost won", "gave up"}},
            {"lost-damage", {"Defeat - damage", "base destroyed"}},
            {"lost-mothership", {"lost to the mothership", "przegrana (statek matka)"}},
            {"unknown", {"DNF", "w toku"}},
            {"?", {"draw", "almost won", "defeated the aliens", "W/L", "won?", "12"}}};
        for (const auto& [meaning, texts] : meanings) {
            for (const QString& text : texts) {
                const auto read = readResult(text);
                QCOMPARE(text + " = " + (read ? resultKey(read->result) : "?"), text + " = " + meaning);
            }
        }
    }

    void durationsAreReadInThePlayersWords()
    {
        for (const char* text : {"65", "65 min", "~65'", "1:05", "01:05:00", "65:00", "1:05:00 AM", "1h05",
                                 "1 h 5 m", "ok. 1 godz. i 5 min"}) {
            QVERIFY2(readDuration(text) == 65 * 60, text);
        }
        QCOMPARE(readDuration("1,5", durationUnitOf("Czas (godz.)")), 90 * 60);
        QCOMPARE(readDuration("9:30", durationUnitOf("Time (mm:ss)")), 570);
        QVERIFY(!readDuration("1.5") && !readDuration("1,500") && !readDuration("long"));
    }

    void thePlayerSaysWhatColumnsAndValuesMean()
    {
        const QByteArray sheet = "Datum;Stadt;Ergebnis;Stufe;Laune\n05.01.2026;Roswell;gewonnen;schwer;gut";
        OwnFiles files;
        QVERIFY(files.import(sheet).startsWith("Line 1: The table has no Result column."));
        ImportChoices choices{.columns = {{"ergebnis", CsvColumn::Result},
                                          {"d", CsvColumn::Threat},
                                          {"stadt", CsvColumn::LeftOut},
                                          {"laune", CsvColumn::Notes}}};
        QVERIFY(files.import(sheet, choices).contains("“gewonnen” is not understood"));
        choices.values = {{"gewonnen", "won"}, {"stufe:schwer", "3"}};
        files.import(sheet, choices);
        QCOMPARE(files.games(), "2026-01-05 t3 won 'gut'");
    }

    void thePlayerSettlesDates()
    {
        OwnFiles files;
        QVERIFY(files.import("Date,Result\n25-03-24,won").contains("do not show whether"));
        QVERIFY(files.import("Date,Result\n5 Jan,won").contains("has no year"));
        files.import("Date,Result\n25-03-24,won", {.dateOrder = DateOrder::YearFirst});
        files.import("Date,Result\n5 Jan,won\n14.03,lost", {.year = 2024});
        QCOMPARE(files.games(), "2024-01-05 won; 2024-03-14 lost; 2025-03-24 won");
    }

    void whatWouldStopTheImportCanBeKeptInTheNote()
    {
        OwnFiles files;
        files.import("Date,Threat,Result\nChristmas,7,won\n2026-01-05,1,draw", {.anyway = true});
        QCOMPARE(files.games(), "2026-01-05 t1 unknown 'Result: draw'; won 'Date: Christmas\nThreat: 7'");
    }

    void theEncodingIsNamedAndCanBeChanged()
    {
        const QByteArray sheet = "Date,Result,Notes\n2026-01-05,Won,tr\xE8s bien";
        OwnFiles files;
        QVERIFY(files.import(sheet).contains("is read as Windows-1250"));
        files.import(sheet, {.encoding = "windows-1252"});
        QCOMPARE(files.games(), "2026-01-05 won 'très bien'");
    }

    void aReportGivesNothingSealedAway()
    {
        const Scratch scratch;
        const QString path = scratch.write(
            "file", "Date,Map,Result,Mood\n2026-01-05,Seoul,won,Saboteur\n2026-01-06,Roswell,won,");
        const ImportPreview preview = previewImport(*Journal::inMemory(), {path}, {});
        QStringList shown = preview.plan->warnings;
        for (const ColumnReport& column : preview.files.first().columns) {
            shown << column.examples;
        }
        QVERIFY(shown.contains("Roswell"));
        QVERIFY(!shown.join(' ').contains("Seoul") && !shown.join(' ').contains("Saboteur"));
    }
};

SKYLOG_TEST(OwnSheetsTest)

} // namespace skylog

#include "own_sheets_test.moc"

#include "core/exchange/export.h"
#include "core/exchange/sheets/csv_table.h"
#include "core/exchange/words/written_date.h"
#include "tests/journal/scratch.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class CsvTest : public QObject {
    Q_OBJECT

    static QStringList outlineOfCsv(const QByteArray& csv)
    {
        const auto journal = Journal::inMemory();
        Scratch().import(*journal, csv);
        return outline(*journal, {.descending = false});
    }

private slots:
    void isWrittenForEachLanguagesExcel()
    {
        const QList<GameSummary> games{{.id = "g1",
                                        .date = {2026, 12, 25},
                                        .city = "new-york",
                                        .cityEn = "New York",
                                        .cityPl = "Nowy Jork",
                                        .damaged = true,
                                        .threat = 2,
                                        .result = PlayResult::Won,
                                        .secondsPlayed = 100,
                                        .note = "=1+1; \"ż\""}};
        QCOMPARE(exportCsv(games, Language::English),
                 "\uFEFFDate,City,Side,Threat,Result,Rounds,Minutes,Scenario,Team,Campaign,Hints,Notes,Id\r\n"
                 "2026-12-25,New York,damaged,2,won,,2,,,,no,\"'=1+1; \"\"ż\"\"\",g1\r\n");
        QVERIFY(exportCsv(games, Language::Polish)
                    .contains("\r\n2026-12-25;Nowy Jork;uszkodzona;2;wygrana;;2;;;;nie;"));
    }

    void takesTheSeparatorThatIsAskedFor()
    {
        QVERIFY(exportCsv({}, Language::English, ';').contains("Date;City;"));
        QVERIFY(exportCsv({}, Language::Polish, ',').contains("Data,Miasto,"));
    }

    void guardsWhatASpreadsheetWouldChange()
    {
        for (const char* risky : {"=A1", "+48 600", "-cmd", "@SUM(1)", "\t=1", "1/2", "007", "1e5", "'=1"}) {
            QCOMPARE(guardedCell(risky), QString("'") + risky);
            QCOMPARE(unguardedCell(guardedCell(risky)), risky);
        }
        for (const char* safe : {"", "won", "'twas close", "3 ships", "e"}) {
            QCOMPARE(guardedCell(safe), safe);
            QCOMPARE(unguardedCell(safe), safe);
        }
    }

    void survivesTheRoundTrip()
    {
        const auto journal = Journal::inMemory();
        journal->addResult({.date = {2026, 1, 2},
                            .city = "washington",
                            .damaged = true,
                            .threat = 4,
                            .scenario = "storm",
                            .team = {"moss+", "bell"},
                            .result = PlayResult::LostDamage,
                            .rounds = 7,
                            .secondsPlayed = 600,
                            .hintsUsed = true,
                            .note = hostileText});
        journal->addResult(
            {.date = {2026, 1, 2}, .city = "Łódź", .result = PlayResult::LostMothership, .note = " padded "});
        journal->addResult({});
        for (const Language language : allLanguages) {
            const QByteArray csv = exportCsv(journal->games({.descending = false}), language);
            const auto other = Journal::inMemory();
            QCOMPARE(Scratch().import(*other, csv).games, 3);
            QCOMPARE(other->games(), journal->games());
            QVERIFY(Scratch().import(*journal, csv).addsNothing());
        }
    }

    void readsWhatPolishExcelSaves()
    {
        const auto journal = Journal::inMemory();
        QCOMPARE(importFiles(*journal, {sampleFile("polish-excel.csv")}).games, 3);
        QCOMPARE(outline(*journal), QStringList({"2026-12-25 washington 1 won", "2026-12-25 washington 1 won",
                                                 "2026-12-24 new-york* 2 lost-damage"}));
        QCOMPARE(journal->games().last().note, "Łódź; żółw\n\"drugi\" wiersz");
        QCOMPARE(importFiles(*journal, {sampleFile("polish-excel.csv")}), ImportCounts{.known = 3});
    }

    void readsOtherFormsOfTheSameTable_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::newRow("tabs, any order")
            << QByteArray("result\tTHREAT\tdate\tcity\nWON\t1\t2026-12-25\tnew-york");
        QTest::newRow("sep line") << QByteArray(
            "sep=;\nDate;City;Threat;Result\n25.12.26;New York;1.0;won\n");
        QTest::newRow("quoted and padded")
            << QByteArray("\"Date\", \"City\" , Threat,Result\n \"12/25/2026\" , New York ,1 ,\"won\"\n");
        QTest::newRow("more columns")
            << QByteArray(",Id,Date,Mood,City,Threat,Result,,\n,1,46381,good,New York,1,win,,\n");
        QTest::newRow("fenced, with units and totals")
            << QByteArray("```\nNo,Date,City,Threat,Result\n,(-),(-),[0-4],\n1,2026-12-25,New "
                          "York,1E+00,won\nSum,,,1,\n```");
        QTest::newRow("header twice")
            << QByteArray("Date,City,Threat,Result\r\rDate,City,Threat,Result\r25-Dec-26,NYC,1,won\r");
    }

    void readsOtherFormsOfTheSameTable()
    {
        QFETCH(const QByteArray, csv);
        QCOMPARE(outlineOfCsv(csv), QStringList{"2026-12-25 new-york 1 won"});
    }

    void readsDatesAsTheyAreWritten()
    {
        for (const char* text :
             {"2026-12-25", "2026/12/25", "20261225", "25.12.2026", "25. 12. 2026 r.", "25.12.2026 23:59",
              "25 XII 2026", "25 grudnia 2026", "Friday, December 25, 2026", "25th Dec 2026",
              "2026-12-25T23:59:00-11:00", "25/12/26", "46381,5"}) {
            QVERIFY2(readWrittenDate(text).dayFirst == QDate(2026, 12, 25), text);
        }
        for (const char* text :
             {"", "31.02.2026", "25.12", "Dec 2026", "yesterday", "13/13/2026", "0026-12-25"}) {
            QVERIFY2(!readWrittenDate(text).isReadable(), text);
        }
    }

    void theWholeColumnSettlesDayAndMonth()
    {
        QCOMPARE(outlineOfCsv("Date,Result\n1/2/2026,won\n1/13/2026,lost").first(), "2026-01-02 ? ? won");
        QCOMPARE(outlineOfCsv("Date,Result\n1/2/2026,won\n13/2/2026,lost").first(), "2026-02-01 ? ? won");
    }

    void aCopiedRowIsAnotherGame()
    {
        QCOMPARE(outlineOfCsv("Date,Result,Id\n2026-01-01,won,gabcdefgh\n2026-01-02,won,gabcdefgh").size(),
                 2);
    }

    void refusalsNameTheLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("csv");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* csv, const char* start) {
            QTest::newRow(start) << QByteArray(csv) << QString(start);
        };
        row("Date,Result\n\n1/2/2026,won", "Line 3: In column “Date”, the dates do not show whether");
        row("Date,Result\n13/2/2026,won\n2/13/2026,won",
            "Line 2: In column “Date”, the dates do not show whether");
        row("Date,Result\nsoon,won", "Line 2: In column “Date”, “soon” is not a date.");
        row("Threat,Result,Notes\n1,won,\"a\nb\"\n5,won",
            "Line 4: In column “Threat”, “5” is not a whole number from 0 to 4.");
        row("Minutes;Result\n1,500;won", "Line 2: In column “Minutes”, “1,500” is not a whole number");
        row("Date,Result\n,draw", "Line 2: In column “Result”, “draw” is not understood.");
        row("Notes,Result\none,won, two", "Line 2: “two” stands beyond the last column.");
        row("Result,Notes\nwon,\"cut sho", "Line 2: A quotation mark opens here");
        row("Date,City\n", "Line 1: The table has no Result column.");
        row("Dear diary", "This is not a record");
        row("PK\x03\x04", "This is a workbook");
        row(" \n", "The file is empty.");
    }

    void refusalsNameTheLineAndTheCause()
    {
        QFETCH(const QByteArray, csv);
        QFETCH(const QString, start);
        QCOMPARE(Scratch().refusalOf(csv).left(start.size()), start);
    }
};

SKYLOG_TEST(CsvTest)

} // namespace skylog

#include "csv_test.moc"

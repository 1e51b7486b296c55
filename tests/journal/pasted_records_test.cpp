#include "core/exchange/export.h"
#include "tests/journal/own_files.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class PastedRecordsTest : public QObject {
    Q_OBJECT

    static inline const QByteArray record = "skylog 1\ncity new-york\nroll 1 2 2 / 5 6\nplace w6 a4\n";

    static QByteArray prefixed(const QByteArray& start)
    {
        return start + record.trimmed().replace("\n", "\n" + start) + '\n';
    }

private slots:
    void theDressMakesNoDifference_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("lines");
        const auto row = [](const char* name, const QByteArray& text, const char* lines) {
            QTest::newRow(name) << text << lines;
        };
        row("a fence", "```text\n" + record + "```\n", "");
        row("a title", "My game last night\n" + record, "Line 1");
        row("code tags", "Here: [code]" + record.trimmed() + "[/code]\nuse d2 next time", "Lines 1, 5");
        row("a forum's quote", "[quote=\"ann\"][c]\n" + record + "[/c][/quote]", "");
        row("a web page", "<pre>" + QByteArray(record).replace("\n", "<br>\n") + "</pre>", "");
        row("a reply", "Ann wrote:\n> Look:\n" + prefixed("> ") + "\ndig\n-- \nBob", "Lines 1–2, 8–10");
        row("a letter", "Cześć!\n\n" + record + "\nPozdrawiam\nOla", "Lines 1, 8–9");
        row("a question", record + "Any thoughts?", "Line 5");
        row("bullets", prefixed("- "), "");
        row("a word processor", "1) Skylog 1.\n2) City: “New York”\n3) Roll 1 2 2 / 5 6\n4) Place w6 a4.",
            "");
        row("words between", "Hi\n" + QByteArray(record).replace("place", "and then I did this:\nplace"),
            "Lines 1, 5");
        row("quoted again", record + "\nAnn wrote:\n" + prefixed("> "), "Line 6");
    }

    void theDressMakesNoDifference()
    {
        QFETCH(const QByteArray, text);
        OwnFiles clean;
        clean.import(record);
        OwnFiles files;
        QTEST(files.import(text).section(':', 0, 0), "lines");
        QCOMPARE(files.journal().countGames(), 1);
        const QString id = clean.journal().games().first().id;
        QCOMPARE(*exportRecord(files.journal(), files.journal().games().first().id),
                 *exportRecord(clean.journal(), id));
    }

    void aSlipIsNeverTakenForProse()
    {
        for (const char* slip : {"plcae g5 d2", "Plcae g5 d2.", "dgi", "\nfix energy lots",
                                 "\nFix energy lots", "spawn purple a b c white x y"}) {
            const QString start = QByteArray(slip).startsWith('\n') ? "Line 7: " : "Line 6: ";
            OwnFiles files;
            QCOMPARE(files.import("My game\n" + record + slip).left(start.size()), start);
            QCOMPARE(files.journal().countGames(), 0);
        }
    }

    void eachOfSeveralIsAGame()
    {
        OwnFiles files;
        files.import("Game one\n" + record + "\nGame two\nskylog 1\ncity roswell");
        QCOMPARE(files.games(), "new-york t0 in-progress r1; roswell t0 in-progress r1");
        QVERIFY(files.import(record + record + "place g1 a1").startsWith("Line 9: "));
    }

    void oneWithNoFirstLineIsRefusedAsARecord()
    {
        QVERIFY(OwnFiles().import(record.mid(9)).contains("its first line must be “skylog 1”"));
    }

    void aNoteThatHoldsOneIsStillANote()
    {
        OwnFiles files;
        files.import("Date,Result,Notes\n2026-01-05,won,\"see\n" + record + '"');
        QCOMPARE(files.journal().games().first().kind, GameKind::ResultOnly);
    }
};

SKYLOG_TEST(PastedRecordsTest)

} // namespace skylog

#include "pasted_records_test.moc"

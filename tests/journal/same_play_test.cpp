#include "core/journal/store/rows.h"
#include "core/journal/store/storage.h"
#include "core/journal/summary.h"
#include "tests/journal/own_files.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class SamePlayTest : public QObject {
    Q_OBJECT

    /// The owner's win on 5 January.
    static QByteArray bgStats(const QByteArray& keys)
    {
        return R"({"games": [{"id": 1, "bggId": 306735}], "userInfo": {"meRefId": 1}, "plays": [{"uuid": "u-1", "gameRefId": 1, )"
               R"("playDate": "2026-01-05 23:40:00", "playerScores": [{"playerRefId": 1, "winner": true}], )" +
               keys + "}]}";
    }

    static QByteArray bgg(const QByteArray& id)
    {
        return "<plays username='me'><play id='" + id +
               "' date='2026-01-05' length='35'><item objectid='306735'/>"
               "<comments>Roswell</comments><players><player username='me' "
               "win='1'/></players></play></plays>";
    }

private slots:
    void aSecondSheetMendsOrAdds_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("games");
        const auto row = [](const char* name, const char* first, const char* second, const char* games) {
            QTest::newRow(name) << QByteArray(first) << QByteArray(second) << games;
        };
        row("own ids",
            "Id,Date,Result\n"
            "G1,2026-01-05,won",
            "Id,Date,Result\n"
            "G1,2026-01-06,lost",
            "2026-01-05 won; 2026-01-06 lost");
        row("a note added to",
            "Date,City,Result,Notes\n"
            "2026-01-05,Roswell,lost,close",
            "Date,City,Result,Notes\n"
            "2026-01-05,Roswell,lost,close one\n"
            "2026-01-06,Roswell,won,",
            "2026-01-05 roswell lost 'close one'; 2026-01-06 roswell won");
        row("a note touched up",
            "Date,City,Result,Notes\n"
            "2026-01-05,Roswell,lost,very clsoe game",
            "Date,City,Result,Notes\n"
            "2026-01-05,Roswell,lost,very close game",
            "2026-01-05 roswell lost 'very close game'");
        row("a note rewritten", "Date,Result,Notes\n2026-01-05,lost,close",
            "Date,Result,Notes\n2026-01-05,lost,bad dice\n2026-01-06,won,",
            "2026-01-05 lost 'bad dice'; 2026-01-06 won");
        row("a column added",
            "Date,City,Result\n"
            "2026-01-05,Roswell,lost",
            "Date,City,Threat,Result\n"
            "2026-01-05,Roswell,2,lost",
            "2026-01-05 roswell t2 lost");
        row("a result mended",
            "Date,City,Result\n"
            "2026-01-05,Roswell,won\n"
            "2026-01-06,Roswell,won",
            "Date,City,Result\n"
            "2026-01-05,Roswell,won\n"
            "2026-01-06,Roswell,lost",
            "2026-01-05 roswell won; 2026-01-06 roswell lost");
        row("a year mended",
            "Date,City,Result\n"
            "2026-01-05,Roswell,won\n"
            "2062-01-06,NYC,won",
            "Date,City,Result\n"
            "2026-01-05,Roswell,won\n"
            "2026-01-06,NYC,won",
            "2026-01-05 roswell won; 2026-01-06 new-york won");
        row("a twin added",
            "Date,City,Result\n"
            "2026-01-05,Roswell,won",
            "Date,City,Result\n"
            "2026-01-05,Roswell,won\n"
            "2026-01-05,Roswell,won",
            "2026-01-05 roswell won; 2026-01-05 roswell won");
        row("the other side",
            "Date,City,Side,Result\n"
            "2026-01-05,Roswell,normal,lost",
            "Date,City,Side,Result\n"
            "2026-01-05,Roswell,damaged,lost",
            "2026-01-05 roswell lost; 2026-01-05 roswell* lost");
        row("a retry",
            "Date,City,Result\n"
            "2026-01-05,Roswell,lost",
            "Date,City,Result\n"
            "2026-01-05,Roswell,won",
            "2026-01-05 roswell lost; 2026-01-05 roswell won");
        row("another story",
            "Date,City,Result,Notes\n"
            "2026-01-05,Roswell,lost,game 1",
            "Date,City,Result,Notes\n"
            "2026-01-05,Roswell,lost,game 2",
            "2026-01-05 roswell lost 'game 1'; 2026-01-05 roswell lost 'game 2'");
    }

    void aSecondSheetMendsOrAdds()
    {
        QFETCH(const QByteArray, first);
        QFETCH(const QByteArray, second);
        OwnFiles inTurn;
        // The older one again takes nothing back.
        for (const QByteArray& sheet : {first, second, first, second}) {
            inTurn.import(sheet);
        }
        QTEST(inTurn.games(), "games");

        const OwnFiles together;
        const Scratch scratch;
        importFiles(together.journal(), {scratch.write("first", first), scratch.write("second", second)});
        QTEST(together.games(), "games");
    }

    void whatThePlayerChangedInTheJournalStays()
    {
        OwnFiles files;
        files.import("Date,Threat,Result,Notes\n2026-01-05,1,won,a\n2026-01-06,1,won,");
        GameSummary game = files.journal().games().last();
        game.threat = 2;
        files.journal().amend(game);
        files.import("Date,Threat,Result,Notes\n2026-01-05,1,won,a\n2026-01-06,1,won,");
        const QByteArray mended = "Date,Threat,Result,Notes\n2026-01-05,1,won,a b\n2026-01-06,1,won,";
        QVERIFY(files.import(mended).contains("the journal's version stays"));
        QCOMPARE(files.games(), "2026-01-05 t2 won 'a b'; 2026-01-06 t1 won");
        files.import(mended, {.changed = ChangedPlays::Replace});
        QCOMPARE(files.games(), "2026-01-05 t1 won 'a b'; 2026-01-06 t1 won");
    }

    void thePlayerCanSayThatItIsAnotherGame()
    {
        OwnFiles files;
        files.import("Date,Result,Notes\n2026-01-05,lost,close");
        QVERIFY(files.import("Date,Result,Notes\n2026-01-05,lost,close again", {.changed = ChangedPlays::Add})
                    .contains("a similar game"));
        QCOMPARE(files.journal().countGames(), 2);
    }

    void aRowThatTheFirstReleaseImportedIsKnown()
    {
        OwnFiles files;
        // As that release stored it: under an id made of its content, and with no identities.
        const QString id = derivedEntryId("|roswell|-1|won|-1|-1|#1");
        files.journal().storage().write([id](Database& database) {
            putGame(database, {completedResult({.id = id, .city = "roswell", .result = PlayResult::Won})});
        });
        files.import("City,Result\nRoswell,won");
        QCOMPARE(files.games(), "roswell won");
    }

    void twoServicesShareTheirIds()
    {
        const QByteArray synced = bgStats(R"("bggId": 7, "rounds": 9)");
        for (const auto& order : {std::pair(synced, bgg("7")), std::pair(bgg("7"), synced)}) {
            OwnFiles files;
            files.import(order.first);
            files.import(order.second);
            QCOMPARE(files.games(), "2026-01-05 roswell won r9 35m 'Roswell'");
            files.import(bgg("8"));
            QCOMPARE(files.journal().countGames(), 2);
        }
    }

    void aSheetAndAServiceShareTheDayCityAndResult()
    {
        OwnFiles files;
        files.import(bgg("7"));
        files.import("Date,City,Threat,Result\n2026-01-05,Roswell,2,W\n2026-01-05,Roswell,2,L");
        QCOMPARE(files.journal().countGames(), 2);
        QCOMPARE(files.journal().summary("bgg-7")->threat, 2);
    }

    void aPlayChangedInItsServiceIsMended()
    {
        OwnFiles files;
        files.import(bgStats(R"("board": "Roswell", "comments": "first")"));
        files.import(bgStats(R"("board": "New York", "comments": "second")"));
        QCOMPARE(files.games(), "2026-01-05 new-york won 'second'");
    }
};

SKYLOG_TEST(SamePlayTest)

} // namespace skylog

#include "same_play_test.moc"

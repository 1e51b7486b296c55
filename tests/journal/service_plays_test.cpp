#include "tests/journal/own_files.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class ServicePlaysTest : public QObject {
    Q_OBJECT

private slots:
    void areReadAsTheyWereMeant_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("games");
        QTest::addColumn<QString>("word");
        const auto row = [](const char* name, const char* file, const char* games, const char* word) {
            QTest::newRow(name) << QByteArray(file) << games << word;
        };
        row("a board",
            "{\"games\": [{\"id\": 1, \"bggId\": 306735}], \"userInfo\": {\"meRefId\": 1}, \"plays\": [\n"
            "{\"gameRefId\": 1, \"board\": \"Roswell／Not damaged／Difficulty 2／Travel copy\"}]}",
            "roswell t2 unknown 'Travel copy'", "kept in the note: 1");
        row("another's play",
            "{\"games\": [{\"id\": 1, \"bggId\": 306735}], \"userInfo\": {\"meRefId\": 1}, \"plays\": [\n"
            "{\"gameRefId\": 1, \"playerScores\": [{\"playerRefId\": 2, \"winner\": true}]}]}",
            "", "had no part, left out: 1");
        row("by the time",
            "{\"games\": [{\"id\": 1, \"bggId\": 306735}], \"userInfo\": {\"meRefId\": 1}, \"plays\": [\n"
            "{\"gameRefId\": 1, \"playDate\": \"2026-01-05 21:00:00\", \"comments\": \"late\"},\n"
            "{\"gameRefId\": 1, \"playDate\": \"2026-01-05 09:00:00\", \"comments\": \"early\"}]}",
            "2026-01-05 unknown 'early'; 2026-01-05 unknown 'late'", "");
        row("by the id",
            "<plays username='me' userid='1'>\n"
            "<play date='2026-01-05' id='12'><item objectid='306735'/>\n"
            "<comments>late</comments></play>\n"
            "<play date='2026-01-05' id='11'><item objectid='306735'/>\n"
            "<comments>early</comments></play></plays>",
            "2026-01-05 unknown 'early'; 2026-01-05 unknown 'late'", "");
        row("no quantity",
            "<plays username='me' userid='1'>\n"
            "<play date='2026-01-05' id='1' quantity='0'><item objectid='306735'/>\n"
            "</play></plays>",
            "2026-01-05 unknown", "quantity of 0");
        row("markup",
            "<plays username='me' userid='1'>\n"
            "<play date='2026-01-05' id='1'><item objectid='306735'/>\n"
            "<comments>[b]Tea[/b] &amp;amp; [dice] #bgstats</comments></play></plays>",
            "2026-01-05 unknown 'Tea & [dice]'", "markup");
        row("an owner with no name",
            "<plays username='me' userid='1'>\n"
            "<play date='2026-01-05' id='1'><item objectid='306735'/>\n"
            "<players><player userid='1' win='0'/><player name='Aliens' win='1'/></players></play></plays>",
            "2026-01-05 lost", "other players");
        row("another member's play",
            "<plays username='me' userid='1'>\n"
            "<play date='2026-01-05' id='1'><item objectid='306735'/>\n"
            "<players><player username='ann' userid='2' win='1'/></players></play></plays>",
            "", "had no part, left out: 1");
        row("no winner",
            "<plays username='me' userid='1'>\n"
            "<play date='2026-01-05' id='1' quantity='3'><item objectid='306735'/>\n"
            "<players><player userid='1' win='0'/></players></play></plays>",
            "2026-01-05 lost; 2026-01-05 lost; 2026-01-05 lost", "Nobody wins");
    }

    void areReadAsTheyWereMeant()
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

    void thePlayerCanSayOtherwise()
    {
        OwnFiles files;
        files.import(
            "{\"games\": [{\"id\": 1, \"bggId\": 306735}], \"userInfo\": {\"meRefId\": 1}, \"plays\": [\n"
            "{\"gameRefId\": 1, \"playerScores\": [{\"playerRefId\": 2, \"winner\": false}]}]}",
            {.everyonesPlays = true, .winsUnmarked = true});
        QCOMPARE(files.games(), "unknown");
    }
};

SKYLOG_TEST(ServicePlaysTest)

} // namespace skylog

#include "service_plays_test.moc"

#include "core/exchange/export.h"
#include "tests/journal/scratch.h"
#include "tests/support/runner.h"

#include "core/exchange/plays/qr_code.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace skylog {

class OutsidePlaysTest : public QObject {
    Q_OBJECT

    static QJsonDocument dataOf(const QString& link)
    {
        return QJsonDocument::fromJson(QByteArray::fromPercentEncoding(link.section("?data=", 1).toLatin1()));
    }

    static QByteArray bggPlay(const QByteArray& attributes, const QByteArray& comments = {})
    {
        return "<plays>\n<play " + attributes + "><item objectid='306735'/><comments>" + comments +
               "</comments></play></plays>";
    }

private slots:
    void readsThisGamesPlaysFromBoardGameGeek()
    {
        const auto journal = Journal::inMemory();
        QCOMPARE(importFiles(*journal, {sampleFile("plays.xml")}),
                 (ImportCounts{.games = 5, .otherPlays = 1}));
        QCOMPARE(outline(*journal),
                 QStringList({"2026-03-14 new-york 2 won", "2026-03-13 ? ? unknown", "2026-03-13 ? ? unknown",
                              "2026-03-11 ? ? lost", "2026-03-10 roswell ? unknown"}));
        QCOMPARE(journal->summary("bgg-106")->note, "Gra w Nowym Jorku, zagrożenie 2. O włos & <b>!");
        QCOMPARE(journal->summary("bgg-105-2")->secondsPlayed, 30 * 60);
        const QByteArray fromBrowser = "This XML file does not appear to have any style information.\n" +
                                       bytesOf(sampleFile("plays.xml"));
        QVERIFY(Scratch().import(*journal, fromBrowser).addsNothing());
    }

    void overlappingPagesAddEachPlayOnce()
    {
        QCOMPARE(importFiles(*Journal::inMemory(), {sampleFile("plays.xml"), sampleFile("plays.xml")}).games,
                 5);
    }

    void refusesBadXml()
    {
        const Scratch scratch;
        QVERIFY(scratch.refusalOf(bytesOf(sampleFile("plays.xml")).left(300))
                    .startsWith("Line 4: The XML is broken"));
        QVERIFY(scratch.refusalOf("<html><body/></html>").startsWith("This is not a list of plays"));
        QVERIFY(scratch.refusalOf("<!DOCTYPE plays [<!ENTITY a 'b'>]><plays/>")
                    .startsWith("This is not a list of plays"));
        QCOMPARE(scratch.refusalOf("<plays>" + QByteArray("<a>").repeated(100'000)),
                 "Line 1: The file is nested too deeply.");
        QVERIFY(scratch.refusalOf(bggPlay("quantity='2000000000'")).startsWith("Line 2: The quantity"));
        QVERIFY(scratch.refusalOf(bggPlay("date='2026-02-30'"))
                    .startsWith("Line 2: “2026-02-30” is not a date."));
        QCOMPARE(scratch.refusalOf(bggPlay("date='0000-00-00'")), "accepted");
    }

    void readsThisGamesPlaysFromBgStats()
    {
        const auto journal = Journal::inMemory();
        QCOMPARE(importFiles(*journal, {sampleFile("backup.json")}),
                 (ImportCounts{.games = 3, .otherPlays = 2}));
        QCOMPARE(outline(*journal), QStringList({"2026-02-03 roswell ? unknown", "2026-02-02 ? ? lost",
                                                 "2026-02-01 washington* 3 won"}));
        QCOMPARE(journal->games().last().secondsPlayed, 41 * 60);
        QCOMPARE(journal->games().last().rounds, 9);
        QVERIFY(!journal->games().first().secondsPlayed);
        QVERIFY(importFiles(*journal, {sampleFile("backup.json")}).addsNothing());
        // Sent back, the play keeps the UUID that BG Stats gave it.
        QVERIFY(exportBgStats(journal->games(), {}, Language::English)
                    .contains("5B0A1C1E-0000-4000-8000-0000000000A1"));
    }

    void refusesBadJson()
    {
        const Scratch scratch;
        QVERIFY(scratch.refusalOf("{\n\"plays\": [,").startsWith("Line 2: The JSON is broken"));
        QVERIFY(scratch.refusalOf("{}").startsWith("This JSON file is not from BG Stats"));
        QVERIFY(scratch.refusalOf(R"({"games": [], "plays": [{"gameRefId": 1}]})")
                    .startsWith("Play 1 names no game"));
        QCOMPARE(scratch.refusalOf(QByteArray(100'000, '[')), "Line 1: The file is nested too deeply.");
    }

    void bgsplaySurvivesTheRoundTrip()
    {
        const auto journal = Journal::inMemory();
        journal->addResult({.date = {2026, 1, 2},
                            .city = "new-york",
                            .damaged = true,
                            .threat = 4,
                            .result = PlayResult::Lost,
                            .rounds = 7,
                            .secondsPlayed = 600,
                            .note = hostileText});
        journal->addResult({.date = {2026, 1, 3}, .city = "roswell", .threat = 0, .result = PlayResult::Won});
        journal->addResult({});
        const QList<GameSummary> finished = journal->games();
        journal->startGame(roswellAfter(3));
        for (const Language language : allLanguages) {
            const QByteArray file = exportBgStats(journal->games(), "Żółć’\"&", language);
            const auto other = Journal::inMemory();
            Scratch().import(*other, file);
            QCOMPARE(other->countGames(), 3);
            for (const GameSummary& game : finished) {
                QCOMPARE(other->summary(game.id), game);
            }
            QVERIFY(Scratch().import(*journal, file).addsNothing());
        }
    }

    void theLinkHasWhatBgStatsNeeds()
    {
        const GameSummary game{.id = "g1",
                               .date = {2026, 12, 25},
                               .city = "roswell",
                               .cityEn = "Roswell",
                               .threat = 1,
                               .result = PlayResult::Won,
                               .note = hostileText};
        const QString link = playLink(game, "Ola", Language::English);
        QVERIFY(link.startsWith("https://app.bgstatsapp.com/createPlay.html?data=%7B"));
        const QJsonDocument play = dataOf(link);
        QCOMPARE(play["board"].toString(), "Roswell, threat 1");
        QCOMPARE(play["comments"].toString(), hostileText + "\nskylog:g1");
        QCOMPARE(QDateTime::fromString(play["playDate"].toString() + 'Z', Qt::ISODate).toLocalTime().date(),
                 game.date);
        QCOMPARE(play["game"]["bggId"].toInt(), 306735);
        QVERIFY(play["game"]["noPoints"].isBool() && play["game"]["highestWins"].isBool());
        QVERIFY(play["players"][0]["winner"].toBool() && play["players"][0]["startPlayer"].isBool());
    }

    void anUndatedLinkStillHasADate()
    {
        const QString written = dataOf(playLink({.id = "g1"}, {}, Language::English))["playDate"].toString();
        QCOMPARE(QDateTime::fromString(written + 'Z', Qt::ISODate).toLocalTime().date(), QDate(1970, 1, 1));
    }

    void aLongNoteIsCutToKeepTheCodeSmall()
    {
        const QString link =
            playLink({.id = "g1", .note = QString("🎲ż").repeated(9000)}, {}, Language::Polish);
        const QString comments = dataOf(link)["comments"].toString();
        QVERIFY(comments.startsWith("🎲ż🎲ż") && comments.endsWith("…\nskylog:g1") &&
                !comments.contains(QChar::ReplacementCharacter));
        const QrCode code = qrCodeOf(link);
        QCOMPARE(code.size, 117);
        // A finder pattern: a dark ring, a light ring, a dark centre.
        QVERIFY(code.isDark(116, 0) && !code.isDark(115, 1) && code.isDark(113, 3));
        QCOMPARE(qrCodeOf(QString(5000, 'x')).size, 0);
    }

    void aPlayThatComesBackIsRecognised()
    {
        const auto journal = Journal::inMemory();
        const QString id = journal->addResult({.result = PlayResult::Won});
        const QString comments =
            dataOf(playLink(*journal->summary(id), {}, Language::English))["comments"].toString();
        QCOMPARE(Scratch().import(*journal, bggPlay("id='7'", comments.toUtf8() + " #bgstats")),
                 ImportCounts{.known = 1});
    }
};

SKYLOG_TEST(OutsidePlaysTest)

} // namespace skylog

#include "outside_plays_test.moc"

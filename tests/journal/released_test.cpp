#include "core/campaign/campaign_text.h"
#include "core/content/pack.h"
#include "core/exchange/export.h"
#include "core/journal/opened_content.h"
#include "core/journal/store/schema.h"
#include "core/teach/advice.h"
#include "tests/journal/scratch.h"
#include "tests/support/paths.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QTest>

namespace skylog {

/// tests/journal/released has a journal, an archive and a pack as each version wrote them. They are never
/// changed. To add those of a new version, run this class once with SKYLOG_FREEZE=1.
class ReleasedTest : public QObject {
    Q_OBJECT

    static QString released(const QString& kind, qsizetype version)
    {
        return sourcePath(QString("tests/journal/released/%1-%2.sqlite").arg(kind).arg(version));
    }

    static Catalogue releasedPack()
    {
        return std::get<Catalogue>(readPack(
            bytesOf(sourcePath("tests/journal/released/pack-1.json")).toStdString(), builtInCatalogue()));
    }

    static std::vector<teach::CostlyMove> costlyMoves() { return {{1, 7, "guns", "place g1 a1"}}; }

    /// Under the keys that docs/storage.md lists.
    static void fillFacts(Journal& journal, const QString& reviewed)
    {
        const std::string review = "1 250000 500000\n" + teach::writeCostlyMoves(costlyMoves());
        journal.storeReview(reviewed, loadCase("won-roswell"), {1, QString::fromStdString(review)});
        journal.addToFact("illegal/7", 2);
        Catalogue tile;
        tile.sky = releasedPack().sky;
        journal.setFact("tiles/sky/aurora-a", QString::fromStdString(writePack(tile, PackLayout::OneLine)));
    }

    static void checkFacts(const Journal& journal)
    {
        const QString reviewed = journal.games({.results = {PlayResult::Won}}).value(0).id;
        const QString review = journal.review(reviewed).value_or(StoredReview{}).payload;
        QCOMPARE(review.section('\n', 0, 0), "1 250000 500000");
        QVERIFY(teach::readCostlyMoves(review.section('\n', 1).toStdString()) == costlyMoves());
        QCOMPARE(journal.fact("illegal/7"), "2");
        const auto tile = readPack(journal.fact("tiles/sky/aurora-a").toStdString(), builtInCatalogue());
        QVERIFY(std::get<Catalogue>(tile).sky == releasedPack().sky);
        QCOMPARE(openedContent(journal).chapter(), 1);
    }

    static void fillCampaign(Journal& journal)
    {
        StoredCampaign campaign = journal.startCampaign("Zimowa wyprawa", {});
        const QString id = campaign.bookmark.id;
        const QString lost = journal.addResult({.date = {2026, 12, 3},
                                                .city = "montreal",
                                                .threat = 1,
                                                .scenario = "battle-for-the-sky",
                                                .team = {"moss"},
                                                .result = PlayResult::Lost,
                                                .campaignId = id});
        Record replay =
            play("city montreal damaged; scenario battle-for-the-sky; team moss; roll 3 5 1 / 2 6",
                 "raise g3 1 with moss; place g4 b1")
                .record();
        replay.date = "2026-12-04";
        campaign.text = QString("skylog-campaign 1\n\nopen 1\ndraw montreal battle-for-the-sky moss / rio "
                                "evacuation harper\npick montreal\n"
                                "lost threat 1 game %1 date 2026-12-03\nbegin %2\n")
                            .arg(lost, journal.startGame(replay, id).bookmark.id);
        journal.saveCampaign(campaign);
        openContent(journal, std::get<Campaign>(parseCampaign(campaign.text.toStdString())).spoilers());
    }

    static void fill(Journal& journal)
    {
        journal.setClock(clockAt("2026-12-01T23:59:00+01:00"));
        const QString won = journal.startGame(loadCase("won-roswell")).bookmark.id;
        journal.setNote(won, {0, hostileText});
        journal.setNote(won, {4, "O włos"});
        journal.addPhoto(won, bytesOf(sampleFile("photo.png")), 4, "Stół");
        journal.markHintsUsed(won);

        Record corrected = roswellAfter(9);
        corrected.setup.sky[0].rows[0].researchCost = 12;
        journal.setClock(clockAt("2026-12-02T20:00:00+01:00"));
        OpenGame undone = journal.startGame(corrected);
        undone.game.seek(4);
        journal.setClock(clockAt("2026-12-02T20:02:00+01:00"));
        journal.saveGame(undone.bookmark, undone.game);
        journal.setLastOpenGame(undone.bookmark.id);

        journal.setGameDeleted(journal.addResult({.city = "washington", .result = PlayResult::Won}), true);
        fillFacts(journal, won);
        fillCampaign(journal);
    }

    static void checkGames(const Journal& journal)
    {
        QCOMPARE(outline(journal),
                 QStringList({"2026-12-04 montreal* 0 in-progress", "2026-12-03 montreal 1 lost",
                              "2026-12-02 roswell 0 in-progress", "2026-12-01 roswell 0 won"}));
        QCOMPARE(outline(journal, {.deleted = true}), QStringList{"? washington ? won"});
        const GameSummary won = journal.games({.search = "wlos stol"}).value(0);
        QVERIFY(won.hintsUsed);
        QCOMPARE(journal.openGame(won.id)->game.state().result, Result::Won);
        QCOMPARE(journal.notes(won.id), (QList<Note>{{0, hostileText}, {4, "O włos"}}));
        QCOMPARE(journal.photoBytes(journal.photos(won.id).value(0).id), bytesOf(sampleFile("photo.png")));

        const OpenGame undone = *journal.openGame(journal.lastOpenGame());
        QCOMPARE(undone.game.cursor(), 4U);
        QCOMPARE(undone.game.reach(), 9U);
        QCOMPARE(undone.game.record().setup.sky[0].rows[0].researchCost, 12);
        QCOMPARE(journal.summary(undone.bookmark.id)->secondsPlayed, 120);
    }

    static void checkCampaign(const Journal& journal)
    {
        const StoredCampaign stored = journal.campaigns().value(0);
        QCOMPARE(stored.name, "Zimowa wyprawa");
        QCOMPARE(std::get<Campaign>(parseCampaign(stored.text.toStdString())).score(), -1);
        const QList<GameSummary> battles = journal.games({.campaignId = stored.bookmark.id});
        QCOMPARE(battles.size(), 2);
        QVERIFY(stored.text.contains(battles[0].id) && stored.text.contains(battles[1].id));
        QCOMPARE(journal.openGame(battles[0].id)->game.cursor(), 3U);
    }

private slots:
    void initTestCase()
    {
        const QString path = released("journal", currentSchema().size());
        if (qEnvironmentVariableIsSet("SKYLOG_FREEZE") && !QFile::exists(path)) {
            const auto journal = Journal::open(path);
            fill(**journal);
            QVERIFY(!exportArchive(**journal, released("archive", currentSchema().size())));
        }
    }

    void thePackReads()
    {
        const Catalogue pack = releasedPack();
        QCOMPARE(pack.sky.at(0).rows[2].researchCost, 5);
        QCOMPARE(pack.bottoms.at(0).id, "mine");
        QCOMPARE(pack.cities.at(0).namePl, "Wieliczka");
    }

    /// Ids that come from a file's content must never change, or an old file would be added a second time.
    void idsFromContentStayAsReleased()
    {
        const Scratch scratch;
        const auto plan = planImport(*Journal::inMemory(),
                                     {scratch.write("game", "skylog 1\ncity roswell\nroll 3 5 1 / 2 6\n"),
                                      scratch.write("table", "Date,City,Result\n2026-12-25,Roswell,won\n")});
        QCOMPARE(plan->gameIds.join(' '), "q5cr742j5d01 mh0mh1caxd2e");
    }

    void opensWhole_data()
    {
        QTest::addColumn<int>("version");
        for (int version = 1; QFile::exists(released("journal", version)); ++version) {
            QTest::addRow("%d", version) << version;
        }
    }

    void opensWhole()
    {
        QFETCH(const int, version);
        const Scratch scratch;
        scratch.write("journal.sqlite", bytesOf(released("journal", version)));
        const auto opened = scratch.open();
        QVERIFY(!opened->trouble());
        const auto imported = Journal::inMemory();
        importFiles(*imported, {released("archive", version)});
        for (const Journal* journal : {opened.get(), imported.get()}) {
            checkGames(*journal);
            checkCampaign(*journal);
            checkFacts(*journal);
        }
    }
};

SKYLOG_TEST(ReleasedTest)

} // namespace skylog

#include "released_test.moc"

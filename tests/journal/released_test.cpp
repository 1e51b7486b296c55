#include "core/campaign/campaign_text.h"
#include "core/content/pack.h"
#include "core/exchange/export.h"
#include "core/journal/opened_content.h"
#include "core/journal/store/schema.h"
#include "core/teach/advice.h"
#include "tests/journal/holdings.h"
#include "tests/journal/scratch.h"
#include "tests/support/paths.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QDir>
#include <QTest>

#include <algorithm>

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
        const QString reviewed = journal.games({.search = "wlos"}).value(0).id;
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

    static constexpr auto margins = "joined 2\nhinted 1\ncut\nroll 6 6 6 / 1 1\n";
    static constexpr auto tracks = "tracks from 3 round 1 energy 2 research 0 damage 0 mothership 0\n";
    static WrittenEntry chapterEntry()
    {
        return {1, Language::Polish, "Początek", "**Zimno** w Montrealu", TextFormat::Markdown};
    }

    /// On the games that `fill` has made, and in games from 2020.
    static void fillVersion2(Journal& journal)
    {
        const QString campaign = journal.campaigns().value(0).bookmark.id;
        journal.setEntry(campaign, chapterEntry());
        journal.setChronicleHidden(campaign, true);
        Photo photo = journal.photos(journal.games({.search = "stol"}).value(0).id).value(0);
        photo.quarterTurns = 3;
        journal.amendPhoto(photo);

        Record old = roswellAfter(3);
        old.date = "2020-01-01";
        OpenGame open = journal.startGame(old);
        journal.setNote(open.bookmark.id, {0, "first"});
        const auto other = Journal::inMemory();
        carry(journal, *other);
        other->stateResult(open.bookmark.id, StatedResult::Won);
        journal.setNote(open.bookmark.id, {0, "revised"});
        journal.saveGame(open.bookmark, open.game, margins);
        journal.stateResult(open.bookmark.id, StatedResult::GivenUp);
        journal.saveTracks(open.bookmark, open.game, {tracks, PlayResult::InProgress, 1});
        carry(*other, journal);

        Parcel play;
        play.addResult({.id = "outside", .date = {2020, 1, 2}, .time = {21, 30}});
        play.games.back().identities = QStringList{"bgg:1"};
        mergeInto(journal, play);
    }

    static void checkVersion2(const Journal& journal)
    {
        const QString campaign = journal.campaigns().value(0).bookmark.id;
        QCOMPARE(journal.entries(campaign), QList{chapterEntry()});
        QVERIFY(journal.isChronicleHidden(campaign));
        QCOMPARE(journal.photos(journal.games({.search = "stol"}).value(0).id).value(0).quarterTurns, 3);

        const GameSummary tracked = journal.games({.search = "revised"}).value(0);
        QCOMPARE(tracked.kind, GameKind::Tracks);
        QCOMPARE(tracked.stated, StatedResult::GivenUp);
        QCOMPARE(journal.openGame(tracked.id)->margins, margins);
        QCOMPARE(journal.openGame(tracked.id)->tracks, tracks);
        QCOMPARE(journal.games({.search = "first"}).value(0).stated, StatedResult::Won);
        QCOMPARE(journal.summary(journal.gamesKnownAs("bgg:1").value(0))->time, QTime(21, 30));
    }

    static void checkGames(const Journal& journal)
    {
        QCOMPARE(outline(journal, {.from = {2026, 1, 1}}),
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
            const Scratch scratch;
            auto journal = scratch.open();
            fill(*journal);
            fillVersion2(*journal);
            QVERIFY(!exportArchive(*journal, released("archive", currentSchema().size())));
            journal.reset();
            QVERIFY(QFile::copy(scratch.path(), path));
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
        for (int version = 1; version <= currentSchema().size(); ++version) {
            QTest::addRow("%d", version) << version;
        }
    }

    void opensWhole()
    {
        QFETCH(const int, version);
        const Scratch scratch;
        scratch.write("journal.sqlite", bytesOf(released("journal", version)));
        const auto opened = scratch.open();
        QVERIFY(!opened->savingError());
        const auto imported = Journal::inMemory();
        importFiles(*imported, {released("archive", version)});
        for (const Journal* journal : {opened.get(), imported.get()}) {
            checkGames(*journal);
            checkCampaign(*journal);
            checkFacts(*journal);
            if (version >= 2) {
                checkVersion2(*journal);
            }
        }
        QVERIFY(importFiles(*opened, {released("archive", version)}).addsNothing());
    }

    /// A lineage is stored with a hash of its part's text, so that must be spelt as it was.
    void storedLineagesStillCount()
    {
        Parcel parcel;
        readArchive(released("archive", 2), parcel);
        const auto& games = parcel.journals.at(0).games;
        const auto tracked = std::ranges::find(games, GameKind::Tracks,
                                               [](const GameVersion& game) { return game.row.summary.kind; });
        QVERIFY(tracked != games.end());
        const Lineage note = tracked->lineages.value("entry/0//text");
        QVERIFY(!note.isEmpty() && note != Lineage::of("0revised"));
        QVERIFY(tracked->lineages.value(part::play) != Lineage::of(playTextOf(tracked->row)));
    }
};

SKYLOG_TEST(ReleasedTest)

} // namespace skylog

#include "released_test.moc"

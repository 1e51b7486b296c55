#include "core/journal/journal_limits.h"
#include "core/journal/merge/united_text.h"
#include "core/journal/store/database.h"
#include "core/player/campaign_keeper.h"
#include "core/record/margins.h"
#include "tests/journal/holdings.h"
#include "tests/journal/scratch.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

/// Archives carried between two computers.
class MergeTest : public QObject {
    Q_OBJECT

    struct Pair {
        std::unique_ptr<Journal> home = Journal::inMemory();
        std::unique_ptr<Journal> away = Journal::inMemory();

        /// A game of one roll, which both have.
        QString shared() const
        {
            const QString id = home->startGame(roswellAfter(1)).bookmark.id;
            mergeInto(*away, parcelOf(*home));
            return id;
        }
        /// A campaign whose first battle both have begun. Gives that game's id.
        QString sharedBattle() const
        {
            const QString campaign =
                home->startCampaign("Winter",
                                    "skylog-campaign 1\nopen 1\n"
                                    "draw havana satellites moss / rio evacuation harper\npick havana\n")
                    .bookmark.id;
            const QString id = CampaignKeeper(*home, campaign).begin(play("city havana").record().setup);
            mergeInto(*away, parcelOf(*home));
            return id;
        }
        /// Swaps both ways. True if the two then hold the same, and another swap adds nothing.
        bool settles() const
        {
            mergeInto(*home, parcelOf(*away));
            mergeInto(*away, parcelOf(*home));
            return portraitOf(*home) == portraitOf(*away) && !mergeInto(*home, parcelOf(*away)).writes &&
                   !mergeInto(*away, parcelOf(*home)).writes;
        }
    };

    static void playIn(Journal& journal, const QString& id, std::string_view lines)
    {
        OpenGame open = *journal.openGame(id);
        playOn(open.game, lines);
        journal.saveGame(open.bookmark, open.game);
    }

    /// Each campaign's results, and beside each what the game that it names says.
    static QStringList resultsIn(Journal& journal)
    {
        QStringList lines;
        for (const StoredCampaign& stored : journal.campaigns()) {
            const CampaignKeeper keeper(journal, stored.bookmark.id);
            QStringList words{QString::number(journal.countGames({.campaignId = stored.bookmark.id}))};
            for (const BattleResult& result : keeper.campaign().battles().front().results) {
                words << (result.won ? "won" : "lost")
                      << resultKey(journal.summary(QString::fromStdString(result.game))->result);
            }
            lines << words.join(' ');
        }
        lines.sort();
        return lines;
    }

private slots:
    void aGameThatDiffersBecomesTwoAndStaysTwo()
    {
        Pair pair;
        const QString id = pair.shared();
        pair.home->addPhoto(id, photoOf("table"));
        carry(*pair.home, *pair.away);
        playIn(*pair.home, id, "fix energy 3");
        for (const char* line : {"fix energy 4", "fix energy 5", "fix energy 6"}) {
            playIn(*pair.away, id, line);
            QVERIFY(pair.settles());
            QCOMPARE(pair.home->countGames(), 2);
        }
        QCOMPARE(pair.home->openGame(id)->game.state().energy, 3);
        QCOMPARE(pair.away->openGame(id)->game.state().energy, 6);
        for (const GameSummary& game : pair.home->games()) {
            QCOMPARE(pair.home->photoBytes(pair.home->photos(game.id).value(0).id), photoOf("table"));
        }
    }

    void aRecordThatIsStillBeingPlayedIsAddedOnce()
    {
        const Scratch scratch;
        const auto journal = Journal::inMemory();
        const QByteArray start = "skylog 1\nid one\ncity roswell\n";
        scratch.import(*journal, start + "fix energy 3\n");
        QCOMPARE(scratch.import(*journal, start + "fix energy 4\n"), ImportCounts{.games = 1});
        QCOMPARE(scratch.import(*journal, start + "fix energy 4\nfix damage 1\n"),
                 ImportCounts{.continued = 1});
        QCOMPARE(journal->countGames(), 2);
    }

    void aCorrectionTravels()
    {
        Pair pair;
        const QString id = pair.shared();
        OpenGame open = *pair.away->openGame(id);
        QVERIFY(!open.game.edit(0, 1, {eventFrom("roll 6 6 6 / 1 1")}));
        pair.away->saveGame(open.bookmark, open.game);
        QVERIFY(carry(*pair.home, *pair.away).addsNothing());
        QCOMPARE(carry(*pair.away, *pair.home), ImportCounts{.continued = 1});
        QVERIFY(pair.home->openGame(id)->game.record() == open.game.record());
    }

    void movesUndoneOnOneSideAreKeptAsCutLines()
    {
        Pair pair;
        const QString id = pair.shared();
        OpenGame open = *pair.home->openGame(id);
        playOn(open.game, "fix energy 3");
        open.game.undo();
        pair.home->saveGame(open.bookmark, open.game);
        playIn(*pair.away, id, "fix energy 4");
        QVERIFY(pair.settles());
        QCOMPARE(pair.home->countGames(), 1);
        const Margins margins = readMargins(pair.home->openGame(id)->margins.toStdString());
        QCOMPARE(margins.cuts.size(), 1U);
        QVERIFY(margins.cuts.front().events == open.game.record().events);
    }

    void aNoteEditedOnOneSideIsReplaced()
    {
        Pair pair;
        const QString id = pair.shared();
        for (const QString text : {"A close game", "A hard game", "", "Easy"}) {
            pair.home->setNote(id, {0, text});
            QVERIFY(pair.settles());
            QCOMPARE(pair.away->summary(id)->note, text);
        }
    }

    void textsAreUnitedByParagraph_data()
    {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("both");
        QTest::newRow("one goes on") << "a" << "a b" << "a b";
        QTest::newRow("the middle differs") << "a|b|z" << "a|c|z" << "a|c|b|z";
        QTest::newRow("each goes on") << "a 1|b" << "a|b 2" << "a 1|b 2";
        QTest::newRow("another order") << "a|b" << "b|a" << "b|a";
        QTest::newRow("nothing") << "" << "a" << "a";
    }

    void textsAreUnitedByParagraph()
    {
        QFETCH(const QString, one);
        QFETCH(const QString, other);
        QFETCH(const QString, both);
        QCOMPARE(unitedText(one, other, "|"), both);
        QCOMPARE(unitedText(other, one, "|"), both);
        QCOMPARE(unitedText(both, one, "|"), both);
    }

    void notesTooLongToUniteStayApart()
    {
        Pair pair;
        const QString id = pair.shared();
        pair.home->setNote(id, {0, QString(maxNoteLength, 'h')});
        pair.away->setNote(id, {0, "away"});
        QVERIFY(pair.settles());
        QCOMPARE(pair.home->countGames(), 2);
        QCOMPARE(pair.home->summary(id)->note.size(), maxNoteLength);
    }

    void aBattleLostHereAndWonThereIsTwoCampaigns()
    {
        Pair pair;
        const QString id = pair.sharedBattle();
        playIn(*pair.home, id, "fix energy 3");
        pair.home->stateResult(id, StatedResult::Lost);
        playIn(*pair.away, id, "fix energy 4");
        pair.away->stateResult(id, StatedResult::Won);
        QVERIFY(mergeInto(*pair.home, parcelOf(*pair.away)).warnings.value(1).contains("“Winter” differs"));
        QVERIFY(pair.settles());
        QCOMPARE(resultsIn(*pair.home), (QStringList{"1 lost lost", "1 won won"}));
        QCOMPARE(resultsIn(*pair.away), resultsIn(*pair.home));
    }

    void aBattleStillBeingPlayedKeepsItsCampaign()
    {
        Pair pair;
        const QString id = pair.sharedBattle();
        playIn(*pair.home, id, "fix energy 3");
        pair.home->stateResult(id, StatedResult::Lost);
        playIn(*pair.away, id, "fix energy 4");
        QVERIFY(pair.settles());
        pair.away->stateResult(id, StatedResult::Won);
        QVERIFY(pair.settles());
        QCOMPARE(resultsIn(*pair.home), (QStringList{"1 lost lost", "1 won won"}));
    }

    void twoVersionsOfACampaignShareItsEarlierBattles()
    {
        Pair pair;
        const QString id = pair.sharedBattle();
        pair.home->stateResult(id, StatedResult::Lost);
        carry(*pair.home, *pair.away);
        const QString campaign = pair.home->summary(id)->campaignId;
        QVERIFY(CampaignKeeper(*pair.home, campaign).play({BattleResult{.won = true}}));
        QVERIFY(CampaignKeeper(*pair.away, campaign).play({BattleResult{.won = false}}));
        QVERIFY(pair.settles());
        QCOMPARE(resultsIn(*pair.home), (QStringList{"2 lost lost lost lost", "2 lost lost won won"}));

        pair.home->setCampaignDeleted(campaign, true);
        pair.home->purgeDeleted();
        QCOMPARE(resultsIn(*pair.home), QStringList{"2 lost lost lost lost"});
    }

    void givingUpHereDoesNotUndoAWinThere()
    {
        Pair pair;
        const QString id = pair.shared();
        pair.home->stateResult(id, StatedResult::GivenUp);
        OpenGame open = *pair.away->openGame(id);
        pair.away->saveGame(open.bookmark, Game(loadCase("won-roswell")));
        QVERIFY(pair.settles());
        QCOMPARE(totalOf(pair.home->tallies()).won, 1);
        QCOMPARE(totalOf(pair.home->tallies()).lost(), 1);
    }

    void aReviewStaysWithItsMoves()
    {
        Pair pair;
        const QString id = pair.shared();
        pair.home->storeReview(id, roswellAfter(1), {1, "stale"});
        playIn(*pair.away, id, "fix energy 4");
        carry(*pair.away, *pair.home);
        QVERIFY(pair.home->reviews().isEmpty());

        playIn(*pair.home, id, "fix damage 1");
        playIn(*pair.away, id, "fix damage 2");
        pair.away->storeReview(id, pair.away->openGame(id)->game.record(), {1, "theirs"});
        carry(*pair.away, *pair.home);
        QCOMPARE(pair.home->reviews().size(), 1);
        QCOMPARE(pair.home->openGame(pair.home->reviews().firstKey())->game.state().damage, 2);
    }

    void aDeletionTravelsUnlessTheOtherSideWentOn()
    {
        Pair pair;
        const QString id = pair.shared();
        pair.home->setGameDeleted(id, true);
        QVERIFY(carry(*pair.away, *pair.home).addsNothing());
        QCOMPARE(carry(*pair.home, *pair.away), ImportCounts{.removed = 1});

        const QString other = pair.shared();
        pair.home->setGameDeleted(other, true);
        pair.away->setNote(other, {0, "Worth keeping"});
        QVERIFY(pair.settles());
        QCOMPARE(pair.home->games().value(0).note, "Worth keeping");
    }

    void whatCannotBeUnitedIsNamed()
    {
        Pair pair;
        const QString id = pair.shared();
        for (const auto& [journal, day] : {std::pair{pair.home.get(), 14}, {pair.away.get(), 13}}) {
            journal->amend({.id = id, .date = {2025, 3, day}});
            journal->setFact("tiles/sky/a", QString("{%1}").arg(day));
        }
        const QStringList warnings = mergeInto(*pair.home, parcelOf(*pair.away)).warnings;
        QCOMPARE(warnings.size(), 2);
        QVERIFY(warnings.first().contains("2025-03-14"));
        QCOMPARE(pair.home->summary(id)->date, QDate(2025, 3, 13));
        QCOMPARE(pair.home->fact("tiles/sky/a"), "{14}");

        pair.home->setFact("tiles/sky/a", "{15}");
        QVERIFY(pair.settles());
        QCOMPARE(pair.away->fact("tiles/sky/a"), "{15}");
    }

    void aBookmarkFollowsItsVersionIntoAnotherJournal()
    {
        Pair pair;
        const QString id = pair.shared();
        playIn(*pair.home, id, "fix energy 3");
        playIn(*pair.away, id, "fix energy 4");
        OpenGame open = *pair.away->openGame(id);
        carry(*pair.away, *pair.home);
        playOn(open.game, "fix damage 1");
        QCOMPARE(pair.home->saveGame(open.bookmark, open.game), Saved::AsCopy);
        QCOMPARE(pair.home->countGames(), 2);
    }

    void aBackupBringsBackAWipedNote()
    {
        const Scratch scratch;
        const auto journal = scratch.open();
        const QString id = journal->addResult({.note = "Precious"});
        QVERIFY(!journal->backUp());
        journal->setNote(id, {0, "x"});
        const QString backup = backupsOf(scratch.path()).first().path;
        QCOMPARE(importFiles(*journal, {backup}).notes, 1);
        QCOMPARE(journal->summary(id)->note, "x\n\nPrecious");
        QVERIFY(importFiles(*journal, {backup}).addsNothing());
    }

    void releaseOneArchivesSettle()
    {
        const Scratch scratch;
        releaseOneJournal(scratch, "home", {"UPDATE note SET text = 'O mały włos' WHERE round = 4"});
        const auto home = scratch.open("home");
        const QString theirs = releaseOneJournal(
            scratch, "archive",
            {"UPDATE record SET events = 'fix energy 4' || char(10), cursor = 1 WHERE cursor = 4",
             "UPDATE game SET deleted = 1 WHERE result = 'won'"});
        QCOMPARE(importFiles(*home, {theirs}), (ImportCounts{.games = 1, .notes = 1, .known = 2}));
        QVERIFY(importFiles(*home, {theirs}).addsNothing());
        const QString won = home->games({.results = {PlayResult::Won}}).value(0).id;
        QCOMPARE(home->notes(won).value(1).text, "O włos\n\nO mały włos");

        const auto away = scratch.open("archive");
        carry(*home, *away);
        QCOMPARE(portraitOf(*away), portraitOf(*home));
    }

    void theCopiesThatReleaseOneMadeAreFolded()
    {
        const Scratch scratch;
        const QString path = releaseOneJournal(scratch, "home");
        {
            Database file(path, Database::Access::ReadWrite);
            const QString id = file.value("SELECT id FROM game WHERE hints").toString();
            const QString copy = derivedEntryId(
                file.value("SELECT game || header || events FROM record WHERE game = ?", {id}).toString());
            file.run("CREATE TEMP TABLE twin AS SELECT * FROM game WHERE hints");
            file.run("UPDATE twin SET id = ?, deleted = 1", {copy});
            file.run("INSERT INTO game SELECT * FROM twin");
            file.run("INSERT INTO record SELECT ?, header, events, cursor FROM record WHERE game = ?",
                     {copy, id});
            file.run("INSERT INTO note VALUES (?, 7, 'On the copy')", {copy});
        }
        const auto home = scratch.open("home");
        QCOMPARE(home->countGames({.deleted = true}), 2);
        importFiles(*home, {releaseOneJournal(scratch, "archive")});
        QCOMPARE(home->countGames({.deleted = true}), 1);
        QCOMPARE(home->games({.search = "copy wlos"}).size(), 1);
    }
};

SKYLOG_TEST(MergeTest)

} // namespace skylog

#include "merge_test.moc"

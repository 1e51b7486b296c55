#include "core/record/record_text.h"
#include "tests/journal/scratch.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

/// What a game's row says beside its moves: a stated result, its kind, its review and its place in the day.
class StatedResultTest : public QObject {
    Q_OBJECT

private slots:
    void aStatedResultCountsAndCanBeTakenBack()
    {
        const auto journal = Journal::inMemory();
        OpenGame open = journal->startGame(roswellAfter(5));
        const QString id = open.bookmark.id;
        journal->stateResult(id, StatedResult::GivenUp);
        QCOMPARE(journal->countGames({.results = {PlayResult::InProgress}}), 0);
        QCOMPARE(totalOf(journal->tallies()).lost(), 1);

        QCOMPARE(playNext(*journal, open), Saved::Yes);
        QCOMPARE(journal->summary(id)->stated, StatedResult::GivenUp);
        journal->stateResult(id, StatedResult::Won);
        QCOMPARE(totalOf(journal->tallies()).won, 1);

        journal->stateResult(id, StatedResult::None);
        QCOMPARE(journal->summary(id)->result, PlayResult::InProgress);
        QCOMPARE(journal->openGame(id)->game.cursor(), 6U);
    }

    void aStatedLossKeepsItsLoggedCause()
    {
        const auto journal = Journal::inMemory();
        const QString id = journal->startGame(loadCase("lost-damage")).bookmark.id;
        journal->stateResult(id, StatedResult::Won);
        journal->stateResult(id, StatedResult::Lost);
        QCOMPARE(journal->summary(id)->result, PlayResult::LostDamage);
    }

    void aResultTypedOverAStatedOneReplacesIt()
    {
        const auto journal = Journal::inMemory();
        const QString id = journal->addResult({});
        journal->stateResult(id, StatedResult::GivenUp);
        GameSummary game = *journal->summary(id);
        game.threat = 2;
        journal->amend(game);
        QCOMPARE(journal->summary(id)->stated, StatedResult::GivenUp);
        game.result = PlayResult::Won;
        journal->amend(game);
        QCOMPARE(journal->summary(id)->stated, StatedResult::None);
        QCOMPARE(journal->summary(id)->result, PlayResult::Won);
    }

    void aGameThatCouldNotBeReadBackIsNotSaved()
    {
        const auto journal = Journal::inMemory();
        Record record = roswellAfter(0);
        record.events.assign(maxRecordEvents, eventFrom("fix energy 3"));
        OpenGame open = journal->startGame(record);
        QCOMPARE(journal->saveGame(open.bookmark, open.game), Saved::Yes);
        playOn(open.game, "fix energy 4");
        QCOMPARE(journal->saveGame(open.bookmark, open.game), Saved::TooLong);
        QCOMPARE(journal->openGame(open.bookmark.id)->game.cursor(), maxRecordEvents);
    }

    void tracksAndMarginsLieBesideTheMoves()
    {
        const auto journal = Journal::inMemory();
        OpenGame open = journal->startGame(roswellAfter(5));
        const QString id = open.bookmark.id;
        journal->saveGame(open.bookmark, open.game, "hinted 2\n");
        journal->saveTracks(open.bookmark, open.game, {"tracks\n", PlayResult::Won, 7});
        QCOMPARE(journal->summary(id)->kind, GameKind::Tracks);
        QCOMPARE(journal->summary(id)->rounds, 7);
        QCOMPARE(journal->summary(id)->result, PlayResult::Won);

        playNext(*journal, open);
        const OpenGame again = *journal->openGame(id);
        QCOMPARE(again.kind, GameKind::Moves);
        QCOMPARE(again.margins + again.tracks, "hinted 2\ntracks\n");
    }

    void aReviewOfOtherMovesIsNotKept()
    {
        const auto journal = Journal::inMemory();
        OpenGame open = journal->startGame(roswellAfter(5));
        const QString id = open.bookmark.id;
        journal->storeReview(id, roswellAfter(4), {1, "late"});
        QVERIFY(!journal->review(id));
        journal->storeReview(id, roswellAfter(5), {1, "fresh"});
        QCOMPARE(journal->review(id)->payload, "fresh");
        playNext(*journal, open);
        QVERIFY(journal->reviews().isEmpty());
    }

    void oneDaysGamesAreInTheOrderPlayed()
    {
        const auto journal = Journal::inMemory();
        for (const int hour : {20, 9, 15}) {
            journal->addResult({.date = {2025, 3, 14}, .time = {hour, 0}, .rounds = hour});
        }
        for (const int place : {2, 1}) {
            journal->addResult({.date = {2025, 3, 13}, .placeInDay = place, .rounds = place});
        }
        QList<int> order;
        for (const GameSummary& game : journal->games({.descending = false})) {
            order << game.rounds.value_or(0);
        }
        QCOMPARE(order, (QList<int>{1, 2, 9, 15, 20}));
    }
};

SKYLOG_TEST(StatedResultTest)

} // namespace skylog

#include "stated_result_test.moc"

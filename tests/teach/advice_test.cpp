#include "core/teach/advice.h"
#include "core/teach/quiz.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/teach/attempt.h"

#include <QTest>

namespace skylog::teach {

class AdviceTest : public QObject {
    Q_OBJECT

    static std::map<std::string, Evidence> allTaken()
    {
        std::map<std::string, Evidence> evidence;
        for (const Lesson& lesson : lessons()) {
            evidence[lesson.id].taken = lesson.chapter == 0;
        }
        return evidence;
    }

    /// The last die wins on d4, and anywhere else the mothership then reaches the skull.
    static Game missedWin()
    {
        return play("city roswell", "fix mothership 11", "fix research 15", "fix excavator e4",
                    "roll 1 5 6 / 1 1", "fix worker a1 w1", "fix worker b1 w1", "fix worker e1 g1",
                    "fix worker c4 g6", "place g5 d1");
    }

private slots:
    void beginsWithTheFirstLessonNotTaken()
    {
        QCOMPARE(suggestLesson({}, 0)->lesson->id, "minute");
        QCOMPARE(suggestLesson({{"minute", {.taken = true}}}, 0)->lesson->id, "first-round");
    }

    void suggestsNoSealedLesson()
    {
        QVERIFY(!suggestLesson(allTaken(), 0));
        QCOMPARE(suggestLesson(allTaken(), 1)->lesson->chapter, 1);
    }

    void theGreatestNeedComesFirst()
    {
        auto evidence = allTaken();
        evidence["digging"].refusals = 1;
        QVERIFY(!suggestLesson(evidence, 0));
        evidence["digging"].refusals = 3;
        QCOMPARE(suggestLesson(evidence, 0)->lesson->id, "digging");
        QCOMPARE(suggestLesson(evidence, 0)->reason, Reason::Refusals);
        evidence["research"].pointsLost = 40;
        QCOMPARE(suggestLesson(evidence, 0)->lesson->id, "research");
        QCOMPARE(suggestLesson(evidence, 0)->reason, Reason::CostlyMoves);
    }

    void costlyMovesSurviveWritingAndReading()
    {
        const std::vector<CostlyMove> costlyMoves{{12, 30, "research", "place g5 d1"},
                                                  {40, 7, "energy", "end"}};
        QCOMPARE(readCostlyMoves(writeCostlyMoves(costlyMoves)), costlyMoves);
        QVERIFY(readCostlyMoves("2\n12 30 research end\n").empty());
        QVERIFY(readCostlyMoves("1\nnonsense").empty());
    }

    void aReviewedSlipBecomesAPuzzle()
    {
        const Record record = missedWin().record();
        const std::vector<CostlyMove> costlyMoves = costlyMovesOf(*reviewGame(record, {}, Effort::Quick));
        QCOMPARE(costlyMoves.size(), 1U);
        QCOMPARE(costlyMoves.front().lesson, "research");

        const auto retry = retryOf(record, costlyMoves.front(), {}, Effort::Quick);
        QVERIFY(retry);
        QCOMPARE(attempt(*retry, {eventFrom("place g5 d4")}).judgement.outcome, Outcome::Solved);
        QCOMPARE(attempt(*retry, {eventFrom("place g5 d1")}).judgement.outcome, Outcome::Missed);
    }

    void aChangedGameGivesNoPuzzle()
    {
        const Record record = missedWin().record();
        QVERIFY(
            !retryOf(record, {record.events.size() - 1, 50, "research", "place g5 d2"}, {}, Effort::Quick));
        QVERIFY(!retryOf(record, {1000, 50, "research", "end"}, {}, Effort::Quick));
    }

    void predictionsAreWhatTheRulesDo()
    {
        const Game dice = play("city roswell", "roll 3 5 1 / 2 6");
        QCOMPARE(predictionFor(dice.rules(), dice.state(), eventFrom("place g3 b2"))->answer, 3);
        QCOMPARE(predictionFor(dice.rules(), dice.state(), eventFrom("place g3 b1"))->answer, 2);
        QVERIFY(!predictionFor(dice.rules(), dice.state(), eventFrom("place g4 b1")));

        const Game rooms = play("city roswell", "roll 3 5 4 / 2 6", "fix worker d2 g5", "fix worker e2 w6",
                                "fix worker b2 g4", "fix worker a1 w2", "fix worker c3 g3");
        QCOMPARE(predictionFor(rooms.rules(), rooms.state(), eventFrom("use d2"))->answer, 7);
        QCOMPARE(predictionFor(rooms.rules(), rooms.state(), eventFrom("use b2"))->answer, 2);
        QCOMPARE(predictionFor(rooms.rules(), rooms.state(), eventFrom("dig"))->answer, 1);
        QVERIFY(!predictionFor(rooms.rules(), rooms.state(), eventFrom("end")));
    }

    void quizAsksOnceAPhaseUntilTheAnswerIsRight()
    {
        const Game game = play("city roswell", "roll 3 5 1 / 2 6");
        State state = game.state();
        Quiz quiz;
        const auto ask = [&] { return quiz.questionFor(game.rules(), state, eventFrom("place g3 b2")); };
        quiz.noteAnswer(state, *ask(), false);
        QVERIFY(!quiz.mayAsk(game.rules(), state));
        ++state.round;
        QVERIFY(ask());
        quiz.noteAnswer(state, *ask(), true);
        ++state.round;
        QVERIFY(!ask());
        QVERIFY(quiz.questionFor(game.rules(), state, eventFrom("place g3 b1")));
    }
};

SKYLOG_TEST(AdviceTest)

} // namespace skylog::teach

#include "advice_test.moc"

#include "core/coach/form.h"
#include "tests/coach/positions.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {
namespace {

Review quickReview(const Record& record)
{
    return reviewGame(record, Effort::Quick).value_or(Review{});
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void aMissedWinIsTheCostliestDecision()
    {
        const Game game =
            play(winInHand, "place g6 c4; place g6 d4; place g1 a1; place w1 b1; roll / 1; place w1 e1; end");
        const Review review = quickReview(game.record());
        const Decision worst = review.costliest(3).front();
        QCOMPARE(worst.index, game.reach() - 1);
        QVERIFY(worst.best.event == eventFrom("use c4"));
        QCOMPARE(worst.loss(), 1.0);
        QCOMPARE(review.chances.back().win, 0.0);
        QCOMPARE(review.fixes, 4);
        // The fixes made the position; the one reroll changed next to nothing.
        QVERIFY(std::abs(review.luck.value_or(1)) < 0.6);
    }

    void forcedMovesDoNotCount()
    {
        const Game game =
            play("city roswell; roll 1 1 1 / 1 1; place g1 a1; place g1 b1; place g1 c1; place w1 d1",
                 "roll / 1; place w1 e1; end");
        const Review review = quickReview(game.record());
        QVERIFY(review.decisions.size() >= 4);
        QVERIFY(review.decisions.back().index < game.reach() - 1);
    }

    void theCoachGivesAwayLessThanTheRandomPlayer()
    {
        const Setup setup = play("city roswell; sky 1b 2a 3b 4a").record().setup;
        Record own{setup};
        Random random{4};
        Coach coach{setup, Effort::Quick};
        coach.playOut(coach.rules().start(), random, &own.events);
        own.events.resize(25);
        QVERIFY(quickReview(own).givenAway() * 4 < quickReview(randomGame(setup, 4, 25)).givenAway());
    }

    void withoutRollsOnlyTheRoomsAreJudged()
    {
        const Game game = play("city roswell; rolls unlogged; place 5 d2; place 6 e2; place 4 b2; place 2 a1",
                               "place 3 c3; end");
        const Review review = quickReview(game.record());
        QVERIFY(!review.luck);
        QCOMPARE(review.unjudgedMoves, 5);
        QCOMPARE(review.decisions.size(), 1U);
        QVERIFY(review.decisions.front().loss() > 0);
        QCOMPARE(review.chances.front().events, 0U);
    }

    void progressCanCancel()
    {
        std::size_t calls = 0;
        const auto stopAtThree = [&calls](std::size_t done, std::size_t) {
            return ++calls == done && done < 3;
        };
        QVERIFY(!reviewGame(loadCase("won-roswell"), Effort::Quick, stopAtThree));
        QCOMPARE(calls, 3U);
    }

    void formSurvivesWritingAndReading()
    {
        const std::optional<Form> read = readForm(writeForm(Form{0.0125, 3.5}));
        QVERIFY(read);
        QCOMPARE(read->errorRate, 0.0125);
        QCOMPARE(read->oddsLost, 3.5);
        for (const char* text : {"", "1", "2 5 5", "1 -5 5", "1 x y", "1 99999999999999 1"}) {
            QVERIFY2(!readForm(text), text);
        }
    }

    void betterPlayIsOfferedAHigherThreat()
    {
        const auto suggestionFor = [](double oddsLost) {
            return suggestThreat(std::vector<Form>(3, {0, oddsLost}));
        };
        QVERIFY(!suggestThreat(std::vector<Form>(2)));
        QVERIFY(suggestionFor(20) == 0);
        QVERIFY(suggestionFor(0) >= 2);
    }
};

SKYLOG_TEST(ReviewTest)

} // namespace skylog

#include "review_test.moc"

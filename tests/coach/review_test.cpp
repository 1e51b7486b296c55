#include "core/coach/review/review.h"
#include "core/coach/words/review_words.h"
#include "core/record/record_text.h"
#include "tests/coach/positions.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {
namespace {

Review quickReview(const Record& record)
{
    return reviewGame(record, {}, Effort::Quick).value_or(Review{});
}

QString verdictOn(const Review& review)
{
    return wording::verdictOf(review, [](const State&, const Events& moves) {
        return QString::fromStdString(writeEvent(moves.front()));
    });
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
        QVERIFY(std::abs(review.coachs.luck.value_or(1)) < 0.6);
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
        QVERIFY(quickReview(own).errorRate() * 4 < quickReview(randomGame(setup, 4, 25)).errorRate());
    }

    void aMissedWinComesFirstHoweverFarAhead()
    {
        const Game game =
            play("city roswell; fix research 15; fix excavator e6; fix energy 7; roll 6 6 1 / 1 1",
                 "place g6 c4; place g6 d4; place g1 a1; place w1 b1; roll / 1; place w1 e1; end");
        const Review review = quickReview(game.record());
        const Decision first = review.costliest(1).front();
        QCOMPARE(first.blunder, Blunder::MissedWin);
        QVERIFY(first.played.win > 0.99);
        QCOMPARE(verdictOn(review), "In round 1, “use c4” would have won the game.");
    }

    void aWinThatComesLaterInTheRoundIsNotMissed()
    {
        const Game game = play(winInHand, "place g1 a1; place w1 b1; roll 6 6 / 1; place g6 c4; place g6 d4",
                               "place w1 e1; use c4");
        QCOMPARE(
            std::ranges::count(quickReview(game.record()).decisions, Blunder::MissedWin, &Decision::blunder),
            0);
    }

    void aWastedRoundIsTheCostliestDecision_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::newRow("rooms left unused") << "roll 3 4 5 / 2 3; place g5 d2; place g4 e2; place g3 b2; "
                                              "place w2 c2; roll / 3; place w3 a2; end";
        QTest::newRow("all on guns") << "roll 2 2 2 / 2 2; place g2 a1; place g2 b1; place g2 c1; place w2 "
                                        "d1; roll / 2; place w2 e1; end";
        QTest::newRow("as the dice lay")
            << "layout; place 2 a1; place 2 b1; place 5 c1; place 6 d1; place 2 e1; end";
        QTest::newRow("far ahead")
            << "fix research 14; fix excavator e6; fix energy 7; roll 2 2 2 / 2 2; place g2 a1; "
               "place g2 b2; place g2 c1; place w2 d1; roll / 2; place w2 e5; end";
    }

    void aWastedRoundIsTheCostliestDecision()
    {
        QFETCH(QString, lines);
        const Review review = quickReview(play("city roswell", lines.toStdString()).record());
        QCOMPARE(review.costliest(1).at(0).blunder, Blunder::WastedRound);
        QCOMPARE(verdictOn(review), "In round 1, all five dice did nothing in the base.");
    }

    void diceWithoutRollsAreJudgedTogether_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("no rolls in the game") << "rolls unlogged";
        QTest::newRow("one round as the dice lay") << "layout";
    }

    void diceWithoutRollsAreJudgedTogether()
    {
        QFETCH(QString, start);
        const Game game = play("city roswell", start.toStdString(),
                               "place 1 d2; place 6 e1; place 2 b2; place 3 a2; place 6 c2; use b2; end");
        const Review review = quickReview(game.record());
        QVERIFY(!review.coachs.luck && !review.yours.luck);
        QCOMPARE(review.unjudgedMoves, 5);
        QVERIFY(review.unjudgedRounds.empty());
        QCOMPARE(review.chances.front().events, 0U);
        QVERIFY(wording::caveatsOf(review).join(' ').contains("with hindsight"));

        const Decision& round = review.decisions.front();
        QVERIFY(round.wholeRound && round.loss() > 0);
        Game better{
            {game.record().setup,
             {game.record().events.begin(), game.record().events.begin() + static_cast<int>(round.index)}}};
        std::vector<int> values;
        for (const Event& event : round.best.line) {
            QVERIFY(!better.play(event));
            if (const auto* place = std::get_if<Place>(&event)) {
                values.push_back(place->die.pips);
            }
        }
        std::ranges::sort(values);
        QCOMPARE(values, (std::vector{1, 2, 3, 6, 6}));
    }

    void anyGameWithoutRollsIsJudgedByLegalLines()
    {
        Random random{21};
        int rounds = 0;
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            Setup setup = drawAnySetup(builtInCatalogue(), random);
            setup.rolls = Rolls::Unlogged;
            const Game game{randomGame(setup, seed, 30)};
            for (const Decision& decision : quickReview(game.record()).decisions) {
                rounds += decision.wholeRound ? 1 : 0;
                for (const RatedMove& move : {decision.played, decision.best}) {
                    State state = decision.faced;
                    QVERIFY(std::ranges::none_of(move.line, [&](const Event& event) {
                        return game.rules().apply(state, event).has_value();
                    }));
                }
                QVERIFY(decision.loss() >= 0 && decision.coachsLoss() >= 0);
            }
        }
        QVERIFY(rounds >= 8);
    }

    void saysWhichRoundsCouldNotBeJudged()
    {
        const Game game =
            play("city roswell; rolls unlogged; place 1 d2; place 6 e1; fix energy 5; place 2 b2",
                 "place 3 a2; place 6 c2; use b2; end");
        const Review review = quickReview(game.record());
        QCOMPARE(review.unjudgedRounds, std::vector{1});
        QVERIFY(std::ranges::none_of(review.decisions, &Decision::wholeRound));
        QVERIFY(wording::caveatsOf(review).join(' ').contains("The dice of round 1 could not be judged"));
    }

    void luckAndSkillAddUpToTheResult()
    {
        const Review review = quickReview(loadCase("lost-damage"));
        const ChancePoint first = review.chances.front();
        QVERIFY(std::abs(first.yours + review.yours.luck.value() + review.yours.skill) < 1e-9);
        QVERIFY(std::abs(first.win + review.coachs.luck.value() + review.coachs.skill) < 1e-9);
    }

    void progressCanCancel()
    {
        std::size_t calls = 0;
        const auto stopAtThree = [&calls](std::size_t done, std::size_t) {
            return ++calls == done && done < 3;
        };
        QVERIFY(!reviewGame(loadCase("won-roswell"), {}, Effort::Quick, stopAtThree));
        QCOMPARE(calls, 3U);
    }
};

SKYLOG_TEST(ReviewTest)

} // namespace skylog

#include "review_test.moc"

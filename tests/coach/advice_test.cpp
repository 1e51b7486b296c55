#include "core/coach/evaluation/inputs.h"
#include "core/coach/evaluation/network.h"
#include "core/coach/reasons/aspects.h"
#include "core/coach/search/budget.h"
#include "core/coach/words/coach_words.h"
#include "tests/coach/positions.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {
namespace {

RatedMove lineOf(const Game& game, std::initializer_list<std::string_view> lines)
{
    RatedMove move{.outcome = game.state()};
    for (const std::string_view line : lines) {
        move.line.push_back(eventFrom(line));
        game.rules().applyLegal(move.outcome, move.line.back());
    }
    return move;
}

/// Every line must be legal, lead where it says, and stop before any roll or token.
bool isSound(const Rules& rules, const State& from, const RatedMove& move)
{
    State state = from;
    for (const Event& step : move.line) {
        if (std::holds_alternative<Roll>(step) || std::holds_alternative<Token>(step) ||
            rules.apply(state, step)) {
            return false;
        }
    }
    return state == move.outcome && move.line.front() == move.event && move.win >= 0 && move.win <= 1;
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void findsAWinThatIsInHand()
    {
        const Game game = play(winInHand, "place g6 c4");
        Coach coach{game.record().setup, Effort::Quick};
        const Advice advice = coach.advise(game.state());
        QVERIFY(advice.moves.front().event == eventFrom("place g6 d4"));
        QVERIFY(advice.moves.front().win > 0.8);
    }

    void aWinningRoomIsCertain()
    {
        const Game game =
            play(winInHand, "place g6 c4; place g6 d4; place g1 a1; place w1 b1; roll / 1; place w1 e1");
        Coach coach{game.record().setup, Effort::Quick};
        const Advice advice = coach.advise(game.state());
        QVERIFY(advice.moves.front().event == eventFrom("use c4"));
        QCOMPARE(advice.moves.front().win, 1.0);
        QCOMPARE(advice.find(End{})->win, 0.0);
        QVERIFY(nudgeFor(coach.rules(), game.state(), advice).theme == Aspect::Win);
    }

    void advisesSoundlyInAnySetup()
    {
        Random random{11};
        int advised = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Setup setup = drawAnySetup(builtInCatalogue(), random);
            setup.rolls = Rolls::Logged;
            const Game game{randomGame(setup, seed, 2 + (seed % 25))};
            Coach coach{setup, Effort::Quick};
            const Advice advice = coach.advise(game.state());
            QVERIFY(!advice.moves.empty() || game.state().isOver() || awaitsChance(game.state()));
            QVERIFY(std::ranges::is_sorted(advice.moves, std::greater{}, &RatedMove::win));
            for (const RatedMove& move : advice.moves) {
                QVERIFY(isSound(game.rules(), game.state(), move));
            }
            advised += advice.moves.empty() ? 0 : 1;
        }
        QVERIFY(advised > 30);
    }

    void adviceDependsOnThePositionAlone()
    {
        const Game game = play("city roswell; roll 3 5 1 / 2 6");
        Coach fresh{game.record().setup, Effort::Quick};
        Coach used{game.record().setup, Effort::Quick};
        Random random{1};
        used.playOut(game.state(), random);
        const RatedMove first = fresh.advise(game.state()).moves.front();
        const RatedMove second = used.advise(game.state()).moves.front();
        QVERIFY(first.line == second.line);
        QCOMPARE(first.win, second.win);
    }

    void adviceIsTheSameOnAnyNumberOfThreads()
    {
        const Game game = play("city washington; sky 1b 2b 3b 4b; fix mothership 3; roll 3 5 1 / 2 6");
        const auto adviceOn = [&game](int threads) {
            Coach coach{game.record().setup, budgetFor(Effort::Full), shippedNetwork(), threads};
            return coach.advise(game.state()).moves;
        };
        QVERIFY(
            std::ranges::equal(adviceOn(1), adviceOn(3), [](const RatedMove& one, const RatedMove& other) {
                return one.line == other.line && one.win == other.win;
            }));
    }

    /// The robot can rebuild itself for ever, and this network would rather do that than face the spawn.
    void getsOutOfAnEndlessLoop()
    {
        const Game game =
            play("city tokyo; sky 5a 6a 3a 4a; team ruzicka+; fix excavator e5; fix phase rooms",
                 "fix robot d4 1 ready; boost with ruzicka; use d4 robot d4");
        State looped = game.state();
        game.rules().applyLegal(looped, eventFrom("use d4 robot d4"));
        QVERIFY(looped == game.state());

        Network network{.rows = std::vector<WideRow>(inputCount())};
        network.heads[indexOf(Stage::Rooms)].output.bias = 5 * narrowScale;
        const Advice advice = Coach{game.record().setup, budgetFor(Effort::Full), network}.advise(looped);
        QVERIFY(advice.find(eventFrom("use d4 robot d4")) == nullptr);
        QVERIFY(advice.moves.front().event == Event{End{}});
    }

    void saysWhyItIsSilent()
    {
        const auto silenceIn = [](const Game& game) {
            const Advice advice = Coach{game.record().setup, Effort::Quick}.advise(game.state());
            return advice.moves.empty() ? advice.silence : Silence::None;
        };
        QVERIFY(silenceIn(play("city roswell")) == Silence::AwaitsChance);
        QVERIFY(silenceIn(play("city roswell; rolls unlogged")) == Silence::DiceUnknown);
        QVERIFY(silenceIn(play("city roswell; fix damage 7")) == Silence::GameOver);
    }

    void ownTilesAndHouseRulesAreNotCalibrated()
    {
        Setup setup = play("city roswell").record().setup;
        QVERIFY(Coach{setup}.isCalibrated());
        setup.house.add(HouseRule::SweepDropPoints);
        QVERIFY(!Coach{setup}.isCalibrated());

        setup.house = {};
        setup.sky[0].id = "own";
        setup.sky[0].rows[0].researchCost = 30;
        const Game game{randomGame(setup, 1, 1)};
        Coach coach{setup, Effort::Quick};
        QVERIFY(!Coach{setup}.isCalibrated());
        QVERIFY(coach.advise(game.state()).moves.size() > 3);
    }

    void differencesAreReal()
    {
        const Game game = play("city roswell; roll 3 5 1 / 2 6; place g5 d2; place w6 e2; roll 4 2 / 3",
                               "place g4 b2; place g2 a1; place w3 c3");
        const RatedMove thorough = lineOf(game, {"use d2", "use b2", "end"});
        const RatedMove idle = lineOf(game, {"end"});
        const std::vector<Difference> found = differences(game.rules(), game.state(), thorough, idle);
        const int research = thorough.outcome.research - idle.outcome.research;
        QCOMPARE(research, 2);
        QVERIFY(found.front() == (Difference{Aspect::Research, research}));
        QVERIFY(differences(game.rules(), game.state(), idle, idle).empty());
    }

    void theNudgeWarnsOfTheMothership()
    {
        const Game game = play("city roswell; fix mothership 1; roll 3 5 1 / 2 6");
        Coach coach{game.record().setup, Effort::Quick};
        const Nudge nudge = nudgeFor(coach.rules(), game.state(), coach.advise(game.state()));
        QCOMPARE(wording::nudgeLines(nudge).front(), "The mothership will undo 2 spaces of digging.");
    }

    void anOpenGameIsNeverCertain()
    {
        QCOMPARE(wording::chanceText(0.9996), ">99.9%");
        QCOMPARE(wording::chanceText(0.9961), "99.6%");
        QCOMPARE(wording::chanceText(0.0004), "<1%");
        QCOMPARE(wording::chanceText(1), "100%");
        QCOMPARE(wording::chanceText(0.634), "63%");
    }
};

SKYLOG_TEST(AdviceTest)

} // namespace skylog

#include "advice_test.moc"

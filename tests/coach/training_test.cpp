#include "core/coach/evaluation/evaluator.h"
#include "core/coach/training/calibration.h"
#include "core/coach/training/learner.h"
#include "core/coach/training/player_trainer.h"
#include "core/coach/training/rating_fit.h"
#include "core/coach/training/setback.h"
#include "core/coach/training/trainer.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    /// This also shows that the evaluator, in whole numbers, computes what the learner does in floating
    /// point.
    void theEvaluatorSaysWhatWasLearnt()
    {
        const Game good = play("city roswell; fix research 9");
        const Game bad = play("city roswell; fix damage 5");
        const Example high = ExampleWriter{good.rules()}.write(good.state(), 0.9);
        const Example low = ExampleWriter{bad.rules()}.write(bad.state(), 0.2);
        Random random{1};
        NetworkLearner learner{untrainedNetwork(random)};
        for (int step = 0; step < 300; ++step) {
            learner.learn(std::array{&high, &low}, 5e-4F * static_cast<float>(300 - step) / 300);
        }
        const Network network = learner.average(1);
        QVERIFY(std::abs(chanceOf(Evaluator{good.rules(), network}.evaluate(good.state())) - 0.9) < 0.02);
        QVERIFY(std::abs(chanceOf(Evaluator{bad.rules(), network}.evaluate(bad.state())) - 0.2) < 0.02);
    }

    void trainingIsRepeatableAndKeepsCheckpoints()
    {
        Random random{1};
        const Network start = untrainedNetwork(random);
        const TrainingPlan plan{.games = 12, .checkpointEvery = 4};
        std::vector<int> checkpoints;
        const auto note = [&checkpoints](const Network& network, const TrainingReport&) {
            checkpoints.push_back(network.gamesTrained);
            return checkpoints.size() % 2 == 1;
        };
        const Network stopped = train(start, plan, note);
        QVERIFY(writeNetwork(stopped) == writeNetwork(train(start, plan, note)));
        QCOMPARE(train(stopped, plan, note).gamesTrained, 12);
        QCOMPARE(checkpoints, (std::vector{4, 8, 4, 8, 12}));
    }

    void oneNetworkLearnsAChanceForEachStrength()
    {
        const Game game = play("city roswell");
        ExampleWriter writer{game.rules()};
        const Example weak = writer.write(game.state(), 0.2, -2);
        const Example strong = writer.write(game.state(), 0.8, 2);
        NetworkLearner learner{playerNetworkFrom(shippedNetwork())};
        for (int step = 0; step < 600; ++step) {
            learner.learn(std::array{&weak, &strong}, 4e-3F * static_cast<float>(600 - step) / 600);
        }
        const Network network = readNetwork(writeNetwork(learner.average(1))).value_or(shippedNetwork());
        Evaluator evaluator{game.rules(), network};
        for (const auto& [strength, chance] : {std::pair{-2.0, 0.2}, {0.0, 0.5}, {2.0, 0.8}}) {
            evaluator.setStrength(strength);
            QVERIFY(std::abs(chanceOf(evaluator.evaluate(game.state())) - chance) < 0.03);
        }
    }

    void aPopulationRatesItsPlayersByTheirResults()
    {
        Random random{6};
        Population population{2, {}, random};
        for (std::size_t game = 0; game < 6000; ++game) {
            const Population::Match match = population.draw(game % 2, Family::BaseGame, random);
            const double truth = match.player == 0 ? 0 : 3;
            population.record(match, random.share() < chanceOf(truth - (1.4 * match.setup.threat())));
        }
        QVERIFY(std::abs(population.strengthOf(0, Family::BaseGame)) < 0.5);
        QVERIFY(std::abs(population.strengthOf(1, Family::BaseGame) - 3) < 0.5);
    }

    void trainingOnPlayersIsRepeatableAndGivesAFormula()
    {
        const auto trained = [] {
            Random random{1};
            Population population{4, {}, random};
            Network network = trainOnPlayers(shippedPlayerNetwork(), population, {.games = 12}, {});
            network.ratingFormula = fitRatingFormula(network, population, 8, random);
            return network;
        };
        const Network network = trained();
        QCOMPARE(network.gamesTrained, 12);
        QVERIFY(network.ratingFormula != RatingFormula{});
        QVERIFY(writeNetwork(network) == writeNetwork(trained()));
    }

    void calibrationFindsAKnownBias()
    {
        constexpr Calibration truth{.slope = 1.3, .shift = 0.2, .shiftPerRound = 0.1, .bend = -0.5};
        Random random{2};
        std::vector<ForecastGame> games(20'000);
        for (ForecastGame& game : games) {
            const Forecast forecast{random.between(5, 95) / 100.0, random.between(1, 11)};
            game.won = random.between(1, 1000) <=
                       1000 * chanceOf(truth.apply(logOddsOf(forecast.win), forecast.roundsLeft));
            game.forecasts = {forecast};
        }
        const Calibration fit = fitCalibration(games);
        QVERIFY(std::abs(fit.slope - truth.slope) < 0.08);
        QVERIFY(std::abs(fit.shift - truth.shift) < 0.1);
        QVERIFY(std::abs(fit.shiftPerRound - truth.shiftPerRound) < 0.02);
        QVERIFY(std::abs(fit.bend - truth.bend) < 0.15);
    }

    void aGameIsOneSampleInEachTenth()
    {
        Tenths tenths{};
        addToTenths({.won = true, .forecasts = {{0.5, 3}, {0.5, 2}, {0.5, 1}, {1.0, 1}}}, tenths);
        addToTenths({.won = false, .forecasts = {{0.5, 1}}}, tenths);
        QCOMPARE(tenths[5].games(), 2);
        QCOMPARE(tenths[5].shown(), 0.5);
        QCOMPARE(tenths[5].won(), 0.75);
        QCOMPARE(tenths[5].margin(), 1.96 * std::hypot(1.5, 0.5) / 4);
        QCOMPARE(tenths[9].forecasts(), 1);
    }

    void setbacksCoverTheScale()
    {
        const Game game = play("city roswell");
        Evaluator evaluator{game.rules(), shippedNetwork()};
        Random random{3};
        std::array<int, 4> quarters{};
        for (int draw = 0; draw < 60; ++draw) {
            const State state = drawSetback(game.rules(), shippedNetwork(), random);
            QVERIFY(!state.isOver());
            ++quarters[static_cast<std::size_t>(chanceOf(evaluator.evaluate(state)) * 4)];
        }
        QVERIFY(std::ranges::min(quarters) >= 3);
    }
};

SKYLOG_TEST(TrainingTest)

} // namespace skylog

#include "training_test.moc"

#include "core/coach/battles.h"
#include "core/coach/parallel.h"
#include "core/coach/review/review.h"
#include "core/coach/simulation.h"
#include "core/record/notation.h"
#include "tests/benchmarks/print_tenths.h"
#include "tests/support/runner.h"

#include <QTest>

#include <cmath>
#include <ctime>

namespace skylog {
namespace {

/// Neither training nor calibration draws from it.
constexpr std::uint64_t unseenSeed = 2027;

/// With Wilson's 95% interval.
void printWinRate(const std::string& name, WinCount count)
{
    constexpr double z = 1.96;
    const auto games = static_cast<double>(count.games);
    const auto won = static_cast<double>(count.won);
    const double middle = (won + (z * z / 2)) / (games + (z * z));
    const double reach = z * std::sqrt((won * (games - won) / games) + (z * z / 4)) / (games + (z * z));
    qInfo("%s: %.1f%% (%.1f-%.1f) of %.0f", name.c_str(), 100 * won / games, 100 * (middle - reach),
          100 * (middle + reach), games);
}

SimulationResult measureWins(const std::string& name, SimulationPlan plan, Effort effort = Effort::Full)
{
    plan.seed = unseenSeed + static_cast<std::uint64_t>(plan.threat);
    plan.coach = effort;
    plan.threads = usefulThreads();
    const std::clock_t began = std::clock();
    SimulationResult result = simulate(plan);
    printWinRate(name, result.all);
    qInfo("%.0f ms of CPU a game",
          1e3 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC / static_cast<double>(plan.games));
    return result;
}

} // namespace

/// Each function takes many minutes: set QTEST_FUNCTION_TIMEOUT.
class StrengthBenchmark : public QObject {
    Q_OBJECT

private slots:
    void baseGame()
    {
        Tenths tenths{};
        for (const std::string city : {"roswell", "new-york", "washington"}) {
            for (int threat = 0; threat <= maxThreat; ++threat) {
                const SimulationResult result =
                    measureWins(city + " " + std::to_string(threat),
                                {.setup = builtInCatalogue().setupFor(city).value_or(Setup{}),
                                 .threat = threat,
                                 .games = 1000});
                for (std::size_t index = 0; index < tenths.size(); ++index) {
                    tenths[index] += result.tenths[index];
                }
            }
        }
        printTenths(tenths);
    }

    void campaign()
    {
        const SimulationResult result =
            measureWins("campaign", {.draw = Draw::CampaignBattle, .threat = 1, .games = 3000});
        for (const auto& [city, count] : result.byCity) {
            printWinRate(city, count);
        }
        for (const auto& [scenario, count] : result.byScenario) {
            printWinRate(spell(scenario), count);
        }
        printTenths(result.tenths);
    }

    void hardestBattles()
    {
        const SimulationPlan plan{.draw = Draw::CampaignBattle, .threat = maxThreat, .games = 1000};
        measureWins("full effort", plan);
        measureWins("quick effort", plan, Effort::Quick);
    }

    /// What a review holds against the coach itself is the floor of the skill figure.
    void ownGames()
    {
        constexpr std::size_t games = 100;
        double givenAway = 0;
        for (std::size_t index = 0; index < games; ++index) {
            Random random = randomForGame(unseenSeed, index);
            Record record;
            record.setup = drawBaseGame(maxThreat, random);
            Coach coach{record.setup};
            coach.playOut(coach.rules().start(), random, &record.events);
            givenAway -= reviewGame(record).value_or(Review{}).coachs.skill;
        }
        qInfo("%.1f points given away a game", 100 * givenAway / games);
    }

    void calibration_data()
    {
        QTest::addColumn<Family>("family");
        QTest::newRow("base") << Family::BaseGame;
        QTest::newRow("campaign") << Family::Campaign;
        QTest::newRow("custom") << Family::Custom;
    }
    void calibration()
    {
        QFETCH(Family, family);
        Tenths tenths{};
        const ForecastPlan plan{
            .family = family, .games = 6000, .seed = unseenSeed, .threads = usefulThreads()};
        for (const ForecastGame& game : playForForecasts(shippedNetwork(), plan)) {
            addToTenths(game, tenths);
        }
        printTenths(tenths);
    }
};

SKYLOG_TEST(StrengthBenchmark)

} // namespace skylog

#include "coach_strength_benchmark.moc"

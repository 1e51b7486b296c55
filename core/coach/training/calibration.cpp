#include "core/coach/training/calibration.h"

#include "core/coach/battles.h"
#include "core/coach/parallel.h"
#include "core/coach/search/budget.h"

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

using Triple = std::array<double, 3>;
using TripleMatrix = std::array<Triple, 3>;

double determinant(const TripleMatrix& m)
{
    return (m[0][0] * ((m[1][1] * m[2][2]) - (m[1][2] * m[2][1]))) -
           (m[0][1] * ((m[1][0] * m[2][2]) - (m[1][2] * m[2][0]))) +
           (m[0][2] * ((m[1][0] * m[2][1]) - (m[1][1] * m[2][0])));
}

/// One step of Newton's method. A pull towards no calibration keeps it sane when the games are few.
void improve(Triple& fit, std::span<const ForecastGame> games)
{
    constexpr double pull = 30;
    Triple slope{pull * (1 - fit[0]), -pull * fit[1], -pull * fit[2]};
    TripleMatrix curvature{{{pull, 0, 0}, {0, pull, 0}, {0, 0, pull}}};
    for (const ForecastGame& game : games) {
        for (const Forecast& forecast : game.forecasts) {
            const Triple terms{logOddsOf(forecast.win), 1, static_cast<double>(forecast.roundsLeft)};
            const double chance = chanceOf((fit[0] * terms[0]) + fit[1] + (fit[2] * terms[2]));
            for (std::size_t row = 0; row < terms.size(); ++row) {
                slope[row] += ((game.won ? 1 : 0) - chance) * terms[row];
                for (std::size_t column = 0; column < terms.size(); ++column) {
                    curvature[row][column] += chance * (1 - chance) * terms[row] * terms[column];
                }
            }
        }
    }
    for (std::size_t row = 0; row < fit.size(); ++row) {
        TripleMatrix replaced = curvature;
        replaced[row] = slope;
        fit[row] += determinant(replaced) / determinant(curvature);
    }
}

/// The harder levels come up more often: their games spread over the whole scale.
Setup drawOfFamily(Family family, Random& random)
{
    constexpr std::array threats{1, 2, 2, 3, 3, 4, 4, 4};
    if (family == Family::BaseGame) {
        return drawBaseGame(random.pick(threats), random);
    }
    if (family == Family::Campaign) {
        return drawCampaignBattle(random.pick(threats) - random.between(0, 1), random);
    }
    Setup setup = drawAnySetup(builtInCatalogue(), random);
    setup.house = {};
    return setup;
}

} // namespace

void addToTenths(const ForecastGame& game, Tenths& tenths)
{
    for (const Forecast& forecast : game.forecasts) {
        Tenth& tenth = tenths[std::min(tenths.size() - 1, static_cast<std::size_t>(forecast.win * 10))];
        ++tenth.forecasts;
        tenth.promised += forecast.win;
        tenth.won += game.won ? 1 : 0;
    }
}

Calibration fitCalibration(std::span<const ForecastGame> games)
{
    Triple fit{1, 0, 0};
    for (int step = 0; step < 12; ++step) {
        improve(fit, games);
    }
    return {fit[0], fit[1], fit[2], static_cast<int>(games.size())};
}

void calibrate(Network& network, int gamesEach, int threads, std::uint64_t seed)
{
    network.calibrations = {};
    std::array<Calibration, familyCount> fitted{};
    Random seeds{~seed};
    for (const Family family : {Family::BaseGame, Family::Campaign, Family::Custom}) {
        std::vector<ForecastGame> games(static_cast<std::size_t>(gamesEach));
        const std::uint64_t firstSeed = seeds.next();
        Tickets tickets{games.size()};
        onThreads(threads, [&] {
            for (std::size_t index = 0; tickets.take(index);) {
                Random random{Random{firstSeed + index}.next()};
                Coach coach{drawOfFamily(family, random), budgetFor(Effort::Full), network};
                const State end =
                    coach.playOut(coach.rules().start(), random, nullptr, &games[index].forecasts);
                games[index].won = end.result == Result::Won;
            }
        });
        fitted[indexOf(family)] = fitCalibration(games);
    }
    network.calibrations = fitted;
}

} // namespace skylog

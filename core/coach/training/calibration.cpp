#include "core/coach/training/calibration.h"

#include "core/coach/evaluation/evaluator.h"
#include "core/coach/training/solve.h"

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

/// One number for each of a calibration's slope, shift, shift per round and bend.
using Terms = std::array<double, 4>;
using TermMatrix = std::array<Terms, 4>;

/// How the calibrated log-odds change with each term.
Terms gradientOf(const Calibration& fit, double logOdds, int roundsLeft)
{
    const double middle = std::tanh(fit.straight(logOdds, roundsLeft));
    const double steepness = 1 + (fit.bend * (1 - (middle * middle)));
    return {steepness * logOdds, steepness, steepness * roundsLeft, middle};
}

/// One step of Fisher scoring. A pull towards no calibration keeps it sane when the games are few.
void improve(Calibration& fit, std::span<const ForecastGame> games)
{
    constexpr double pull = 10;
    /// At -1 the curve would stop rising, and could no longer rank moves.
    constexpr double strongestBend = -0.8;
    Terms score{pull * (1 - fit.slope), -pull * fit.shift, -pull * fit.shiftPerRound, -pull * fit.bend};
    TermMatrix information{};
    for (std::size_t term = 0; term < score.size(); ++term) {
        information[term][term] = pull;
    }
    for (const ForecastGame& game : games) {
        for (const Forecast& forecast : game.forecasts) {
            const double logOdds = logOddsOf(forecast.win);
            const Terms gradient = gradientOf(fit, logOdds, forecast.roundsLeft);
            const double chance = chanceOf(fit.apply(logOdds, forecast.roundsLeft));
            for (std::size_t row = 0; row < score.size(); ++row) {
                score[row] += ((game.won ? 1 : 0) - chance) * gradient[row];
                for (std::size_t column = 0; column < score.size(); ++column) {
                    information[row][column] += chance * (1 - chance) * gradient[row] * gradient[column];
                }
            }
        }
    }
    const Terms step = solve(information, score);
    fit.slope += step[0];
    fit.shift += step[1];
    fit.shiftPerRound += step[2];
    fit.bend = std::max(strongestBend, fit.bend + step[3]);
}

} // namespace

Calibration fitCalibration(std::span<const ForecastGame> games)
{
    Calibration fit{.games = static_cast<int>(games.size())};
    for (int step = 0; step < 20; ++step) {
        improve(fit, games);
    }
    return fit;
}

void calibrate(Network& network, std::size_t gamesEach, int threads, std::uint64_t seed)
{
    Random seeds{~seed};
    for (const Family family : allFamilies) {
        Calibration& calibration = network.calibrations[indexOf(family)];
        calibration = {};
        calibration = fitCalibration(playForForecasts(
            network, {.family = family, .games = gamesEach, .seed = seeds.next(), .threads = threads}));
    }
}

} // namespace skylog

#pragma once

#include "core/coach/coach.h"
#include "core/coach/evaluation/network.h"

#include <array>
#include <span>
#include <vector>

namespace skylog {

/// A game of the coach's, with the chances that it gave itself along the way.
struct ForecastGame {
    bool won = false;
    std::vector<Forecast> forecasts;
};

/// The forecasts that fell in one tenth of the scale.
struct Tenth {
    int forecasts = 0;
    double promised = 0; ///< Their sum.
    int won = 0;
};
using Tenths = std::array<Tenth, 10>;

void addToTenths(const ForecastGame& game, Tenths& tenths);

/// Logistic regression of the results on forecasts that were made with no calibration.
Calibration fitCalibration(std::span<const ForecastGame> games);

/// Plays so many games of each family at full effort, and fits the network's calibrations to them.
void calibrate(Network& network, int gamesEach, int threads, std::uint64_t seed);

} // namespace skylog

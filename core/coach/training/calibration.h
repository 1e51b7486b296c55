#pragma once

#include "core/coach/training/forecasts.h"

#include <span>

namespace skylog {

/// The likeliest calibration for the results, from forecasts that were made with none.
Calibration fitCalibration(std::span<const ForecastGame> games);

/// Plays so many games of each family at full effort, and fits the network's calibrations to them.
void calibrate(Network& network, std::size_t gamesEach, int threads, std::uint64_t seed);

} // namespace skylog

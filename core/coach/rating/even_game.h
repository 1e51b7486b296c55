#pragma once

#include "core/coach/rating/rating.h"
#include "core/rules/position/setup.h"

#include <array>

namespace skylog {

using ThreatChances = std::array<double, maxThreat + 1>;

/// A player's chance of winning a set-up at each threat level, over every way to turn its sky tiles. It
/// serves for a campaign battle as for a base game, and takes a few milliseconds.
ThreatChances chancesByThreat(const Setup& setup, Rating rating);
/// The threat level whose chance is nearest to even.
int evenThreat(const ThreatChances& chances);

} // namespace skylog

#pragma once

#include "core/rules/position/spot.h"
#include "core/rules/rules.h"

#include <QString>

namespace skylog {

/// A spot and whatever lies on it, in the current language: for screen readers and tooltips.
QString describeSpot(const Rules& rules, const State& state, const Spot& spot);
/// The rule, or the scenario, that explains a spot or the piece on it.
Cause causeOfSpot(const Rules& rules, const State& state, const Spot& spot);

} // namespace skylog

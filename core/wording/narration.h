#pragma once

#include "core/rules/rules.h"
#include "core/wording/line.h"

namespace skylog::wording {

/// The physical moves for effects that lead from `before` to `after`. A marker that moves several times is
/// moved once, and a ship's descent and its arrow share a line.
Lines narrate(const Rules& rules, const State& before, const State& after, const Effects& effects);

} // namespace skylog::wording

#pragma once

#include "core/rules/phases/turn.h"

namespace skylog {

Verdict judge(const Rules& rules, const State& state, const End& end);
/// Clears the base and runs R15 and R16. Spawning is the next step.
void perform(Turn& turn, const End& end);

/// R16. `by` is the ability that calls for it, if it is not the mothership's own row.
void applyRowAction(Turn& turn, int row, Ability by);

} // namespace skylog

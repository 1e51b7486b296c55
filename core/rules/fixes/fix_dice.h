#pragma once

#include "core/rules/rules.h"

namespace skylog {

// The fixes of the base and the hand. Each may leave `state` half changed when it refuses.

Verdict mend(const Rules& rules, State& state, const FixExcavator& fix);
Verdict mend(const Rules& rules, State& state, const FixDie& fix);
Verdict mend(const Rules& rules, State& state, const FixHand& fix);
Verdict mend(const Rules& rules, State& state, const FixPhase& fix);
Verdict moveDieByFix(const Rules& rules, State& state, Space from, Space to);

} // namespace skylog

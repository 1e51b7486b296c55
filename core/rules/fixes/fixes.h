#pragma once

#include "core/rules/phases/turn.h"

namespace skylog {

Verdict judge(const Rules& rules, const State& state, const Fix& fix);
void perform(Turn& turn, const Fix& fix);

} // namespace skylog

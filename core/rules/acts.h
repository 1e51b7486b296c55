#pragma once

#include "core/rules/phases/turn.h"

namespace skylog {

void listActs(const Rules& rules, const State& state, Events& events);
Verdict judge(const Rules& rules, const State& state, const Act& act);
void perform(Turn& turn, const Act& act);

/// Does what a verb that several abilities share means, and nothing more.
void carryOut(Turn& turn, const Act& act);
/// Keeps a character on offer after a step that cost `cost` of its `budget`.
void countStep(Turn& turn, const Act& act, int budget, int cost);

} // namespace skylog

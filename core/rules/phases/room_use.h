#pragma once

#include "core/rules/phases/turn.h"

namespace skylog {

Verdict judge(const Rules& rules, const State& state, const Use& use);
void listUses(const Rules& rules, const State& state, Events& events);

/// The ships on explosions of one kind whose number is from `least` to `most` (R11).
ShipCells exposedShips(const Rules& rules, const State& state, bool red, int least, int most);

} // namespace skylog

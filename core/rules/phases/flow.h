#pragma once

#include "core/rules/phases/turn.h"

namespace skylog {

/// Carries the game on by itself until it needs the player, or is over.
void runOn(Turn& turn);

void perform(Turn& turn, const Spawn& spawn);

/// The numbers that the token being turned up could show; empty if none is.
BitSet<int> possibleTokens(const State& state);
Verdict judge(const Rules& rules, const State& state, const Token& token);
void perform(Turn& turn, const Token& token);

} // namespace skylog

#pragma once

#include "core/rules/phases/turn.h"

namespace skylog {

/// The workers that a round starts with, not yet rolled.
Hand freshHand(const Rules& rules, int round);
void sortHand(Hand& hand);
/// Blanks the values in hand, and waits for a roll.
void awaitRoll(State& state);

Verdict judge(const Rules& rules, const State& state, const Roll& roll);
Verdict judge(const Rules& rules, const State& state, const Place& place);
Verdict judge(const Rules& rules, const State& state, const WholeRound& round);
void perform(Turn& turn, const Roll& roll);
void perform(Turn& turn, const WholeRound& round);
void perform(Turn& turn, const Place& place);
void listPlacements(const Rules& rules, const State& state, Events& events);

/// How many placed workers are known to have this colour.
int placedOfColour(const State& state, DieColour colour);

} // namespace skylog

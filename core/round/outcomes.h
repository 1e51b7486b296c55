#pragma once

#include "core/round/layout.h"

#include <variant>
#include <vector>

namespace skylog {

/// A position that a layout can lead to, at the start of the rooms phase or the end of the game.
struct RoundOutcome {
    /// One way there, to be logged as one step. It holds a `WholeRound`, which tells that it is only one.
    Events events;
    State state;
};

using RoundOutcomes = std::vector<RoundOutcome>;

/// Tries every legal order of the dice, every moment and target of the abilities, and every token that could
/// be turned up. Gives the positions that look different on the table, that of left to right first.
std::variant<RoundOutcomes, LayoutRefusal> outcomesOf(const Rules& rules, const State& before,
                                                      const Layout& layout);

/// What all of an outcome's events bring about, in their order.
Effects effectsOf(const Rules& rules, State before, const RoundOutcome& outcome);

} // namespace skylog

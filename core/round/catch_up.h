#pragma once

#include "core/rules/rules.h"

#include <span>
#include <variant>

namespace skylog {

/// `state` as a round starts: no workers, every robot ready, and an empty sky for `withSky` to fill.
State atRoundStart(State state);
/// The start of the next round, as far as it is known when the rest of this one went unlogged: the mothership
/// is a row lower, and that row's action is applied.
State afterUnloggedRound(const Rules& rules, const State& state);

struct RefusedFix {
    Refusal refusal;
    State state;
    Fix fix;
};

/// The fixes that give `from` the tracks, ships, robots, tokens and spent abilities of `table`. If `table` is
/// at `Step::RoundStart`, they also start that round.
std::variant<Events, RefusedFix> fixesToReach(const Rules& rules, const State& from, const State& table);

/// Whether a step's events are fixes that start a round afresh, which the log tells in one line.
bool isCatchUp(std::span<const Event> step);

} // namespace skylog

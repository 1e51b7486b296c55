#pragma once

#include "core/record/chance.h"

#include <cstdint>
#include <string>

namespace skylog {

/// Any set-up, with any house rules, and one time in four without logged rolls.
Setup randomSetup(Random& random);
/// What is impossible about a position, whatever led to it; empty if nothing is.
std::string brokenLimit(const Rules& rules, const State& state);
/// Plays the seed's game with the random player. Gives what went wrong, with the record, or nothing.
std::string faultInRandomGame(std::uint64_t seed);

} // namespace skylog

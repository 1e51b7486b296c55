#pragma once

#include "core/record/chance.h"

#include <cstdint>
#include <string>

namespace skylog {

Space anySpace(Random& random);
Cell anyCell(Random& random);
/// Any kind of fix, which the rules may refuse.
Fix randomFix(Random& random);
/// Any set-up, with any house rules, and one time in four without logged rolls.
Setup randomSetup(Random& random);
/// What is impossible about a position, whatever led to it; empty if nothing is.
std::string brokenLimit(const Rules& rules, const State& state);
/// Plays the seed's game with the random player. Gives what went wrong, with the record, or nothing.
std::string faultInRandomGame(std::uint64_t seed);

} // namespace skylog

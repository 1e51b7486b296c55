#pragma once

#include "core/teach/goal.h"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace skylog::teach {

enum class Proof : std::uint8_t { Solvable, Impossible, OutOfBudget };

struct Solution {
    Proof proof = Proof::Impossible;
    Events line; ///< To the goal, with no move that could be left out.
};

/// Tries every legal line of play from `from`, up to the goal's horizon, and never through a roll.
/// `budget` counts positions.
Solution solve(const Rules& rules, const Goal& goal, const Standing& from,
               std::size_t budget = std::numeric_limits<std::size_t>::max());

/// Where each placement of one die `onto` some spaces leads, but for those that bring a reroll.
std::vector<Standing> placementsFrom(const Rules& rules, const Goal& goal, const Standing& standing,
                                     SpaceSet onto = allSpaces);

/// The chance that the dice, placed at random but never into a reroll, leave the goal within reach of the
/// best play in the rooms phase. The smaller it is, the harder the position.
double shareOfGoodPlacements(const Rules& rules, const Goal& goal, const State& start,
                             SpaceSet onto = allSpaces);

} // namespace skylog::teach

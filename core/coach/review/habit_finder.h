#pragma once

#include "core/coach/rating/rating.h"
#include "core/coach/review/habit.h"
#include "core/record/game.h"

namespace skylog {

/// Below this, a cost cannot be told from what hindsight finds in a strong player's games.
inline constexpr double leastCostNamed = 0.6;

/// The habits that a game shows, the costliest first, however little they cost.
///
/// Each round's end is compared with where the same dice, laid and resolved by the coach, would have led.
/// Each part of that gap (the excavator, research, energy, the sky, the robots) is valued by itself, and
/// charged to the habit that the round shows. A round in which the player did better in some part counts
/// against the habit, so that only what goes one way adds up.
std::vector<HabitShown> habitsOf(const Game& game, Rating rating);

/// The one or two that are worth telling the player of. `habits` come costliest first.
std::vector<HabitShown> worthNaming(const std::vector<HabitShown>& habits);

} // namespace skylog

#pragma once

#include "core/coach/review/habit.h"
#include "core/record/game.h"

namespace skylog {

/// A habit that weighs less is within what hindsight finds in a strong player's games.
inline constexpr double leastWeightNamed = 1;

/// The habits that a game shows, the weightiest first, however little they weigh. Each round is compared with
/// what the coach would have made of the same values.
std::vector<HabitShown> habitsOf(const Game& game);

/// The one or two that are worth telling the player of. `habits` come weightiest first.
std::vector<HabitShown> worthNaming(const std::vector<HabitShown>& habits);

} // namespace skylog

#pragma once

#include "core/coach/review/habit.h"
#include "core/record/game.h"

namespace skylog {

/// A habit that weighs less is not worth a player's attention.
inline constexpr double leastWeightNamed = 0.5;

/// The habits that a game shows, the weightiest first, however little they weigh. Each round is compared with
/// what the coach would have made of the same values.
std::vector<HabitShown> habitsOf(const Game& game);

/// The one or two that are worth telling the player of. `habits` come weightiest first.
std::vector<HabitShown> worthNaming(const std::vector<HabitShown>& habits);

} // namespace skylog

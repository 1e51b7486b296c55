#pragma once

#include "core/rules/rules.h"
#include "core/wording/line.h"

namespace skylog {
class Game;
}

namespace skylog::wording {

/// "On your table": the physical moves to make after `event` is played in `before`, in order.
/// Empty when nothing moves, as after a roll, and for an event that is refused.
Lines tableMoves(const Rules& rules, const State& before, const Event& event);
/// The same for events played together, such as an accepted order of rooms.
Lines tableMoves(const Rules& rules, const State& before, const Events& events);
/// For the `count` events of a game from `first`.
Lines tableMoves(const Game& game, std::size_t first, std::size_t count = 1);

/// Only what a veteran could miss: hits, icons, arrows, the mothership, spawns, and what abilities do.
Lines terse(Lines moves);

/// "Rebuild my table": what goes where, from the tiles to the dice in hand.
Lines rebuildList(const Rules& rules, const State& state);

} // namespace skylog::wording

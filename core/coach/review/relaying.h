#pragma once

#include "core/coach/coach.h"
#include "core/coach/review/rounds.h"

#include <optional>

namespace skylog {

/// A round's dice, taken back into the hand with the values that they were placed with, and no rerolls.
struct LiftedDice {
    std::size_t index = 0; ///< Of the round's first placement.
    State state;           ///< The position there, with those dice in hand. They have no colour.
    Events placements;     ///< As the player made them.
};

/// Empty unless all the dice were placed, with nothing between them that changed the board. A robot that
/// was scrapped among them is gone from the start.
std::optional<LiftedDice> liftDice(const Game& game, const PlayedRound& round);

/// The best way to lay the lifted dice, and to resolve the rooms. The moves' `yours` is not worked out.
struct Relaying {
    RatedMove played; ///< The player's placements, and the best way on from them.
    RatedMove best;
};

Relaying relay(Coach& coach, const LiftedDice& dice);

} // namespace skylog

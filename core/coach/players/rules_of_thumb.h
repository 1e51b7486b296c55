#pragma once

#include "core/rules/rules.h"

namespace skylog {

/// What a player who counts on their fingers takes each thing to be worth, in about log-odds.
struct Priorities {
    float research = 0.18F;   ///< A point paid on the track.
    float digging = 0.38F;    ///< A space on the way to the laboratory that can finish the track.
    float energy = 0.25F;     ///< The first point; each further one is worth less.
    float debt = 0.64F;       ///< A point that the rooms will lack.
    float damage = 2.6F;      ///< The last point but one; earlier ones cost less.
    float time = 1.5F;        ///< A row that the mothership comes down early.
    float lowShips = 0.66F;   ///< A ship just above the city; higher ones cost less.
    float robots = 0.15F;     ///< A pip of a robot in a room.
    float halfFilled = 0.09F; ///< A pip in a room that needs more dice.
    float dieInHand = 0.09F;
    float pipInHand = 0.08F;
    float character = 0.58F; ///< While unspent.
};

/// How good an open game looks by those priorities. Only differences within a round mean anything.
float byRulesOfThumb(const Rules& rules, const State& state, const Priorities& priorities);

} // namespace skylog

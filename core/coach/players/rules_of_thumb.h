#pragma once

#include "core/rules/rules.h"

namespace skylog {

/// What a player who counts on their fingers takes each thing to be worth, in about log-odds.
struct Priorities {
    float research = 0.16F;   ///< A point paid on the track.
    float digging = 0.26F;    ///< A space on the way to the laboratory that can finish the track.
    float energy = 0.22F;     ///< The first point; each further one is worth less.
    float debt = 0.5F;        ///< A point that the rooms will lack.
    float damage = 2.2F;      ///< The last point but one; earlier ones cost less.
    float time = 1.5F;        ///< A row that the mothership comes down early.
    float lowShips = 0.45F;   ///< A ship just above the city; higher ones cost less.
    float robots = 0.22F;     ///< A pip of a robot in a room.
    float halfFilled = 0.08F; ///< A pip in a room that needs more dice.
    float dieInHand = 0.1F;
    float pipInHand = 0.1F;
    float character = 0.5F; ///< While unspent.
};

/// How good an open game looks by those priorities. Only differences within a round mean anything.
float byRulesOfThumb(const Rules& rules, const State& state, const Priorities& priorities);

} // namespace skylog

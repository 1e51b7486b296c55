#pragma once

#include "core/rules/rules.h"

namespace skylog {

/// A quick guess at what the dice in the base will achieve. It only informs the network, which learns how far
/// to trust it: what really happens is always asked of the rules.
struct Projection {
    struct Unfinished {
        const Room* room = nullptr;
        int missing = 0;
        int value = 0;

        bool operator==(const Unfinished&) const = default;
    };

    ColumnSet openColumns; ///< Those whose ships have yet to move.
    int energy = 0;        ///< Below 0 when the useful rooms cost more than there is.
    int research = 0;
    int fighters = 0; ///< The best fighter room's value.
    int robot = 0;    ///< The best robot room's value.
    int command = 0;
    Space excavator{};
    FixedList<Unfinished, workerCount + robotDiceInBox> unfinished; ///< Rooms that can still be filled.
};

Projection projectionOf(const Rules& rules, const State& state);

/// How many spaces must be excavated for a laboratory that can pay for the top research space.
int finishingDepth(const Board& board);

/// Whether fighters of this value reach a ship on the cell.
bool withinReach(const Rules& rules, const State& state, Cell cell, int fighters);

} // namespace skylog

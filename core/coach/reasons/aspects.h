#pragma once

#include "core/coach/coach.h"

#include <optional>
#include <vector>

namespace skylog {

/// A way in which two lines can turn out differently. More of each is better, but for `Rerolls`.
enum class Aspect : std::uint8_t {
    Win,
    Survival,
    Research,
    MothershipHeight,
    Health, ///< Damage not taken.
    Digging,
    AbilityKept,
    RobotPips,
    WhiteShipsGone,
    Energy,
    ShipsShot,
    RoomsBegun, ///< Rooms of several spaces that have a die, and can still be filled.
    ShipsExposed,
    ShipHeight, ///< Rows between the ships and the city, summed.
    Rerolls,    ///< Dice still to be rolled this round.
};

struct Difference {
    Aspect aspect = Aspect::Win;
    int amount = 0; ///< Below 0 where the other line has more.

    bool operator==(const Difference&) const = default;
};

/// Roughly how much it matters. It only orders differences.
int weightOf(Difference difference);

/// How `move` turns out, compared with `other`, the weightiest first. Both lines start at `from`. Where a
/// line stops at a reroll, the dice already placed are counted for what their rooms will give.
std::vector<Difference> differences(const Rules& rules, const State& from, const RatedMove& move,
                                    const RatedMove& other);

/// A pointer that does not give the move away.
struct Nudge {
    std::optional<Aspect>
        theme;        ///< What the best move gains over a middling one; empty if little is at stake.
    RowAction coming; ///< What the mothership does next, if it would bite.
};

/// `advice` must have a move.
Nudge nudgeFor(const Rules& rules, const State& state, const Advice& advice);

} // namespace skylog

#pragma once

#include "core/rules/rules.h"

#include <compare>

namespace skylog {

/// What an order of rooms achieves. Compared field by field, so the order of the fields is the order of
/// priorities.
struct OrderMerit {
    bool won = false;
    bool survives = false;
    int research = 0;
    int dug = 0;
    int undamaged = 0;
    int shipsGone = 0;
    int robotsBuilt = 0;
    int energy = 0;

    auto operator<=>(const OrderMerit&) const = default;
};

/// The best way to spend the rest of the rooms phase, found by trying every order through the rules: a win,
/// then surviving the round, the most research, digging, the least damage, ships shot down, robots built and
/// energy left. It is empty when no room would achieve anything, and outside the rooms phase.
///
/// Where a robot goes is the player's to say, so a robot room comes without its `robot` part, as late in the
/// order as it can. No ability is spent, but a command room's value is shared out.
Events proposeOrder(const Rules& rules, const State& state);

/// Of that order.
OrderMerit bestMerit(const Rules& rules, const State& state);

/// True if `event` resolves a room that could build a robot now, and does not win the game anyway.
bool couldBuildRobot(const Rules& rules, const State& state, const Event& event);

/// The rooms, and the dig, that would achieve something if the round did not end now.
Events unusedRooms(const Rules& rules, const State& state);

} // namespace skylog

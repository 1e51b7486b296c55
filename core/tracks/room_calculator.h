#pragma once

#include "core/tracks/tracks.h"

#include <optional>
#include <vector>

namespace skylog {

/// "These dice here."
struct RoomQuery {
    std::vector<Space> rooms{}; ///< By their anchors: one, or several where the city joins rooms.
    std::vector<Pips> dice{};   ///< For `spacesOf`, in its order.
    int robots = 0;             ///< So many of the last dice are robots.
    std::optional<Column> sabotaged{};
    BitSet<Ability> helping{}; ///< Out of `roomHelpers`.

    bool operator==(const RoomQuery&) const = default;
};

/// "Give what, for what cost?"
struct RoomAnswer {
    int cost = 0;
    bool affordable = true;
    Effects effects{}; ///< As if the cost could be paid. No ship is known, so none is shot down.
    Tracks after{};
};

/// Room by room, from the left and from the top.
std::vector<Space> spacesOf(const Rules& rules, const RoomQuery& query);
/// Whether the room could be resolved as one with those of the query.
bool canJoin(const Rules& rules, const RoomQuery& query, const Room& room);
/// The characters of this game who add to a room's value.
std::vector<Ability> roomHelpers(const Rules& rules);
/// Whether a robot can count otherwise than a worker in this game.
bool robotsCountOtherwise(const Rules& rules);

/// Resolves the rooms by the rules. Empty until each space has its die, and for rooms that can never work.
std::optional<RoomAnswer> calculate(const Rules& rules, const Tracks& tracks, const RoomQuery& query);

} // namespace skylog

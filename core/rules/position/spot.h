#pragma once

#include "core/rules/events/event.h"

#include <cstdint>
#include <variant>
#include <vector>

namespace skylog {

/// Where the research marker stands after so many spaces; 0 is the start.
struct ResearchSpot {
    int advanced = 0;
    bool operator==(const ResearchSpot&) const = default;
};

/// The mothership's action beside a sky row.
struct ActionSpot {
    int row = 1;
    bool operator==(const ActionSpot&) const = default;
};

/// A scenario's token, wherever it lies.
struct NumberedToken {
    int number = 1;
    bool operator==(const NumberedToken&) const = default;
};

/// A space of the energy track or the damage track, beside the base.
struct TrackSpot {
    Track track = Track::Energy;
    int value = 0;
    bool operator==(const TrackSpot&) const = default;
};

enum class Fixture : std::uint8_t {
    Mothership, ///< Its hull, where the ships wait.
    Supply,     ///< The white ships, and any ship that is set aside.
    City,
};

/// Anything on the board that can be marked or pointed at. A drop point is the `Cell` in the mothership's
/// row; a ship is its cell, and a die or the excavator its space. A `Column` is pointed at by its letter.
using Spot = std::variant<std::monostate, Space, Cell, Column, ResearchSpot, ActionSpot, NumberedToken,
                          TrackSpot, Fixture>;
using Spots = std::vector<Spot>;

template <typename Item, typename Bits>
Spots spotsOf(BitSet<Item, Bits> items)
{
    Spots spots;
    for (const Item item : items) {
        spots.emplace_back(item);
    }
    return spots;
}

} // namespace skylog

#pragma once

#include "core/rules/rules.h"

namespace skylog {

/// What would achieve something, and is lost if the round ends now. Rooms go by their anchors.
struct Undone {
    SpaceSet unusedRooms; ///< They can be paid for.
    SpaceSet unpaidRooms;
    bool unusedDig = false;
    bool unpaidDig = false;
};

/// Nothing outside the rooms phase.
Undone leftUndone(const Rules& rules, const State& state);

} // namespace skylog

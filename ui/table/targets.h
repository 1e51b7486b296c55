#pragma once

#include "core/rules/events/event.h"
#include "ui/board/spot.h"

namespace skylog {

class MoveEntry;

// What the board offers to the move that is being entered.

/// Where a click would be legal.
Spots targetsOf(const MoveEntry& entry);
/// What a click there would try, as far as that is settled; often nothing.
Events moveAt(const MoveEntry& entry, const Spot& spot);

} // namespace skylog

#pragma once

#include "core/rules/events/event.h"
#include "core/rules/position/spot.h"

namespace skylog {

class MoveDraft;

// What the board offers to the move that is being entered.

/// Where a click would be legal.
Spots targetsOf(const MoveDraft& draft);
/// What a click there would try, as far as that is settled; often nothing.
Events moveTriedAt(const MoveDraft& draft, const Spot& spot);

} // namespace skylog

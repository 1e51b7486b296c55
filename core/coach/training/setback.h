#pragma once

#include "core/coach/evaluation/network.h"
#include "core/record/chance.h"

namespace skylog {

/// A position that a careless player has spoilt, by random slips, down to a chance of winning drawn from
/// across the scale. The coach's own games hardly leave the top tenth, but a player asks it from all over.
State drawSetback(const Rules& rules, const Network& network, Random& random);

} // namespace skylog

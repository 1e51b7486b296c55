#pragma once

#include "core/coach/reasons/reason.h"

namespace skylog {

/// All that can be said for and against a line by itself, as the rules play it from `from`.
Reasons truthsOf(const Rules& rules, const State& from, const Events& line);

/// What a room's first effect bears on.
Aspect aspectOf(const Room& room);

} // namespace skylog

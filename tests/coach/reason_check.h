#pragma once

#include "core/coach/reasons/reason.h"

namespace skylog {

/// Whether the rules bear out what a reason says of `line`, beside `rival`. The coach reads its reasons from
/// a line's effects; this goes by the positions before and after each move, and by what the rules refuse.
bool isTrue(const Reason& reason, const Rules& rules, const State& from, const Events& line,
            const Events& rival);

} // namespace skylog

#pragma once

#include "core/coach/coach.h"
#include "core/record/record.h"

namespace skylog {

/// Roswell, one space from the top of the research track, with two sixes in hand for the laboratory on c4 and
/// d4.
inline constexpr const char* winInHand = "city roswell; fix research 15; fix excavator a5; fix energy 4; "
                                         "fix mothership 10; roll 6 6 1 / 1 1";

/// A game of the random player's, cut off after so many events.
inline Record randomGame(const Setup& setup, std::uint64_t seed, std::size_t mostEvents)
{
    const Rules rules{setup};
    Random random{seed};
    Record record{setup};
    Events scratch;
    for (State state = rules.start(); !state.isOver() && record.events.size() < mostEvents;) {
        record.events.push_back(drawRandomMove(rules, state, random, scratch));
        rules.applyLegal(state, record.events.back());
    }
    return record;
}

} // namespace skylog

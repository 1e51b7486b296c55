#pragma once

#include "core/record/game.h"

#include <optional>
#include <vector>

namespace skylog {

/// How far the excavator and the research marker have come, in spaces from their starts.
struct Headway {
    int dug = 0;
    int research = 0;

    bool operator==(const Headway&) const = default;
};

/// At the start, and then at the end of each round that is over.
std::vector<Headway> headwayOf(const Game& game);

/// How games that are won at one set-up go.
struct Pace {
    /// The median, in the form of `headwayOf`, up to the round by which half of them are won.
    std::vector<Headway> rounds;
    int wins = 0; ///< That it rests on.
};

/// Has simulated players play the set-up, with the same dice each time. Empty if they hardly ever win it.
std::optional<Pace> paceOf(const Setup& setup);

} // namespace skylog

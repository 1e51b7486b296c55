#pragma once

#include "core/round/catch_up.h"
#include "core/round/sky_line.h"
#include "core/rules/position/spot.h"

#include <cstdint>
#include <string>
#include <variant>

namespace skylog {

enum class CatchUpFault : std::uint8_t { NoSky, BadExcavator, BadRobots };
using CatchUpError = std::variant<CatchUpFault, SkyLineError, RefusedFix>;

/// The table as it is being entered: a position that is prefilled, and three lines as they are typed.
struct CatchUpDraft {
    /// `prefilled` is at the start of a round; see `afterUnloggedRound`.
    explicit CatchUpDraft(const State& prefilled);

    State known;
    std::string sky;       ///< For `withSky`.
    std::string excavator; ///< "c3"
    std::string robots;    ///< A space and a value for each: "b2 4, d3 1".

    int& marker(Track track);
    /// A tap on the board: a cell goes round the colours of ship, and a space or a track takes its marker.
    void touch(const Rules& rules, const Spot& spot);

    /// As much as can be read so far.
    State preview(const Rules& rules) const;
    std::variant<Events, CatchUpError> fixesFrom(const Rules& rules, const State& logged) const;
};

} // namespace skylog

#pragma once

#include "core/coach/coach.h"
#include "core/coach/reasons/undone.h"
#include "core/coach/review/rounds.h"

#include <optional>

namespace skylog {

/// What each part of a better position adds, in the coach's log-odds. Below 0 where the player's was better.
struct PartGains {
    double excavator = 0;
    double research = 0;
    double energy = 0;
    double sky = 0; ///< The ships, the mothership and damage.
    double robots = 0;
};

/// What the round's values would have done, laid by the coach.
struct BetterLaid {
    Deeds deeds;
    PartGains gains;
    int spacesDug = 0; ///< More than the player's dice could, like `spacesResearched`.
    int spacesResearched = 0;
    int mothershipRows = 0; ///< By which it would stand higher.
};

/// Between a round as it was played, and as it could have been.
struct RoundGap {
    Undone undone{};
    int idleRobots = 0;        ///< Of `undone.unusedRooms`, those that robots alone would work.
    double unusedGain = 0;     ///< What resolving all that was left would have added, in log-odds.
    int energyLeft = 0;        ///< After that.
    bool wantsAbility = false; ///< The coach would have used a character that the player kept.
    /// Empty if the dice cannot be lifted, or the game ends either way.
    std::optional<BetterLaid> better{};
};

/// The round must have its `End`.
RoundGap gapOf(Coach& coach, const Game& game, const PlayedRound& round);

} // namespace skylog

#pragma once

#include "core/rules/position/state.h"
#include "core/wording/effect_sum.h"

#include <vector>

namespace skylog {
class Game;
}

namespace skylog::wording {

/// What happened in one round.
struct RoundFacts {
    int round = 1;
    State start;
    State end; ///< After its last event so far.
    EffectSum sum;
    int earlyMothershipMoves = 0;
    int winningValue = 0; ///< Of the research room that won the game.
    std::vector<Ability> charactersUsed;
};

/// The rounds that have an event, up to the cursor.
std::vector<RoundFacts> roundsOf(const Game& game);

} // namespace skylog::wording

#pragma once

#include "core/rules/rules.h"
#include "core/wording/game_facts.h"
#include "core/wording/variety.h"

namespace skylog::wording {

/// Something in a game that is worth a sentence.
struct TurningPoint {
    int round = 0;
    int weight = 0; ///< The heavier ones are kept when there are too many.
    QString sentence;
    QString sequel; ///< The same without the round's number, to follow another moment of that round.
};

/// The most telling moments, in the order of play. One of them is the round that turned a finished game.
std::vector<TurningPoint> momentsOf(const Rules& rules, const std::vector<RoundFacts>& rounds,
                                    const Variety& variety);

} // namespace skylog::wording

#pragma once

#include "core/coach/players/simulated_player.h"

#include <string>
#include <vector>

namespace skylog {

struct HeldOutPlayer {
    std::string name;
    Style style;
};

/// Kinds of player that neither the players' network nor the rating formula has seen. `newcomer` is a network
/// from a short training of its own, and must outlive them.
std::vector<HeldOutPlayer> heldOutPlayers(const Network& newcomer);

} // namespace skylog

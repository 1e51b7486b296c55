#pragma once

#include "core/campaign/campaign.h"
#include "core/record/chance.h"

#include <optional>

namespace skylog {

/// Two piles out of what is left of the chapter. The step must be `DrawPiles`.
PilesDrawn drawPiles(const Campaign& campaign, Random& random);

/// The set-up of a battle's next game at threat 0, with no deal: `drawThreat` and `drawDeal` finish it.
/// Empty before its pile is picked, or if the catalogue lacks a tile.
std::optional<Setup> setupOf(const Battle& battle, const Catalogue& catalogue);

} // namespace skylog

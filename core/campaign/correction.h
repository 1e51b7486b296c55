#pragma once

#include "core/campaign/campaign.h"

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace skylog {

/// A campaign as it would be with other results in one battle.
struct Correction {
    Campaign campaign;
    /// The later battles that could no longer have happened, as they stood before.
    std::vector<Battle> dropped;
};

/// Every later step that stays legal is kept. Empty if no battle can have these results, as a win after a
/// win.
std::optional<Correction> correctBattle(const Campaign& campaign, std::size_t battle,
                                        const std::vector<BattleResult>& results);

/// The game whose end, or whose being undone, the campaign follows now; empty if there is none.
std::string followedGame(const Campaign& campaign);

/// Brings the campaign in step with its followed game: `result` is empty while that game is unfinished.
/// Returns whether anything changed.
bool followGame(Campaign& campaign, const std::optional<BattleResult>& result);

/// Lets another game stand in for the one under way, and takes its result. Returns whether that was possible.
bool finishAs(Campaign& campaign, const BattleResult& otherGame);

} // namespace skylog

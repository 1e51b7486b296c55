#include "core/journal/stored_tracks.h"

#include <algorithm>
#include <array>

namespace skylog {

StoredTracks storedTracksOf(const Rules& rules, const TrackLog& log)
{
    constexpr std::array results{PlayResult::InProgress, PlayResult::Won, PlayResult::LostDamage,
                                 PlayResult::LostMothership, PlayResult::Lost};
    const Tracks& now = log.now();
    return {QString::fromStdString(writeTracks(log)), results[indexOf(endingOf(rules, now))], now.round,
            std::max(0, damageLimitOf(rules, now) - now.damage), rules.board().skullRow() - now.mothership};
}

void summariseTracks(GameSummary& summary, const StoredTracks& tracks)
{
    summary.kind = GameKind::Tracks;
    summary.result = tracks.result;
    summary.rounds = tracks.rounds;
    summary.hitsLeft = tracks.hitsLeft;
    summary.rowsLeft = tracks.rowsLeft;
}

} // namespace skylog

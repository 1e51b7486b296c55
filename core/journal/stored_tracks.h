#pragma once

#include "core/journal/entries.h"
#include "core/tracks/track_log.h"

namespace skylog {

/// The log's text, and what lists show of it. It must have a stretch.
StoredTracks storedTracksOf(const Rules& rules, const TrackLog& log);

/// Makes it the summary of a game that is followed by these tracks.
void summariseTracks(GameSummary& summary, const StoredTracks& tracks);

} // namespace skylog

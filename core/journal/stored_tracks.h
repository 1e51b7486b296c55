#pragma once

#include "core/journal/entries.h"
#include "core/tracks/track_log.h"

namespace skylog {

/// The log's text, and what lists show of it. It must have a stretch.
StoredTracks storedTracksOf(const Rules& rules, const TrackLog& log);

} // namespace skylog

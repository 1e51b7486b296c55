#pragma once

#include "core/coach/rating/rating.h"
#include "core/journal/journal.h"
#include "core/record/margins.h"

#include <vector>

namespace skylog {

/// The moves of a game that were made with the coach's help. Release 1 noted only that a game had hints, so
/// there it is all of them.
EventIndexes hintedMovesOf(const OpenGame& open, const GameSummary& summary);

/// The latest finished games that have moves; older ones would no longer change the rating. Oldest first.
QList<GameSummary> gamesToRate(const Journal& journal);
/// Of those games.
std::vector<Performance> latestPerformances(const Journal& journal);

} // namespace skylog

#pragma once

#include "core/journal/game_query.h"
#include "ui/reports/plot.h"

namespace skylog {

class Game;
class Spoilers;

/// Research, energy, damage and the mothership, each at the end of every round up to the cursor.
QList<Plot> trackPlots(const Game& game);

/// Rounded, but never to 0 or 100 unless it is so. `whole` must be more than none.
int percentOf(int part, int whole);

Plot winRateByThreat(const QList<Tally>& tallies);
/// The games that draw on a sealed chapter share one nameless bar.
Plot winRateByCity(const QList<Tally>& tallies, const Spoilers& spoilers);
Plot howGamesWereLost(const QList<Tally>& tallies);

} // namespace skylog

#pragma once

#include "core/journal/game_query.h"
#include "ui/reports/plot.h"

namespace skylog {

class Game;
class Spoilers;

/// Research, energy, damage and the mothership, each at the end of every round up to the cursor.
QList<Plot> trackPlots(const Game& game);

Plot winRateByThreat(const QList<Tally>& tallies);
/// The cities that are still sealed share one nameless bar.
Plot winRateByCity(const QList<Tally>& tallies, const Spoilers& spoilers);
Plot howGamesWereLost(const QList<Tally>& tallies);

} // namespace skylog

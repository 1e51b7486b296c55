#pragma once

#include "core/coach/training/population.h"

namespace skylog {

/// Has the population play so many more games in the base game and as many in the campaign, and finds by
/// least squares how the measures of a player's decisions give its strength.
RatingFormula fitRatingFormula(const Network& network, const Population& population, std::size_t gamesEach,
                               Random& random);

} // namespace skylog

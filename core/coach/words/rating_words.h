#pragma once

#include "core/coach/rating/rating.h"

#include <QString>

namespace skylog::wording {

QString nameOf(Grade grade);
/// "Rating 1120 ± 90, from 5 games: Lieutenant", or that it is only assumed.
QString ratingLine(const RatingEstimate& estimate);
/// That ratings rest on simulated players.
QString simulatedNote();

} // namespace skylog::wording

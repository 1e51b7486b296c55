#pragma once

#include "core/coach/review/review.h"

#include <QString>
#include <QStringList>

#include <functional>

namespace skylog::wording {

/// "You dig too little, or too late"
QString titleOf(Habit habit);
/// What the game shows of it, and in which rounds.
QString evidenceOf(const HabitShown& shown);
/// What to do instead, in a sentence.
QString adviceOn(Habit habit);

/// "Round 3: 12.5 points lost", or the round alone if the coach is not calibrated.
QString headingOf(const Decision& decision, bool calibrated);
/// Writes moves that start from a position: as record lines, or as the window labels them.
using MovesText = std::function<QString(const State& from, const Events& moves)>;
/// What was missed or wasted; empty for any other decision.
QString blunderText(const Decision& decision, const MovesText& movesText);
/// What decided the game, in a sentence or two. Empty if the review cannot tell.
QString verdictOf(const Review& review, const MovesText& movesText);
/// Where the player first fell well behind the games that are won, or that they never did.
QString paceText(const Review& review);
/// What the review could not judge.
QStringList caveatsOf(const Review& review);

} // namespace skylog::wording

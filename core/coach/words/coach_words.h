#pragma once

#include "core/coach/reasons/aspects.h"
#include "core/coach/review.h"

#include <QString>
#include <QStringList>

/// What the coach says, as plain text in the current language.
namespace skylog::wording {

/// "63%", or "99.4%". It never says 0% or 100% of a game that is still open.
QString chanceText(double win);
/// A change in the chance of winning, with its sign: "−4.5".
QString pointsText(double change);

/// The moves of a line that follow its first, or nothing: "Then: ...".
QString restOfLine(const Rules& rules, const State& from, const RatedMove& move);
/// Why `move` is better than `other`, or worse.
QStringList reasonLines(const Rules& rules, const State& from, const RatedMove& move, const RatedMove& other);
QStringList nudgeLines(const Nudge& nudge);
QString explain(Silence silence);
QString uncalibratedNote();

/// "Round 3: 12.5 points lost", or the round alone if the coach is not calibrated.
QString headingOf(const Decision& decision, bool calibrated);
/// One sentence on what decided the game. Empty if the review cannot tell.
QString verdictOf(const Review& review);
/// What the review could not judge.
QStringList caveatsOf(const Review& review);

} // namespace skylog::wording

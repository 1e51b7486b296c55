#pragma once

#include "core/coach/reasons/aspects.h"

#include <QString>
#include <QStringList>

/// What the coach says, as plain text in the current language.
namespace skylog::wording {

/// "63%", or "99.4%". It never says 0% or 100% of a game that is still open.
QString chanceText(double win);
/// A change in the chance of winning, with its sign: "−4.5".
QString pointsText(double change);

/// The labels of legal moves, with arrows between them.
QString movesText(const Rules& rules, State from, const Events& moves);
/// The moves of a line that follow its first, or nothing: "Then: ...".
QString restOfLine(const Rules& rules, const State& from, const RatedMove& move);
QStringList nudgeLines(const Nudge& nudge);
QString explain(Silence silence);
QString uncalibratedNote();

} // namespace skylog::wording

#pragma once

#include "core/coach/reasons/reason.h"

#include <QString>
#include <QStringList>

#include <span>

namespace skylog::wording {

/// One whole sentence.
QString sentenceOf(const Reason& reason);

/// Why `better` beats `worse`, a sentence each.
QStringList whyBetter(const Rules& rules, const State& from, const RatedMove& better, const RatedMove& worse);
/// What goes wrong in `worse`, if the line shows it.
QStringList whyWorse(const Rules& rules, const State& from, const RatedMove& worse, const RatedMove& better);
/// The reasons of one of a hint's moves, which come best first: why the best is, and what another
/// gives up, or failing that, achieves instead.
QStringList whyRanked(const Rules& rules, const State& from, std::span<const RatedMove> moves,
                      std::size_t rank);

} // namespace skylog::wording

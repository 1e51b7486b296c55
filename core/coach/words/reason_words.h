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
/// What goes wrong in `worse`; failing that, what it achieves instead.
QStringList whyWorse(const Rules& rules, const State& from, const RatedMove& worse, const RatedMove& better);
/// The reasons of one of a hint's moves, which come best first.
QStringList whyRanked(const Rules& rules, const State& from, std::span<const RatedMove> moves,
                      std::size_t rank);

} // namespace skylog::wording

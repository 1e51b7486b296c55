#pragma once

#include "core/journal/entries.h"
#include "ui/reports/report.h"

namespace skylog {
class Journal;
}

namespace skylog::report {

Report gameReport(const Journal& journal, const GameSummary& summary);
/// A game as a part of a longer document: its chronicle, plots, notes and photos under one minor heading.
QList<Block> gameSection(const Journal& journal, const GameSummary& summary);

// Empty where unknown.
QString resultText(PlayResult result);
QString shortDateText(QDate date);

} // namespace skylog::report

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

// A summary's fields as they are shown; empty where unknown.
QString cityText(const GameSummary& summary);
QString resultText(PlayResult result);
QString shortDateText(QDate date);
QString durationText(qint64 seconds);
QString numberText(std::optional<int> number);
/// The parts that are not empty.
QString dotted(QStringList parts);

} // namespace skylog::report

#pragma once

#include <QStringList>

#include <functional>

namespace skylog {

inline constexpr QStringView csvSeparators = u",;\t|";

struct CsvRow {
    int line = 0; ///< Where it starts, from 1.
    QStringList cells{};
};

/// Splits text with "\n" line ends into rows, skipping those with nothing in them, until `take` gives false.
/// Throws if a quote is never closed.
void splitCsv(QStringView text, QChar separator, const std::function<bool(CsvRow)>& take);
/// One line, with its CRLF.
QString joinCsv(const QStringList& cells, QChar separator);

/// Puts an apostrophe before text that a spreadsheet would take for a formula, a number or a date.
QString guardedCell(const QString& text);
QString unguardedCell(const QString& cell);

} // namespace skylog

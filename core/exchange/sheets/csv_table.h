#pragma once

#include <QStringList>

#include <functional>

namespace skylog {

inline constexpr QStringView csvSeparators = u",;\t|";

struct CsvRow {
    int line = 0;               ///< Where it starts, from 1.
    QStringList cells{};        ///< Without the empty ones at its end.
    qsizetype width = 0;        ///< With them.
    bool hasStrayQuote = false; ///< A cell opens with a quotation mark that does not enclose it.
    bool hasLooseText = false;  ///< The last column's text holds the separator, with no quotes around it.
};

/// Splits text with "\n" line ends into rows, skipping those with nothing in them, until `take` gives false.
/// Throws if a quote is never closed. A `textColumn` takes the rest of its line.
void splitCsv(QStringView text, QChar separator, const std::function<bool(CsvRow)>& take,
              qsizetype textColumn = -1);
/// One line, with its CRLF.
QString joinCsv(const QStringList& cells, QChar separator);

/// Puts an apostrophe before text that a spreadsheet would take for a formula, a number or a date.
QString guardedCell(const QString& text);
QString unguardedCell(const QString& cell);

} // namespace skylog

#pragma once

#include "core/exchange/reading.h"
#include "core/exchange/sheets/csv_table.h"

namespace skylog {

inline constexpr qsizetype columnsRead = 104; ///< A to CZ.

/// The table in a CSV file.
struct Sheet {
    QChar separator{};
    CsvRow header{}; ///< It has no cells if the table starts with its first game.
    std::vector<CsvRow> rows{};
};

/// Finds the separator and the headings, and remarks on all that it passes over. Throws if there is no table.
Sheet findSheet(const QString& text, Reading& reading);
/// Whether the first line names columns, whatever the cells below may hold.
bool startsWithHeadings(const QString& text);
/// A row that its words show to be one of totals or averages.
bool isSummaryRow(const CsvRow& row);

} // namespace skylog

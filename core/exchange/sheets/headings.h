#pragma once

#include "core/exchange/sheets/csv_columns.h"

#include <QList>

namespace skylog {

/// What a heading may mean, before the values under it are seen.
struct HeadingSense {
    QList<CsvColumn> meanings{}; ///< The likeliest first.
    bool isSure = false;         ///< It can mean nothing but the first.
};

HeadingSense senseOfHeading(const QString& heading);
/// As a spreadsheet names its columns: A for 0, AA for 26.
QString columnLetter(qsizetype index);

} // namespace skylog

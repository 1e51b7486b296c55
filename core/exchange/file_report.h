#pragma once

#include "core/exchange/sheets/csv_columns.h"

#include <QStringList>

namespace skylog {

struct SheetValue {
    QString text;
    QString reading; ///< As Skylog would write it. Empty if it is not understood.
};

/// How an import has read one column of a sheet.
struct ColumnReport {
    QString name{}; ///< Its heading, or its letter if it has none of its own.
    CsvColumn meaning = CsvColumn::LeftOut;
    QStringList examples{};     ///< None for a column that could give the campaign away.
    QList<SheetValue> values{}; ///< The first few that are not in Skylog's own words.
};

/// How an import has read one file, as far as it came.
struct FileReport {
    QString path{};
    QString format{};
    QString encoding{};            ///< Empty for an archive.
    QList<ColumnReport> columns{}; ///< Of a sheet: those that hold anything.
    bool datesCanTurn = false;     ///< Some date could be read in another order.
    bool datesLackYear = false;
    bool hasOthersPlays = false;
    bool hasNoWinner = false;
    bool hasChangedPlays = false;
    bool hasUnreadCells = false; ///< Or lacks results. `ImportChoices::anyway` gets past either.
};

} // namespace skylog

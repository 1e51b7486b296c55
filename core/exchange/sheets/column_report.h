#pragma once

#include "core/exchange/reading.h"
#include "core/exchange/sheets/sheet_column.h"

namespace skylog {

/// Says in the reading's report and remarks how a column is read. `games` are the rows that are taken.
void reportColumn(const SheetColumn& column, const std::vector<const CsvRow*>& games, Reading& reading);

} // namespace skylog

#pragma once

#include "core/exchange/sheets/sheet.h"
#include "core/exchange/sheets/sheet_column.h"

namespace skylog {

/// The columns that hold anything, each with its meaning: the one that the player gives it, or else the one
/// that its heading and its values agree on. A column that could mean anything is left out.
std::vector<SheetColumn> meaningsOfColumns(const Sheet& sheet, const ImportChoices& choices);
/// Null if no column has that meaning.
const SheetColumn* columnMeaning(const std::vector<SheetColumn>& columns, CsvColumn meaning);

} // namespace skylog

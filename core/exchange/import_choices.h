#pragma once

#include "core/exchange/sheets/csv_columns.h"
#include "core/exchange/words/written_date.h"
#include "core/journal/game_query.h"

#include <QMap>

namespace skylog {

/// What to do with a play that looks like one in the journal, but differs from it.
enum class ChangedPlays : std::uint8_t {
    Mend,    ///< Take the file's version, unless the player has changed the journal's too.
    Replace, ///< Take the file's version.
    Add,     ///< It is another game, unless it has the same id.
};

/// What the player says about the files, where an import cannot tell or has it wrong.
struct ImportChoices {
    QString encoding{};
    std::optional<DateOrder> dateOrder{};
    int year = 0; ///< For dates that have none.
    ChangedPlays changed = ChangedPlays::Mend;
    bool everyonesPlays = false;        ///< Also those in which the file's owner had no part.
    bool winsUnmarked = false;          ///< In a file in which nobody wins, the results are unknown.
    bool anyway = false;                ///< Keep in the notes what would stop the import.
    QMap<QString, CsvColumn> columns{}; ///< By the `keyOf` a heading or a column's letter.
    QMap<QString, QString> values{}; ///< By the `keyOf` "TEXT" or "HEADING:TEXT": what to read in its place.

    bool operator==(const ImportChoices&) const = default;
    static QString keyOf(const QString& written)
    {
        return foldForSearch(written).simplified().replace(": ", ":");
    }
};

} // namespace skylog

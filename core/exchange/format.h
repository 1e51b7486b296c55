#pragma once

#include "core/exchange/export_choices.h"
#include "core/journal/game_query.h"
#include "core/journal/journal_error.h"
#include "core/language/language.h"

#include <QByteArray>
#include <QFlags>

namespace skylog {

class Journal;
struct Reading;

enum class ExportScope : std::uint8_t {
    Game = 1,
    Campaign = 2,
    ListedGames = 4, ///< Any number of games, each written whole, sealed or not.
    WholeJournal = 8,
    Chapter = 16,
};
Q_DECLARE_FLAGS(ExportScopes, ExportScope)

/// What to export, and how. With neither id, it is the listed games or the whole journal.
struct ExportRequest {
    QString gameId{};
    QString campaignId{};
    int chapter = 0;                       ///< Of that campaign; 0 for all of it.
    GameQuery listed{.descending = false}; ///< Oldest first, as on a paper sheet.
    QString playerName{};
    QChar csvSeparator{}; ///< If it is null, the one that goes with the language.
    ExportChoices choices{};

    QList<GameSummary> games(const Journal& journal) const;
};

/// Why a format cannot hold a game.
struct ExportRefusal {
    QString code;
    QString message;
};

struct ImportFile {
    QString path{};
    QString suffix{}; ///< In lower case. It settles doubtful cases.
    QString text{};   ///< Of a database, only the start.
};

/// A row of the table of formats. What a format cannot do is null.
struct Format {
    QString id{};   ///< As `export --format` takes it.
    QString name{}; ///< For menus, in the current language. Empty if they do not offer it as a file.
    QString suffix{};
    ExportScopes scopes{};
    bool isDocument = false; ///< Made to be read, and so it can leave the spoilers out.

    bool (*recognises)(const ImportFile&) = nullptr;
    /// Adds to the reading, or throws `JournalFailure` with the place and the cause.
    void (*read)(const ImportFile&, Reading&) = nullptr;

    std::optional<ExportRefusal> (*refuses)(const Journal&, const GameSummary&) = nullptr;
    Expected<QByteArray> (*write)(const Journal&, const ExportRequest&) = nullptr;
    /// In place of `write`, for what is too large for memory. It cannot be cancelled.
    MaybeError (*copy)(const Journal&, const QString& path) = nullptr;
    /// Sentences about what is amiss in an export that was written.
    QStringList (*warnings)(const Journal&) = nullptr;
};

/// The table, with the rows of the `documents`, which a library that paints supplies.
QList<Format> formatsWith(const QList<Format>& documents = {});

// The rows, each in its format's own file.
Format recordFormat();
Format csvFormat();
Format bgStatsFormat();
Format playLinkFormat();
Format qrFormat();
Format bggFormat();
Format archiveFormat();

} // namespace skylog

// Inside our namespace, these would hide Qt's own operators.
Q_DECLARE_OPERATORS_FOR_FLAGS(skylog::ExportScopes)

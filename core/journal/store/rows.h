#pragma once

#include "core/journal/entries.h"
#include "core/journal/game_query.h"
#include "core/record/record.h"

#include <QByteArrayView>

namespace skylog {

class Database;

// How the journal's things lie in its tables. Whatever takes a `Database` throws `JournalFailure`.

/// A record as it is stored. Its id and date are in the game's summary.
struct RecordText {
    QString header{};
    QString events{}; ///< Each line ends in a newline.
    int cursor = 0;

    /// The lines before the cursor.
    QStringView played() const;
    bool operator==(const RecordText&) const = default;
};

struct GameRow {
    GameSummary summary{};
    RecordText record{};
    qint64 revision = 0;
    qint64 created = 0; ///< Milliseconds since 1970, as `touched` is.
    qint64 touched = 0;
};

struct PhotoRow {
    Photo photo{};
    QString gameId{};
    bool deleted = false;
};

/// Short, so that it can be typed on the command line.
QString newEntryId();
/// The same seed always gives the same id.
QString derivedEntryId(const QString& seed);
/// Random rather than counted, so that two writers, or a restored backup, never arrive at the same one.
qint64 newRevision();

RecordText recordTextOf(const Record& record, std::size_t cursor);
/// At its cursor. Throws if the text does not parse.
Game gameOf(const GameRow& row);
/// Empty unless the bytes begin as a JPEG, PNG or WebP file does.
QString photoTypeOf(QByteArrayView bytes);

std::optional<GameRow> findGame(Database& database, const QString& id);
/// Adds the game, or replaces it. Its notes and photos are left alone.
void putGame(Database& database, const GameRow& row);
/// Changes what playing changes, and adds to the time played. `today` dates a game that had no date.
void putMoves(Database& database, const GameRow& row, qint64 playedMs, QDate today);
/// Call it after any change to a game's notes or photos.
void refreshSearch(Database& database, const QString& gameId);

std::optional<GameSummary> findSummary(Database& database, const QString& id);
QList<GameSummary> findGames(Database& database, const GameQuery& query);
int countOfGames(Database& database, const GameQuery& query);
QList<Tally> tallyGames(Database& database, const GameQuery& query);
QList<PlayedCity> findCities(Database& database, int chapter);

QList<Note> findNotes(Database& database, const QString& gameId);
void putNote(Database& database, const QString& gameId, const Note& note);
/// The deleted ones too.
QList<PhotoRow> findPhotos(Database& database, const QString& gameId);
void putPhoto(Database& database, const PhotoRow& row, const QByteArray& bytes);

std::optional<StoredCampaign> findCampaign(Database& database, const QString& id);
QList<StoredCampaign> findCampaigns(Database& database, bool deleted);
void putCampaign(Database& database, const StoredCampaign& campaign);

void putFact(Database& database, const QString& key, const QString& value);

} // namespace skylog

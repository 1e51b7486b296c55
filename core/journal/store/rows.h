#pragma once

#include "core/journal/entries.h"
#include "core/journal/game_query.h"
#include "core/journal/written_entry.h"
#include "core/record/record.h"

#include <QByteArrayView>
#include <QMap>
#include <QVariantList>

namespace skylog {

class Database;

// How the journal's things lie in its tables. Whatever takes a `Database` throws `JournalFailure`.

/// A record as it is stored. Its id and date are in the game's summary.
struct RecordText {
    QString header{};
    QString events{}; ///< Each line ends in a newline.
    int cursor = 0;
    QString margins{};
    QString tracks{};

    /// The lines before the cursor.
    QStringView played() const;
    /// Of header and events. It leaves out the cursor, so that stepping through a game keeps its review.
    QString movesHash() const;
    bool operator==(const RecordText&) const = default;
};

struct GameRow {
    GameSummary summary{};
    RecordText record{};
    qint64 revision = 0;
    qint64 created = 0; ///< Milliseconds since 1970, as `touched` is.
    qint64 touched = 0;
    QString origin{}; ///< For a version that a merge has put beside another: the id that both began with.
    int oddMs = 0;    ///< Of the time played, beyond its whole seconds.

    /// Takes over what playing changes: the record, and what the summary says of it.
    void takePlayOf(const GameRow& other);
};

struct PhotoRow {
    Photo photo{};
    QString gameId{};
    bool deleted = false;
    int position = 0;
    QString origin{}; ///< The id that it was added with, which its bytes lie under.
};

/// Short, so that it can be typed on the command line.
QString newEntryId();
/// The same seed always gives the same id.
QString derivedEntryId(const QString& seed);
/// Random rather than counted, so that two writers, or a restored backup, never arrive at the same one.
qint64 newRevision();

QStringList firstColumn(Database& database, const QString& sql, const QVariantList& values = {});

RecordText recordTextOf(const Record& record, std::size_t cursor);
/// At its cursor. Throws if the text does not parse.
Game gameOf(const GameRow& row);
/// Empty unless the bytes begin as a JPEG, PNG or WebP file does.
QString photoTypeOf(QByteArrayView bytes);

std::optional<GameRow> findGame(Database& database, const QString& id);
/// Adds the game, or replaces it. Its entries and photos are left alone.
void putGame(Database& database, const GameRow& row);
/// Call it after any change to a game's entries or photos.
void refreshSearch(Database& database, const QString& gameId);
/// With all that it owns. Call `eraseLeftovers` after the last one.
void eraseGame(Database& database, const QString& id);
/// Its games stay. Call `eraseLeftovers` after the last one.
void eraseCampaign(Database& database, const QString& id);
void eraseLeftovers(Database& database);

std::optional<GameSummary> findSummary(Database& database, const QString& id);
QList<GameSummary> findGames(Database& database, const GameQuery& query);
int countOfGames(Database& database, const GameQuery& query);
QList<Tally> tallyGames(Database& database, const GameQuery& query);
QList<PlayedCity> findCities(Database& database, int chapter);

/// Only one of the game's present moves.
std::optional<StoredReview> findReview(Database& database, const QString& gameId);
QMap<QString, StoredReview> findReviews(Database& database);
/// As one of the game's present moves.
void putReview(Database& database, const QString& gameId, const StoredReview& review);

QStringList findIdentities(Database& database, const QString& gameId);
void putIdentities(Database& database, const QString& gameId, const QStringList& identities);

QList<WrittenEntry> findEntries(Database& database, const QString& ownerId);
void putEntry(Database& database, const QString& ownerId, const WrittenEntry& entry);
QList<Note> findNotes(Database& database, const QString& gameId);
void putNote(Database& database, const QString& gameId, const Note& note);
/// The deleted ones too.
QList<PhotoRow> findPhotos(Database& database, const QString& gameId);
void putPhoto(Database& database, const PhotoRow& row);
void putPhotoBytes(Database& database, const QString& origin, const QByteArray& bytes);

std::optional<StoredCampaign> findCampaign(Database& database, const QString& id);
QList<StoredCampaign> findCampaigns(Database& database, bool deleted);
void putCampaign(Database& database, const StoredCampaign& campaign);

/// No value removes it.
void putFact(Database& database, const QString& key, const std::optional<QString>& value);

} // namespace skylog

// The rows that lie beside a game's own: its review, outside identities, written entries and photos.

#include "core/journal/store/database.h"
#include "core/journal/store/rows.h"

#include <algorithm>

namespace skylog {
namespace {

QMap<QString, StoredReview> reviewsWhere(Database& database, const QString& clause,
                                         const QVariantList& values)
{
    QMap<QString, StoredReview> reviews;
    database.each(
        "SELECT game, coach_version, payload FROM review JOIN record USING (game, moves_hash)" + clause,
        values, [&reviews](const QSqlQuery& row) {
            reviews.insert(row.value(0).toString(), {row.value(1).toInt(), row.value(2).toString()});
        });
    return reviews;
}

} // namespace

std::optional<StoredReview> findReview(Database& database, const QString& gameId)
{
    const auto found = reviewsWhere(database, " WHERE game = ?", {gameId});
    return found.isEmpty() ? std::nullopt : std::optional(found.first());
}

QMap<QString, StoredReview> findReviews(Database& database)
{
    return reviewsWhere(database, {}, {});
}

void putReview(Database& database, const QString& gameId, const StoredReview& review)
{
    database.run("INSERT OR REPLACE INTO review (game, moves_hash, coach_version, payload) "
                 "SELECT game, moves_hash, ?, ? FROM record WHERE game = ?",
                 {review.coachVersion, review.payload, gameId});
}

QStringList findIdentities(Database& database, const QString& gameId)
{
    return firstColumn(database, "SELECT identity FROM outside_identity WHERE game = ? ORDER BY identity",
                       {gameId});
}

void putIdentities(Database& database, const QString& gameId, const QStringList& identities)
{
    for (const QString& identity : identities) {
        database.run("INSERT OR IGNORE INTO outside_identity (game, identity) VALUES (?, ?)",
                     {gameId, identity});
    }
}

QList<WrittenEntry> findEntries(Database& database, const QString& ownerId)
{
    QList<WrittenEntry> entries;
    database.each(
        "SELECT part, language, title, text, markdown FROM entry WHERE owner = ? ORDER BY part, language",
        {ownerId}, [&entries](const QSqlQuery& row) {
            entries.append({row.value(0).toInt(), languageFromCode(row.value(1).toString()),
                            row.value(2).toString(), row.value(3).toString(),
                            row.value(4).toBool() ? TextFormat::Markdown : TextFormat::Plain});
        });
    return entries;
}

void putEntry(Database& database, const QString& ownerId, const WrittenEntry& entry)
{
    const QVariantList key{ownerId, entry.part, entry.language ? languageCode(*entry.language) : QString()};
    if (entry.isBlank()) {
        database.run("DELETE FROM entry WHERE owner = ? AND part = ? AND language = ?", key);
        return;
    }
    database.run("INSERT OR REPLACE INTO entry (owner, part, language, title, text, markdown) "
                 "VALUES (?, ?, ?, ?, ?, ?)",
                 key + QVariantList{entry.title, entry.text, entry.format == TextFormat::Markdown});
}

QList<Note> findNotes(Database& database, const QString& gameId)
{
    QList<Note> notes;
    for (const WrittenEntry& entry : findEntries(database, gameId)) {
        if (notes.isEmpty() || notes.last().round != entry.part) {
            notes.append({entry.part, entry.text});
        }
    }
    return notes;
}

void putNote(Database& database, const QString& gameId, const Note& note)
{
    const QList<WrittenEntry> entries = findEntries(database, gameId);
    const auto first = std::ranges::find(entries, note.round, &WrittenEntry::part);
    WrittenEntry entry = first == entries.end() ? WrittenEntry{note.round} : *first;
    entry.text = note.text;
    putEntry(database, gameId, entry);
}

QList<PhotoRow> findPhotos(Database& database, const QString& gameId)
{
    QList<PhotoRow> photos;
    database.each("SELECT id, round, mime_type, caption, quarter_turns, deleted, position, origin FROM photo "
                  "WHERE game = ? ORDER BY position, origin",
                  {gameId}, [&](const QSqlQuery& row) {
                      photos.append({{row.value(0).toString(), row.value(1).toInt(), row.value(2).toString(),
                                      row.value(3).toString(), row.value(4).toInt()},
                                     gameId,
                                     row.value(5).toBool(),
                                     row.value(6).toInt(),
                                     row.value(7).toString()});
                  });
    return photos;
}

void putPhoto(Database& database, const PhotoRow& row)
{
    const Photo& photo = row.photo;
    database.run("INSERT OR REPLACE INTO photo (id, game, round, mime_type, caption, quarter_turns, deleted, "
                 "position, origin) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {photo.id, row.gameId, photo.round, photo.mimeType, photo.caption,
                  static_cast<unsigned>(photo.quarterTurns) % 4U, row.deleted, row.position, row.origin});
}

void putPhotoBytes(Database& database, const QString& origin, const QByteArray& bytes)
{
    database.run("INSERT OR REPLACE INTO photo_bytes (photo, bytes) VALUES (?, ?)", {origin, bytes});
}

} // namespace skylog

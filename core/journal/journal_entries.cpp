// What the journal knows about games beside their moves: results, marks, notes and photos.

#include "core/journal/journal.h"
#include "core/journal/journal_limits.h"
#include "core/journal/store/rows.h"
#include "core/journal/store/storage.h"
#include "core/journal/summary.h"

namespace skylog {
namespace {

Storage::Work settingOfGame(const QString& id, const QString& column, const QVariant& value)
{
    return [id, column, value](Database& database) {
        database.run("UPDATE game SET " + column + " = ? WHERE id = ?", {value, id});
    };
}

} // namespace

QString Journal::addResult(GameSummary summary)
{
    summary.id = newEntryId();
    const qint64 now = storage_->now().toMSecsSinceEpoch();
    const GameRow row{completedResult(std::move(summary)), {}, newRevision(), now, now};
    storage_->write([row](Database& database) {
        putNote(database, row.summary.id, {0, row.summary.note});
        putGame(database, row);
    });
    emit gameChanged(row.summary.id);
    return row.summary.id;
}

void Journal::amend(const GameSummary& summary)
{
    storage_->write([summary](Database& database) {
        auto row = findGame(database, summary.id);
        if (!row) {
            return;
        }
        if (row->summary.hasRecord) {
            row->summary.date = summary.date;
            row->summary.secondsPlayed = summary.secondsPlayed;
        } else {
            row->summary = completedResult(summary);
        }
        putGame(database, *row);
    });
    emit gameChanged(summary.id);
}

void Journal::markHintsUsed(const QString& gameId)
{
    storage_->write(settingOfGame(gameId, "hints", true));
    emit gameChanged(gameId);
}

void Journal::linkToCampaign(const QString& gameId, const QString& campaignId)
{
    storage_->write(settingOfGame(gameId, "campaign", campaignId));
    emit gameChanged(gameId);
}

void Journal::setGameDeleted(const QString& id, bool deleted)
{
    storage_->write(settingOfGame(id, "deleted", deleted));
    emit gameChanged(id);
}

std::optional<GameSummary> Journal::summary(const QString& id) const
{
    return storage_->ask([&id](Database& database) { return findSummary(database, id); });
}

QList<GameSummary> Journal::games(const GameQuery& query) const
{
    return storage_->ask([&query](Database& database) { return findGames(database, query); });
}

int Journal::countGames(const GameQuery& query) const
{
    return storage_->ask([&query](Database& database) { return countOfGames(database, query); });
}

QList<Tally> Journal::tallies(const GameQuery& query) const
{
    return storage_->ask([&query](Database& database) { return tallyGames(database, query); });
}

QList<PlayedCity> Journal::citiesPlayed(int chapter) const
{
    return storage_->ask([chapter](Database& database) { return findCities(database, chapter); });
}

QList<Note> Journal::notes(const QString& gameId) const
{
    return storage_->ask([&gameId](Database& database) { return findNotes(database, gameId); });
}

Trouble Journal::setNote(const QString& gameId, const Note& note)
{
    if (note.text.size() > maxNoteLength) {
        return JournalError{
            JournalFault::BadInput,
            tr("The note is too long. The most characters that one can hold: %1.").arg(maxNoteLength)};
    }
    storage_->write([gameId, note](Database& database) {
        putNote(database, gameId, note);
        refreshSearch(database, gameId);
    });
    emit gameChanged(gameId);
    return std::nullopt;
}

QList<Photo> Journal::photos(const QString& gameId, bool deleted) const
{
    QList<Photo> shown;
    for (const PhotoRow& row :
         storage_->ask([&gameId](Database& database) { return findPhotos(database, gameId); })) {
        if (row.deleted == deleted) {
            shown << row.photo;
        }
    }
    return shown;
}

QByteArray Journal::photoBytes(const QString& photoId) const
{
    return storage_->photoBytes(photoId);
}

Expected<QString> Journal::addPhoto(const QString& gameId, const QByteArray& bytes, int round,
                                    const QString& caption)
{
    if (bytes.size() > maxPhotoBytes) {
        return JournalError{JournalFault::BadInput,
                            tr("The photo is larger than %1 MB.").arg(maxPhotoBytes / mebibyte)};
    }
    const PhotoRow row{{newEntryId(), round, photoTypeOf(bytes), caption}, gameId};
    if (row.photo.mimeType.isEmpty()) {
        return JournalError{JournalFault::BadInput, tr("A photo must be a JPEG, PNG or WebP file.")};
    }
    storage_->write([row, bytes](Database& database) {
        putPhoto(database, row, bytes);
        refreshSearch(database, row.gameId);
    });
    emit gameChanged(gameId);
    return row.photo.id;
}

void Journal::setPhotoDeleted(const QString& photoId, bool deleted)
{
    const QString gameId = storage_->ask([&photoId](Database& database) {
        return database.value("SELECT game FROM photo WHERE id = ?", {photoId}).toString();
    });
    storage_->write([photoId, gameId, deleted](Database& database) {
        database.run("UPDATE photo SET deleted = ? WHERE id = ?", {deleted, photoId});
        refreshSearch(database, gameId);
    });
    emit gameChanged(gameId);
}

} // namespace skylog

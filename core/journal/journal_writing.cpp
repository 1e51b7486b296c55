// What the player adds to games and campaigns: written entries and photos.

#include "core/journal/journal.h"
#include "core/journal/journal_limits.h"
#include "core/journal/merge/versions.h"
#include "core/journal/store/storage.h"

#include <algorithm>

namespace skylog {
namespace {

QString hiddenChronicleKey(const QString& ownerId, int part)
{
    return QString("chronicle-hidden/%1/%2").arg(QString::number(part), ownerId);
}

MaybeError checkNoteLength(const QString& text)
{
    if (text.size() <= maxNoteLength) {
        return std::nullopt;
    }
    return JournalError{
        JournalFault::BadInput,
        Journal::tr("The note is too long. The most characters that one can hold: %1.").arg(maxNoteLength)};
}

Storage::Work writingOn(const QString& ownerId, const Storage::Work& change)
{
    return [ownerId, change](Database& database) {
        editOwner(database, ownerId, [&] { change(database); });
        refreshSearch(database, ownerId);
    };
}

QString gameOfPhoto(Storage& storage, const QString& photoId)
{
    return storage.ask([&photoId](Database& database) {
        return database.value("SELECT game FROM photo WHERE id = ?", {photoId}).toString();
    });
}

} // namespace

void Journal::announceEntriesOf(const QString& ownerId)
{
    if (campaign(ownerId)) {
        announce(&Journal::campaignChanged, ownerId);
    } else {
        announce(&Journal::gameChanged, ownerId);
    }
}

QList<WrittenEntry> Journal::entries(const QString& ownerId) const
{
    return storage_->ask([&ownerId](Database& database) { return findEntries(database, ownerId); });
}

MaybeError Journal::setEntry(const QString& ownerId, const WrittenEntry& entry)
{
    for (const QString& text : {entry.title, entry.text}) {
        if (MaybeError trouble = checkNoteLength(text)) {
            return trouble;
        }
    }
    storage_->write(
        writingOn(ownerId, [ownerId, entry](Database& database) { putEntry(database, ownerId, entry); }));
    announceEntriesOf(ownerId);
    return std::nullopt;
}

bool Journal::isChronicleHidden(const QString& ownerId, int part) const
{
    return !fact(hiddenChronicleKey(ownerId, part)).isEmpty();
}

void Journal::setChronicleHidden(const QString& ownerId, bool hidden, int part)
{
    if (hidden) {
        setFact(hiddenChronicleKey(ownerId, part), "1");
    } else {
        removeFact(hiddenChronicleKey(ownerId, part));
    }
    announceEntriesOf(ownerId);
}

QList<Note> Journal::notes(const QString& gameId) const
{
    return storage_->ask([&gameId](Database& database) { return findNotes(database, gameId); });
}

MaybeError Journal::setNote(const QString& gameId, const Note& note)
{
    if (MaybeError trouble = checkNoteLength(note.text)) {
        return trouble;
    }
    storage_->write(
        writingOn(gameId, [gameId, note](Database& database) { putNote(database, gameId, note); }));
    announce(&Journal::gameChanged, gameId);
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
    return storage_->photoBytes(storage_->ask([&photoId](Database& database) {
        return database.value("SELECT origin FROM photo WHERE id = ?", {photoId}).toString();
    }));
}

Expected<QString> Journal::addPhoto(const QString& gameId, const QByteArray& bytes, int round,
                                    const QString& caption)
{
    if (bytes.size() > maxPhotoBytes) {
        return JournalError{JournalFault::BadInput,
                            tr("The photo is larger than %1 MB.").arg(maxPhotoBytes / mebibyte)};
    }
    const Photo photo{newEntryId(), round, photoTypeOf(bytes), caption};
    if (photo.mimeType.isEmpty()) {
        return JournalError{JournalFault::BadInput, tr("A photo must be a JPEG, PNG or WebP file.")};
    }
    storage_->write(writingOn(gameId, [photo, gameId, bytes](Database& database) {
        const int last = database.value("SELECT max(position) FROM photo WHERE game = ?", {gameId}).toInt();
        putPhoto(database, {photo, gameId, false, last + 1, photo.id});
        putPhotoBytes(database, photo.id, bytes);
    }));
    announce(&Journal::gameChanged, gameId);
    return photo.id;
}

MaybeError Journal::amendPhoto(const Photo& photo)
{
    if (MaybeError trouble = checkNoteLength(photo.caption)) {
        return trouble;
    }
    const QString gameId = gameOfPhoto(*storage_, photo.id);
    storage_->write(writingOn(gameId, [photo, gameId](Database& database) {
        for (PhotoRow row : findPhotos(database, gameId)) {
            if (row.photo.id == photo.id) {
                row.photo = {photo.id, photo.round, row.photo.mimeType, photo.caption, photo.quarterTurns};
                putPhoto(database, row);
            }
        }
    }));
    announce(&Journal::gameChanged, gameId);
    return std::nullopt;
}

void Journal::orderPhotos(const QString& gameId, const QStringList& photoIds)
{
    storage_->write(writingOn(gameId, [gameId, photoIds](Database& database) {
        QList<PhotoRow> rows = findPhotos(database, gameId);
        std::ranges::stable_sort(rows, {}, [&photoIds](const PhotoRow& row) {
            return photoIds.contains(row.photo.id) ? photoIds.indexOf(row.photo.id) : photoIds.size();
        });
        int position = 0;
        for (PhotoRow& row : rows) {
            row.position = ++position;
            putPhoto(database, row);
        }
    }));
    announce(&Journal::gameChanged, gameId);
}

void Journal::setPhotoDeleted(const QString& photoId, bool deleted)
{
    const QString gameId = gameOfPhoto(*storage_, photoId);
    storage_->write(writingOn(gameId, [photoId, deleted](Database& database) {
        database.run("UPDATE photo SET deleted = ? WHERE id = ?", {deleted, photoId});
    }));
    announce(&Journal::gameChanged, gameId);
}

} // namespace skylog

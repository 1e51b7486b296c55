// An archive is a snapshot of the journal's file, so the journal's migrations keep old archives readable.

#include "core/journal/merge/merge.h"
#include "core/journal/store/database.h"
#include "core/journal/store/schema.h"

#include <algorithm>

namespace skylog {
namespace {

/// False for what no Skylog writes.
bool isSoundGame(const IncomingGame& game)
{
    const GameSummary& summary = game.row.summary;
    const auto soundNote = [](const Note& note) { return note.round >= 0; };
    const auto soundPhoto = [](const PhotoRow& row) {
        return isEntryId(row.photo.id) && row.photo.round >= 0;
    };
    const int threat = summary.threat.value_or(0);
    return isEntryId(summary.id) && threat >= 0 && threat <= maxThreat && summary.rounds.value_or(0) >= 0 &&
           summary.secondsPlayed.value_or(0) >= 0 && summary.chapter >= 0 && game.row.record.cursor >= 0 &&
           std::ranges::all_of(game.notes, soundNote) && std::ranges::all_of(game.photos, soundPhoto);
}

void readRows(Database& rows, const QString& path, Parcel& parcel)
{
    rows.each("SELECT id FROM game ORDER BY rowid", {}, [&](const QSqlQuery& row) {
        const QString id = row.value(0).toString();
        IncomingGame game{findGame(rows, id).value_or(GameRow{}), findNotes(rows, id), findPhotos(rows, id),
                          path};
        game.review = findReview(rows, id);
        if (!isSoundGame(game)) {
            throw JournalFailure(fileError(JournalFault::Damaged, path));
        }
        parcel.add(std::move(game));
    });
    parcel.campaigns << findCampaigns(rows, false) << findCampaigns(rows, true);
    rows.each("SELECT key, value FROM fact", {}, [&parcel](const QSqlQuery& row) {
        parcel.facts.insert(row.value(0).toString(), row.value(1).toString());
    });
}

} // namespace

void readArchive(const QString& path, Parcel& parcel)
{
    const auto file = openForReading(path);
    if (checkedVersion(*file, currentSchema()) == 0) {
        throw JournalFailure(fileError(JournalFault::NotAJournal, path));
    }
    checkIntegrity(*file);
    const auto archive = copyToMemory(*file, currentSchema(), CopyScope::WithoutPhotoBytes, OnDamage::Throw);

    readRows(*archive, path, parcel);
}

void mergeJournal(Database& from, Database& to, qint64 now)
{
    Parcel parcel;
    readRows(from, {}, parcel);
    Merge(to, parcel, now, [] {}).write();
    copyRows(from, to, CopyScope::PhotoBytes, OnDamage::Throw);
}

} // namespace skylog

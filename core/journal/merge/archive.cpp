// An archive is a snapshot of the journal's file, so the journal's migrations keep old archives readable.

#include "core/journal/merge/parcel.h"
#include "core/journal/store/database.h"
#include "core/journal/store/schema.h"

#include <algorithm>

namespace skylog {
namespace {

/// False for what no Skylog writes.
bool isSoundGame(const GameVersion& game)
{
    const GameSummary& summary = game.row.summary;
    const auto soundEntry = [](const WrittenEntry& entry) { return entry.part >= 0; };
    const auto soundPhoto = [](const PhotoRow& row) { return isEntryId(row.origin) && row.photo.round >= 0; };
    const int threat = summary.threat.value_or(0);
    return isEntryId(summary.id) && isEntryId(game.family()) && threat >= 0 && threat <= maxThreat &&
           summary.rounds.value_or(0) >= 0 && summary.secondsPlayed.value_or(0) >= 0 &&
           summary.chapter >= 0 && game.row.record.cursor >= 0 &&
           std::ranges::all_of(game.entries, soundEntry) && std::ranges::all_of(game.photos, soundPhoto);
}

template <typename Version>
std::vector<Version> allVersions(Database& database)
{
    const QStringList ids =
        firstColumn(database, QString("SELECT id FROM %1 ORDER BY rowid").arg(Version::table));
    std::vector<Version> versions;
    for (const QString& id : ids) {
        if (auto version = Version::find(database, id)) {
            versions.push_back(std::move(*version));
        }
    }
    return versions;
}

} // namespace

OtherJournal readJournal(Database& database)
{
    OtherJournal other{allVersions<GameVersion>(database), allVersions<CampaignVersion>(database)};
    // A fact that was removed has a lineage still.
    for (const QString& key :
         firstColumn(database, "SELECT key FROM fact UNION SELECT part FROM lineage WHERE owner = ''")) {
        other.facts.insert(key, FactVersion::find(database, key));
    }
    return other;
}

void readArchive(const QString& path, Parcel& parcel)
{
    const auto file = openForReading(path);
    if (checkedVersion(*file, currentSchema()) == 0) {
        throw JournalFailure(fileError(JournalFault::NotAJournal, path));
    }
    checkIntegrity(*file);
    const auto archive = copyToMemory(*file, currentSchema(), CopyScope::WithoutPhotoBytes, OnDamage::Throw);
    checkGameCount(parcel.gameCount() + archive->value("SELECT count(*) FROM game").toLongLong());

    OtherJournal other = readJournal(*archive);
    const auto soundCampaign = [](const CampaignVersion& campaign) {
        return isEntryId(campaign.id()) && isEntryId(campaign.family());
    };
    if (!std::ranges::all_of(other.games, isSoundGame) ||
        !std::ranges::all_of(other.campaigns, soundCampaign)) {
        throw JournalFailure(fileError(JournalFault::Damaged, path));
    }
    other.path = path;
    parcel.journals.push_back(std::move(other));
}

} // namespace skylog

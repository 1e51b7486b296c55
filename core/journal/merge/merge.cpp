#include "core/journal/merge/merge.h"

#include "core/journal/battles.h"
#include "core/journal/journal_limits.h"
#include "core/journal/store/schema.h"

#include <algorithm>

namespace skylog {
namespace {

/// How many entries the parts belong to.
int entriesAmong(const QStringList& parts)
{
    QSet<QString> entries;
    for (const QString& name : parts) {
        if (name.startsWith("entry/")) {
            entries << name.section('/', 0, -2);
        }
    }
    return static_cast<int>(entries.size());
}

bool changesTheWhole(const QStringList& parts)
{
    return std::ranges::any_of(parts, [](const QString& name) { return !name.contains('/'); });
}

void countPhotos(ImportCounts& counts, const GameVersion& before, const GameVersion& after,
                 const QStringList& changed)
{
    for (const PhotoRow& photo : after.photos) {
        const auto known = std::ranges::find(before.photos, photo.origin, &PhotoRow::origin);
        if (known == before.photos.end()) {
            ++(photo.deleted ? counts.deleted : counts.photos);
        } else if (photo.deleted && !known->deleted) {
            ++counts.removed;
        } else if (!changed.filter(part::ofPhoto(photo, "")).isEmpty()) {
            ++counts.photos;
        }
    }
}

void moveFacts(Database& database, const QString& from, const QString& to)
{
    database.run(
        "UPDATE OR IGNORE fact SET key = substr(key, 1, length(key) - ?) || ? WHERE substr(key, ?) = ?",
        {from.size(), to, -from.size() - 1, QString('/' + from)});
    database.run("UPDATE fact SET value = ? WHERE key GLOB 'journal/*' AND value = ?", {to, from});
}

} // namespace

Merge::Merge(Database& journal, const Parcel& parcel, qint64 now, std::function<void()> step)
    : journal_(journal),
      parcel_(parcel),
      now_(now),
      step_(std::move(step)),
      games_(journal, [](const GameVersion& ours, const GameVersion& theirs,
                         Meeting meeting) { return joined(ours, theirs, meeting); }),
      campaigns_(
          journal, [this](const CampaignVersion& ours, const CampaignVersion& theirs, Meeting meeting) {
              const bool apart = awaitsAnotherVersion(ours, theirs) || awaitsAnotherVersion(theirs, ours);
              return apart ? std::nullopt : joined(ours, theirs, meeting);
          })
{
    plan_.counts.otherPlays = parcel.otherPlays;
    plan_.brokenRecords = parcel.brokenRecords;
    plan_.warnings = parcel.warnings;
    for (const OtherJournal& other : parcel.journals) {
        takeJournal(other);
    }
    for (const IncomingGame& game : parcel.games) {
        takePlay(game);
        step_();
    }
    for (QString& id : plan_.gameIds) {
        id = games_.heirOf(id);
    }
    plan_.writes = !facts_.isEmpty() || std::ranges::any_of(games_.members(), &Games::Member::changed) ||
                   std::ranges::any_of(campaigns_.members(), &Campaigns::Member::changed);
}

void Merge::count(const std::optional<GameVersion>& before, const GameVersion& after, bool arrivedDeleted)
{
    ImportCounts& counts = plan_.counts;
    if (!before) {
        ++(after.isDeleted() ? counts.deleted : counts.games);
        countPhotos(counts, {}, after, {});
        plan_.chapter = std::max(plan_.chapter, after.row.summary.chapter);
        return;
    }
    const QStringList changed = changedParts(before->parts(), after.parts());
    if (before->isDeleted() != after.isDeleted()) {
        ++(after.isDeleted() ? counts.removed : counts.games);
    } else if (changesTheWhole(changed) || before->row.summary.hintsUsed != after.row.summary.hintsUsed) {
        ++counts.continued;
    } else if (!arrivedDeleted) {
        ++counts.known;
    }
    if (changesTheWhole(changed)) {
        plan_.chapter = std::max(plan_.chapter, after.row.summary.chapter);
    }
    counts.notes += entriesAmong(changed);
    counts.facts += after.review && after.review != before->review ? 1 : 0;
    countPhotos(counts, *before, after, changed);
}

void Merge::count(const std::optional<CampaignVersion>& before, const CampaignVersion& after)
{
    ImportCounts& counts = plan_.counts;
    if (!before) {
        ++(after.isDeleted() ? counts.deleted : counts.campaigns);
        return;
    }
    const QStringList changed = changedParts(before->parts(), after.parts());
    if (before->isDeleted() != after.isDeleted()) {
        ++(after.isDeleted() ? counts.removed : counts.campaigns);
    } else if (changesTheWhole(changed)) {
        ++counts.continued;
    }
    counts.notes += entriesAmong(changed);
}

void Merge::eraseFolded()
{
    for (const Games::Member& game : games_.members()) {
        if (const QString& id = game.version.id(); game.heir != nullptr) {
            moveFacts(journal_, id, games_.heirOf(id));
            eraseGame(journal_, id);
        }
    }
    for (const Campaigns::Member& campaign : campaigns_.members()) {
        if (const QString& id = campaign.version.id(); campaign.heir != nullptr) {
            moveFacts(journal_, id, campaigns_.heirOf(id));
            journal_.run("UPDATE game SET campaign = ? WHERE campaign = ?", {campaigns_.heirOf(id), id});
            eraseCampaign(journal_, id);
        }
    }
}

void Merge::writePhotoBytes(const OtherJournal& other)
{
    std::unique_ptr<Database> archive;
    const auto bytesOf = [&](const QString& origin) {
        if (other.open == nullptr && !archive) {
            archive = openForReading(other.path);
        }
        return (other.open != nullptr ? *other.open : *archive)
            .value("SELECT bytes FROM photo_bytes WHERE photo = ? AND length(bytes) <= ?",
                   {origin, maxPhotoBytes})
            .toByteArray();
    };
    for (const GameVersion& game : other.games) {
        for (const PhotoRow& photo : game.photos) {
            if (journal_.value("SELECT length(bytes) FROM photo_bytes WHERE photo = ?", {photo.origin})
                    .toInt() > 0) {
                continue;
            }
            // A photo that a recovery could not save has no bytes. It must not hold up the rest.
            const QByteArray bytes = bytesOf(photo.origin);
            if (const QString type = photoTypeOf(bytes); !type.isEmpty()) {
                putPhotoBytes(journal_, photo.origin, bytes);
                journal_.run("UPDATE photo SET mime_type = ? WHERE origin = ?", {type, photo.origin});
            }
            step_();
        }
    }
}

void Merge::write()
{
    for (const auto& [key, fact] : facts_.asKeyValueRange()) {
        putFact(journal_, key, fact.value);
        putLineage(journal_, {}, key, fact.lineage, factPartOf(fact.value));
    }
    eraseFolded();
    for (const Campaigns::Member& campaign : campaigns_.members()) {
        if (campaign.changed && campaign.heir == nullptr) {
            campaign.version.put(journal_);
        }
    }
    for (const Games::Member& game : games_.members()) {
        if (game.changed && game.heir == nullptr) {
            game.version.put(journal_);
            step_();
        }
    }
    for (const OtherJournal& other : parcel_.journals) {
        writePhotoBytes(other);
    }
    followAllBattles(journal_, now_);
}

void mergeJournal(Database& from, Database& to, qint64 now)
{
    Parcel parcel;
    parcel.journals.push_back(readJournal(from));
    parcel.journals.back().open = &from;
    Merge(to, parcel, now, [] {}).write();
}

} // namespace skylog

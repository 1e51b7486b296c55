#include "core/journal/merge/versions.h"

#include "core/journal/store/database.h"

#include <algorithm>

namespace skylog {
namespace {

QString textOfNumber(const std::optional<int>& number)
{
    return number ? QString::number(*number) : QString();
}

/// Never empty, so that of two values with no known edits neither supersedes the other.
QString textOfFlag(bool flag)
{
    return flag ? "1" : "0";
}

QString whenTextOf(const GameSummary& game)
{
    return (game.date.toString(Qt::ISODate) + ' ' + game.time.toString(Qt::ISODate) + ' ' +
            (game.placeInDay > 0 ? QString::number(game.placeInDay) : QString()))
        .trimmed();
}

void addEntryParts(Parts& parts, const QList<WrittenEntry>& entries)
{
    for (const WrittenEntry& entry : entries) {
        parts.insert(part::ofEntry(entry, "title"), entry.title);
        parts.insert(part::ofEntry(entry, "text"),
                     textOfFlag(entry.format == TextFormat::Markdown) + entry.text);
    }
}

template <typename Version>
void putEntriesAndLineages(Database& database, const Version& version)
{
    database.run("DELETE FROM entry WHERE owner = ?", {version.id()});
    for (const WrittenEntry& entry : version.entries) {
        putEntry(database, version.id(), entry);
    }
    if (!version.lineages.isEmpty()) {
        putLineages(database, version.id(), version.lineages, version.parts());
    }
}

/// Two versions of a game may show the same photo, each under an id of its own.
void putPhotoOf(Database& database, const QString& gameId, PhotoRow row)
{
    const QVariant known =
        database.value("SELECT id FROM photo WHERE game = ? AND origin = ?", {gameId, row.origin});
    row.gameId = gameId;
    row.photo.id = known.isValid() ? known.toString() : row.origin;
    while (!known.isValid() && database.value("SELECT 1 FROM photo WHERE id = ?", {row.photo.id}).isValid()) {
        row.photo.id = derivedEntryId(row.photo.id + gameId);
    }
    putPhoto(database, row);
}

template <typename Version>
bool editIfFound(Database& database, const QString& id, const std::function<void()>& change)
{
    const std::optional<Version> before = Version::find(database, id);
    if (!before) {
        return false;
    }
    change();
    const Parts after = Version::find(database, id).value_or(*before).parts();
    for (const QString& name : changedParts(before->parts(), after)) {
        putLineage(database, id, name, before->lineages.value(name).withNewEdit(), after.value(name));
    }
    return true;
}

} // namespace

QString part::ofEntry(const WrittenEntry& entry, const char* field)
{
    return QString("entry/%1/%2/%3")
        .arg(QString::number(entry.part), entry.language ? languageCode(*entry.language) : QString(), field);
}

QString part::ofPhoto(const PhotoRow& photo, const char* field)
{
    return "photo/" + photo.origin + '/' + field;
}

QString playTextOf(const GameRow& row)
{
    const GameSummary& game = row.summary;
    QStringList fields{kindKey(game.kind)};
    if (game.kind != GameKind::Moves) {
        fields << resultKey(game.loggedResult()) << textOfNumber(game.rounds);
    }
    if (game.kind == GameKind::ResultOnly) {
        fields << game.city << textOfFlag(game.damaged) << textOfNumber(game.threat) << game.scenario
               << game.team;
    } else {
        fields << row.record.header << row.record.events << row.record.margins << row.record.tracks;
    }
    return fields.join('\f');
}

std::optional<GameVersion> GameVersion::find(Database& database, const QString& id)
{
    auto found = findGame(database, id);
    if (!found) {
        return std::nullopt;
    }
    GameVersion game{.row = std::move(*found),
                     .entries = findEntries(database, id),
                     .photos = findPhotos(database, id),
                     .identities = findIdentities(database, id),
                     .review = findReview(database, id)};
    if (const QString& campaignId = game.row.summary.campaignId; !campaignId.isEmpty()) {
        const QString origin =
            database.value("SELECT origin FROM campaign WHERE id = ?", {campaignId}).toString();
        game.campaignFamily = origin.isEmpty() ? campaignId : origin;
    }
    game.lineages = findLineages(database, id, game.parts());
    return game;
}

void GameVersion::put(Database& database) const
{
    putEntriesAndLineages(database, *this);
    for (const PhotoRow& photo : photos) {
        putPhotoOf(database, id(), photo);
    }
    putGame(database, row);
    putIdentities(database, id(), identities);
    if (review) {
        putReview(database, id(), *review);
    }
}

void GameVersion::rename(const QString& newId, const QString& newFamily)
{
    row.origin = newFamily == newId ? QString() : newFamily;
    row.summary.id = newId;
}

Parts GameVersion::parts() const
{
    const GameSummary& game = row.summary;
    Parts all{
        {part::play, playTextOf(row)},
        {part::undone, QString::number(row.record.events.count('\n') - row.record.played().count(u'\n'))},
        {part::stated, statedKey(game.stated)},
        {part::when, whenTextOf(game)},
        {part::duration, textOfNumber(game.secondsPlayed)},
        {part::campaign, campaignFamily},
        {part::deleted, textOfFlag(game.deleted)}};
    addEntryParts(all, entries);
    for (const PhotoRow& each : photos) {
        all.insert(part::ofPhoto(each, "caption"), each.photo.caption);
        all.insert(part::ofPhoto(each, "round"), QString::number(each.photo.round));
        all.insert(part::ofPhoto(each, "turns"), QString::number(each.photo.quarterTurns));
        all.insert(part::ofPhoto(each, "position"), QString::number(each.position));
        all.insert(part::ofPhoto(each, part::deleted), textOfFlag(each.deleted));
    }
    return all;
}

bool GameVersion::matches(const GameVersion& other) const
{
    return lineages == other.lineages && parts() == other.parts() && identities == other.identities &&
           review == other.review && row.summary.hintsUsed == other.row.summary.hintsUsed &&
           row.created == other.row.created;
}

std::optional<CampaignVersion> CampaignVersion::find(Database& database, const QString& id)
{
    auto found = findCampaign(database, id);
    if (!found) {
        return std::nullopt;
    }
    CampaignVersion campaign{std::move(*found), findEntries(database, id)};
    campaign.lineages = findLineages(database, id, campaign.parts());
    return campaign;
}

void CampaignVersion::put(Database& database) const
{
    putEntriesAndLineages(database, *this);
    putCampaign(database, row);
}

void CampaignVersion::rename(const QString& newId, const QString& newFamily)
{
    row.origin = newFamily == newId ? QString() : newFamily;
    row.bookmark.id = newId;
}

Parts CampaignVersion::parts() const
{
    Parts all{{part::steps, row.text},
              {part::name, row.name},
              {part::when, row.started.toString(Qt::ISODate)},
              {part::deleted, textOfFlag(row.deleted)}};
    addEntryParts(all, entries);
    return all;
}

bool CampaignVersion::matches(const CampaignVersion& other) const
{
    return lineages == other.lineages && parts() == other.parts();
}

FactVersion FactVersion::find(Database& database, const QString& key)
{
    const QVariant stored = database.value("SELECT value FROM fact WHERE key = ?", {key});
    const auto value = stored.isValid() ? std::optional(stored.toString()) : std::nullopt;
    return {value, findLineage(database, {}, key, factPartOf(value))};
}

QString factPartOf(const std::optional<QString>& value)
{
    return value ? '=' + *value : QString();
}

bool isLocalFact(const QString& key)
{
    return key.startsWith("journal/");
}

void editOwner(Database& database, const QString& id, const std::function<void()>& change)
{
    if (!editIfFound<GameVersion>(database, id, change) &&
        !editIfFound<CampaignVersion>(database, id, change)) {
        change();
    }
}

void editFact(Database& database, const QString& key, const std::optional<QString>& value)
{
    const FactVersion before = FactVersion::find(database, key);
    if (before.value != value && !isLocalFact(key)) {
        putLineage(database, {}, key, before.lineage.withNewEdit(), factPartOf(value));
    }
    putFact(database, key, value);
}

} // namespace skylog

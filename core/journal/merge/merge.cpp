#include "core/journal/merge/merge.h"

#include "core/journal/journal_limits.h"
#include "core/journal/store/database.h"
#include "core/journal/store/schema.h"

namespace skylog {
namespace {

enum class Kinship : std::uint8_t { Known, Continues, Diverges };

Kinship kinshipOfGames(const GameRow& ours, const GameRow& theirs)
{
    if (theirs.summary.kind == GameKind::ResultOnly) {
        return Kinship::Known;
    }
    if (ours.summary.kind == GameKind::ResultOnly) {
        return Kinship::Continues;
    }
    if (ours.record.header != theirs.record.header) {
        return Kinship::Diverges;
    }
    // Undone events count as known, or an import would take the undo back.
    if (ours.record.events.startsWith(theirs.record.played())) {
        return Kinship::Known;
    }
    return theirs.record.played().startsWith(ours.record.played()) ? Kinship::Continues : Kinship::Diverges;
}

Kinship kinshipOfTexts(const QString& ours, const QString& theirs)
{
    if (ours.startsWith(theirs)) {
        return Kinship::Known;
    }
    return theirs.startsWith(ours) ? Kinship::Continues : Kinship::Diverges;
}

/// Both versions of a note, unless one holds the other.
QString joinedNote(const QString& ours, const QString& theirs)
{
    if (ours.contains(theirs)) {
        return ours;
    }
    return theirs.contains(ours) ? theirs : ours + "\n\n" + theirs;
}

} // namespace

Merge::Merge(Database& journal, const Parcel& parcel, qint64 now, std::function<void()> step)
    : journal_(journal), now_(now), step_(std::move(step))
{
    plan_.counts.otherPlays = parcel.otherPlays;
    plan_.brokenRecords = parcel.brokenRecords;
    plan_.warnings = parcel.warnings;
    for (const StoredCampaign& campaign : parcel.campaigns) {
        takeCampaign(campaign);
    }
    for (const IncomingGame& game : parcel.games) {
        takeGame(game);
        step_();
    }
    for (const auto& [key, value] : parcel.facts.asKeyValueRange()) {
        takeFact(key, value);
    }
}

void Merge::takeCampaign(StoredCampaign theirs)
{
    const QString originalId = theirs.bookmark.id;
    const auto soFar = [this](const QString& id) {
        return campaigns_.contains(id) ? std::optional(campaigns_.value(id)) : findCampaign(journal_, id);
    };
    auto ours = soFar(originalId);
    // The copy's id follows from the text, so a second import finds the first one's copy.
    while (ours && kinshipOfTexts(ours->text, theirs.text) == Kinship::Diverges) {
        theirs.bookmark.id = derivedEntryId(theirs.bookmark.id + theirs.text);
        campaignCopies_.insert(originalId, theirs.bookmark.id);
        ours = soFar(theirs.bookmark.id);
    }
    if (!ours) {
        ++(theirs.deleted ? plan_.counts.deleted : plan_.counts.campaigns);
        newCampaigns_ << theirs.bookmark.id;
    } else {
        const bool returns = ours->deleted && !theirs.deleted;
        const bool continues = kinshipOfTexts(ours->text, theirs.text) == Kinship::Continues;
        if (!returns && !continues) {
            return;
        }
        ++(returns ? plan_.counts.campaigns : plan_.counts.continued);
        theirs = {theirs.bookmark, ours->name, continues ? theirs.text : ours->text, ours->started,
                  ours->deleted && theirs.deleted};
    }
    theirs.bookmark.revision = newRevision();
    campaigns_.insert(theirs.bookmark.id, theirs);
}

std::optional<GameRow> Merge::gameSoFar(const QString& id) const
{
    return gameIndex_.contains(id) ? std::optional(games_[gameIndex_.value(id)]) : findGame(journal_, id);
}

QString Merge::campaignFor(const GameSummary& theirs) const
{
    return campaignCopies_.value(theirs.campaignId, theirs.campaignId);
}

void Merge::planGame(GameRow row)
{
    plan_.chapter = std::max(plan_.chapter, row.summary.chapter);
    row.revision = row.revision == 0 ? newRevision() : row.revision;
    if (gameIndex_.contains(row.summary.id)) {
        games_[gameIndex_.value(row.summary.id)] = std::move(row);
    } else {
        gameIndex_.insert(row.summary.id, games_.size());
        games_.push_back(std::move(row));
    }
}

void Merge::takeGame(const IncomingGame& incoming)
{
    QString id = incoming.row.summary.id;
    auto ours = gameSoFar(id);
    while (ours && kinshipOfGames(*ours, incoming.row) == Kinship::Diverges) {
        id = derivedEntryId(id + incoming.row.record.header + incoming.row.record.played().toString());
        ours = gameSoFar(id);
    }
    plan_.gameIds << id;
    if (ours) {
        joinGame(std::move(*ours), incoming);
    } else {
        GameRow row = incoming.row;
        row.summary.id = id;
        addGame(std::move(row), incoming);
    }
    takePhotos(id, incoming);
}

void Merge::addGame(GameRow row, const IncomingGame& incoming)
{
    ++(row.summary.deleted ? plan_.counts.deleted : plan_.counts.games);
    if (incoming.archive.isEmpty()) {
        row.created = row.touched = now_;
    }
    row.summary.campaignId = campaignFor(row.summary);
    takeNotes(row.summary.id, incoming.notes, false);
    if (incoming.review) {
        reviews_.insert(row.summary.id, *incoming.review);
    }
    planGame(std::move(row));
}

void Merge::joinGame(GameRow ours, const IncomingGame& incoming)
{
    const GameSummary& theirs = incoming.row.summary;
    // The other formats may have mangled a note on its way through another program.
    if (!incoming.archive.isEmpty()) {
        takeNotes(ours.summary.id, incoming.notes, true);
    }
    const bool returns = ours.summary.deleted && !theirs.deleted;
    const bool continues = kinshipOfGames(ours, incoming.row) == Kinship::Continues;
    // A battle that came first by way of a CSV file or a record joins its campaign when that arrives.
    const bool joins = ours.summary.campaignId.isEmpty() && newCampaigns_.contains(campaignFor(theirs));
    if (!returns && !continues && !joins) {
        plan_.counts.known += theirs.deleted ? 0 : 1;
        return;
    }
    ++(returns ? plan_.counts.games : plan_.counts.continued);
    const GameSummary before = ours.summary;
    if (continues) {
        ours.record = incoming.row.record;
        ours.summary = theirs;
        ours.summary.id = before.id;
        ours.summary.date = before.date.isValid() ? before.date : theirs.date;
        ours.summary.secondsPlayed = std::max(before.secondsPlayed, theirs.secondsPlayed);
        ours.summary.hintsUsed = before.hintsUsed || theirs.hintsUsed;
        ours.touched = now_;
        ours.revision = incoming.row.revision;
    }
    ours.summary.campaignId =
        before.campaignId.isEmpty() && (continues || joins) ? campaignFor(theirs) : before.campaignId;
    ours.summary.deleted = before.deleted && theirs.deleted;
    planGame(std::move(ours));
}

void Merge::takeNotes(const QString& gameId, const QList<Note>& theirs, bool counted)
{
    if (theirs.isEmpty()) {
        return;
    }
    QMap<int, QString> ours;
    for (const Note& note : findNotes(journal_, gameId)) {
        ours.insert(note.round, note.text);
    }
    ours.insert(notes_.value(gameId));
    for (const Note& note : theirs) {
        if (const QString joined = joinedNote(ours.value(note.round), note.text);
            joined != ours.value(note.round)) {
            notes_[gameId].insert(note.round, joined);
            plan_.counts.notes += counted ? 1 : 0;
        }
    }
}

void Merge::takePhotos(const QString& gameId, const IncomingGame& incoming)
{
    for (PhotoRow row : incoming.photos) {
        if (!photoIds_.contains(row.photo.id) &&
            !journal_.value("SELECT 1 FROM photo WHERE id = ?", {row.photo.id}).isValid()) {
            ++(row.deleted ? plan_.counts.deleted : plan_.counts.photos);
            row.gameId = gameId;
            photoIds_ << row.photo.id;
            photos_.append({row, incoming.archive});
        }
    }
}

void Merge::takeFact(const QString& key, const QString& value)
{
    if (!journal_.value("SELECT 1 FROM fact WHERE key = ?", {key}).isValid()) {
        ++plan_.counts.facts;
        facts_.insert(key, value);
    }
}

void Merge::writePhotos()
{
    std::unique_ptr<Database> archive;
    for (PlannedPhoto& planned : photos_) {
        if (planned.archive.isEmpty()) {
            putPhoto(journal_, planned.row);
            continue;
        }
        if (!archive || archive->path() != planned.archive) {
            archive = openForReading(planned.archive);
        }
        const QByteArray bytes =
            archive
                ->value("SELECT bytes FROM photo_bytes WHERE photo = ? AND length(bytes) <= ?",
                        {planned.row.origin, maxPhotoBytes})
                .toByteArray();
        // A photo that a recovery could not save has no bytes. It must not hold up the rest.
        planned.row.photo.mimeType = photoTypeOf(bytes);
        putPhoto(journal_, planned.row);
        putPhotoBytes(journal_, planned.row.origin,
                      planned.row.photo.mimeType.isEmpty() ? QByteArray("") : bytes);
        refreshSearch(journal_, planned.row.gameId);
        step_();
    }
}

void Merge::write()
{
    for (const StoredCampaign& campaign : std::as_const(campaigns_)) {
        putCampaign(journal_, campaign);
    }
    for (const auto& [gameId, notes] : notes_.asKeyValueRange()) {
        for (const auto& [round, text] : notes.asKeyValueRange()) {
            putNote(journal_, gameId, {round, text});
        }
        if (!gameIndex_.contains(gameId)) {
            refreshSearch(journal_, gameId);
        }
    }
    for (const GameRow& row : games_) {
        putGame(journal_, row);
        step_();
    }
    for (const auto& [gameId, review] : reviews_.asKeyValueRange()) {
        putReview(journal_, gameId, review);
    }
    writePhotos();
    for (const auto& [key, value] : facts_.asKeyValueRange()) {
        putFact(journal_, key, value);
    }
}

} // namespace skylog

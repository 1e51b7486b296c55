// Games and campaigns as they are played: the writes that must catch a second writer.

#include "core/journal/journal.h"
#include "core/journal/journal_limits.h"
#include "core/journal/merge/versions.h"
#include "core/journal/store/storage.h"
#include "core/journal/stored_tracks.h"
#include "core/record/record_text.h"

namespace skylog {
namespace {

constexpr auto lastOpenKey = "journal/last-open";

QVariant revisionOf(Database& database, const QString& table, const QString& id)
{
    return database.value("SELECT revision FROM " + table + " WHERE id = ?", {id});
}

/// The row that a bookmark may write to: its own, unless someone else has written there since.
QString rowFor(Database& database, const QString& table, const Bookmark& bookmark)
{
    // A copy may have been made for this bookmark while it was waiting for the disk.
    if (revisionOf(database, table, bookmark.spareId).isValid()) {
        return bookmark.spareId;
    }
    const QVariant stored = revisionOf(database, table, bookmark.id);
    if (stored.isValid() && stored.toLongLong() == bookmark.revision) {
        return bookmark.id;
    }
    // A merge may have given this very version another id.
    const QVariant moved =
        database.value("SELECT id FROM " + table + " WHERE revision = ?", {bookmark.revision});
    if (moved.isValid()) {
        return moved.toString();
    }
    return stored.isValid() ? bookmark.spareId : bookmark.id;
}

using RowWriter = std::function<void(Database&, const QString& id)>;

Saved saveAtBookmark(Storage& storage, const QString& table, Bookmark& bookmark, qint64 revision,
                     const RowWriter& put)
{
    if (bookmark.spareId.isEmpty()) {
        bookmark.spareId = newEntryId();
    }
    const auto written = std::make_shared<QString>(bookmark.id);
    const bool onDisk = storage.write([table, before = bookmark, written, put](Database& database) {
        *written = rowFor(database, table, before);
        editOwner(database, *written, [&] { put(database, *written); });
    });
    const bool copied = *written != bookmark.id;
    bookmark = {*written, revision, copied ? newEntryId() : bookmark.spareId,
                storage.now().toMSecsSinceEpoch()};
    if (copied) {
        return Saved::AsCopy;
    }
    return onDisk ? Saved::Yes : Saved::InMemory;
}

GameRow rowOfGame(const Game& game, qint64 now)
{
    // Events stuck behind a conflict were not undone: they count again as soon as they replay.
    const bool stuck = game.conflict() && game.cursor() == game.reach();
    const std::size_t cursor = stuck ? game.record().events.size() : game.cursor();
    return {summarise(game), recordTextOf(game.record(), cursor), newRevision(), now, now};
}

/// A copy keeps the original's date, time played, campaign and entries.
GameRow copyOfGame(Database& database, GameRow row, const QString& originalId)
{
    if (auto original = findGame(database, originalId)) {
        original->summary.id = row.summary.id;
        row.summary = original->summary;
        row.record = original->record;
        for (const WrittenEntry& entry : findEntries(database, originalId)) {
            putEntry(database, row.summary.id, entry);
        }
    }
    return row;
}

/// What one save changes. What is empty stays as it is stored.
struct PlayedOn {
    GameRow row;
    std::optional<QString> margins{};
    std::optional<QString> tracks{};
    QDate today{};
    qint64 playedMs = 0;

    GameRow appliedTo(GameRow stored) const
    {
        GameSummary& game = stored.summary;
        if (!game.date.isValid() && game.result == PlayResult::InProgress) {
            game.date = today;
        }
        const RecordText before = stored.record;
        stored.takePlayOf(row);
        stored.record.margins = margins.value_or(before.margins);
        stored.record.tracks = tracks.value_or(before.tracks);
        const qint64 moreMs = stored.oddMs + playedMs;
        game.secondsPlayed = game.secondsPlayed.value_or(0) + static_cast<int>(moreMs / 1000);
        stored.oddMs = static_cast<int>(moreMs % 1000);
        // A game that is being played is not a deleted one, whatever another window did meanwhile.
        game.deleted = false;
        stored.revision = row.revision;
        stored.touched = row.touched;
        return stored;
    }
};

bool readsBack(const RecordText& record)
{
    return std::holds_alternative<ParsedRecord>(parseRecord((record.header + record.events).toStdString()));
}

Saved savePlay(Storage& storage, Bookmark& bookmark, PlayedOn play)
{
    if (!readsBack(play.row.record)) {
        return Saved::TooLong;
    }
    const std::chrono::milliseconds gap(play.row.touched - bookmark.touchedAt);
    play.playedMs = gap.count() > 0 && gap <= longestThought ? gap.count() : 0;
    play.today = storage.now().date();
    const auto put = [play, originalId = bookmark.id](Database& database, const QString& id) {
        auto stored = findGame(database, id);
        if (!stored) {
            GameRow fresh = play.row;
            fresh.summary.id = id;
            stored = copyOfGame(database, std::move(fresh), originalId);
        }
        putGame(database, play.appliedTo(std::move(*stored)));
    };
    return saveAtBookmark(storage, "game", bookmark, play.row.revision, put);
}

} // namespace

OpenGame Journal::startGame(Record record, const QString& campaignId)
{
    const QDateTime now = storage_->now();
    record.id = newEntryId().toStdString();
    const bool beginsNow = record.date.empty();
    if (beginsNow) {
        record.date = now.date().toString(Qt::ISODate).toStdString();
    }
    Game game(std::move(record));
    GameRow row = rowOfGame(game, now.toMSecsSinceEpoch());
    row.summary.time = beginsNow ? now.time() : QTime();
    row.summary.campaignId = campaignId;
    row.summary.secondsPlayed = 0;
    storage_->write([row](Database& database) { putGame(database, row); });
    announce(&Journal::gameChanged, row.summary.id);
    return {std::move(game), {row.summary.id, row.revision, newEntryId(), row.touched}};
}

Expected<OpenGame> Journal::openGame(const QString& id) const
{
    std::optional<OpenGame> opened;
    const MaybeError trouble = storage_->read([&](Database& database) {
        const auto row = findGame(database, id);
        if (!row) {
            throw JournalFailure(JournalFault::NotFound, tr("The journal has no game “%1”.").arg(id));
        }
        if (row->summary.kind == GameKind::ResultOnly) {
            throw JournalFailure(JournalFault::NotFound,
                                 tr("Game %1 is known by its result alone, and has no record.").arg(id));
        }
        opened = OpenGame{gameOf(*row),
                          {id, row->revision, newEntryId(), storage_->now().toMSecsSinceEpoch()},
                          row->record.margins,
                          row->record.tracks,
                          row->summary.kind};
    });
    if (!opened) {
        return trouble.value_or(JournalError{});
    }
    return std::move(*opened);
}

Saved Journal::saveGame(Bookmark& bookmark, const Game& game, const std::optional<QString>& margins)
{
    return saveAndFollow(bookmark, [&] {
        return savePlay(*storage_, bookmark, {rowOfGame(game, storage_->now().toMSecsSinceEpoch()), margins});
    });
}

Saved Journal::saveAndFollow(const Bookmark& bookmark, const std::function<Saved()>& save)
{
    Saved saved = Saved::Yes;
    const bool onDisk = together([&] {
        saved = save();
        announce(&Journal::gameChanged, bookmark.id);
        if (saved == Saved::AsCopy) {
            announce(&Journal::gameChanged, {});
        }
    });
    if (saved == Saved::Yes || saved == Saved::InMemory) {
        return onDisk ? Saved::Yes : Saved::InMemory;
    }
    return saved;
}

Saved Journal::saveTracks(Bookmark& bookmark, const Game& game, const StoredTracks& tracks)
{
    GameRow row = rowOfGame(game, storage_->now().toMSecsSinceEpoch());
    summariseTracks(row.summary, tracks);
    return saveAndFollow(bookmark,
                         [&] { return savePlay(*storage_, bookmark, {.row = row, .tracks = tracks.text}); });
}

bool Journal::isStale(const Bookmark& game) const
{
    return storage_->ask([&game](Database& database) {
        const QVariant stored = revisionOf(database, "game", rowFor(database, "game", game));
        return revisionOf(database, "game", game.id).isValid() && stored.toLongLong() != game.revision;
    });
}

QString Journal::lastOpenGame() const
{
    const auto game = summary(fact(lastOpenKey));
    return game && !game->deleted ? game->id : QString();
}

void Journal::setLastOpenGame(const QString& id)
{
    if (fact(lastOpenKey) != id) {
        setFact(lastOpenKey, id);
    }
}

StoredCampaign Journal::startCampaign(const QString& name, const QString& text)
{
    StoredCampaign campaign{{.id = newEntryId()}, name, text, storage_->now().date()};
    saveCampaign(campaign);
    return campaign;
}

std::optional<StoredCampaign> Journal::campaign(const QString& id) const
{
    return storage_->ask([&id](Database& database) { return findCampaign(database, id); });
}

QList<StoredCampaign> Journal::campaigns(bool deleted) const
{
    return storage_->ask([deleted](Database& database) { return findCampaigns(database, deleted); });
}

Saved Journal::saveCampaign(StoredCampaign& campaign)
{
    StoredCampaign next = campaign;
    next.bookmark = {.revision = newRevision(), .touchedAt = storage_->now().toMSecsSinceEpoch()};
    const auto put = [next](Database& database, const QString& id) {
        StoredCampaign row = next;
        row.origin = database.value("SELECT origin FROM campaign WHERE id = ?", {id}).toString();
        row.bookmark.id = id;
        putCampaign(database, row);
    };
    const Saved saved = saveAtBookmark(*storage_, "campaign", campaign.bookmark, next.bookmark.revision, put);
    announce(&Journal::campaignChanged, saved == Saved::AsCopy ? QString() : campaign.bookmark.id);
    return saved;
}

void Journal::setCampaignDeleted(const QString& id, bool deleted)
{
    storage_->write([id, deleted](Database& database) {
        editOwner(database, id,
                  [&] { database.run("UPDATE campaign SET deleted = ? WHERE id = ?", {deleted, id}); });
    });
    announce(&Journal::campaignChanged, id);
}

} // namespace skylog

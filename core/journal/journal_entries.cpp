// What the journal knows about games beside their moves: results, marks and reviews.

#include "core/journal/journal.h"
#include "core/journal/merge/versions.h"
#include "core/journal/store/storage.h"
#include "core/journal/summary.h"

namespace skylog {
namespace {

Storage::Work settingOfGame(const QString& id, const QString& column, const QVariant& value)
{
    return [id, column, value](Database& database) {
        editOwner(database, id,
                  [&] { database.run("UPDATE game SET " + column + " = ? WHERE id = ?", {value, id}); });
    };
}

bool hasMovesOf(const GameRow& row, const Record& other)
{
    bool same = false;
    attempt([&] {
        Game game = gameOf(row);
        game.seek(game.reach());
        same = game.record().setup == other.setup &&
               (game.record().events == other.events || game.played().events == other.events);
    });
    return same;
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
    announce(&Journal::gameChanged, row.summary.id);
    return row.summary.id;
}

void Journal::amend(const GameSummary& summary)
{
    together([&] {
        storage_->write([summary](Database& database) {
            auto row = findGame(database, summary.id);
            if (!row) {
                return;
            }
            GameSummary& game = row->summary;
            if (game.kind == GameKind::ResultOnly) {
                game = completedResult(summary);
                // A result that is typed over a stated one replaces it.
                if (game.result != resultWith(game.loggedResult(), game.stated)) {
                    game.stated = StatedResult::None;
                    game.state(StatedResult::None);
                }
            } else {
                game.date = summary.date;
                game.time = summary.time;
                game.placeInDay = summary.placeInDay;
                game.secondsPlayed = summary.secondsPlayed;
            }
            editOwner(database, summary.id, [&] { putGame(database, *row); });
        });
        announce(&Journal::gameChanged, summary.id);
    });
}

void Journal::stateResult(const QString& gameId, StatedResult stated)
{
    together([&] {
        storage_->write([gameId, stated](Database& database) {
            if (auto row = findGame(database, gameId)) {
                row->summary.state(stated);
                editOwner(database, gameId, [&] { putGame(database, *row); });
            }
        });
        announce(&Journal::gameChanged, gameId);
    });
}

void Journal::markHintsUsed(const QString& gameId)
{
    storage_->write(settingOfGame(gameId, "hints", true));
    announce(&Journal::gameChanged, gameId);
}

void Journal::linkToCampaign(const QString& gameId, const QString& campaignId)
{
    storage_->write(settingOfGame(gameId, "campaign", campaignId));
    announce(&Journal::gameChanged, gameId);
}

void Journal::setGameDeleted(const QString& id, bool deleted)
{
    together([&] {
        storage_->write(settingOfGame(id, "deleted", deleted));
        announce(&Journal::gameChanged, id);
    });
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

QStringList Journal::gamesKnownAs(const QString& identity) const
{
    return storage_->ask([&identity](Database& database) {
        return firstColumn(database, "SELECT game FROM outside_identity WHERE identity = ? ORDER BY rowid",
                           {identity});
    });
}

std::optional<StoredReview> Journal::review(const QString& gameId) const
{
    return storage_->ask([&gameId](Database& database) { return findReview(database, gameId); });
}

QMap<QString, StoredReview> Journal::reviews() const
{
    return storage_->ask([](Database& database) { return findReviews(database); });
}

void Journal::storeReview(const QString& gameId, const Record& reviewed, const StoredReview& review)
{
    storage_->write([gameId, reviewed, review](Database& database) {
        const auto row = findGame(database, gameId);
        if (row && hasMovesOf(*row, reviewed)) {
            putReview(database, gameId, review);
        }
    });
}

} // namespace skylog

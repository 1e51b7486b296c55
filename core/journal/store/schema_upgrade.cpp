#include "core/journal/store/schema_upgrade.h"

#include "core/campaign/campaign_text.h"
#include "core/journal/battles.h"
#include "core/journal/store/database.h"
#include "core/journal/store/rows.h"
#include "core/record/game.h"

#include <QHash>

#include <algorithm>

namespace skylog {
namespace {

/// Writing a game again gives it its place in the day and the hash of its moves.
void completeGame(Database& database, GameRow row)
{
    if (row.summary.kind == GameKind::Moves) {
        // A record that cannot be read is kept as it is.
        attempt([&row] {
            const GameSummary replayed = summarise(gameOf(row));
            row.summary.hitsLeft = replayed.hitsLeft;
            row.summary.rowsLeft = replayed.rowsLeft;
        });
    }
    // A record that damage has taken must not come back as an empty one.
    if (row.summary.kind == GameKind::ResultOnly || !row.record.header.isEmpty()) {
        putGame(database, row);
    }
}

/// Version 1 kept the result of a battle that was finished without the app, or corrected, in the campaign
/// alone.
void stateResultsOf(Database& database, const Campaign& campaign)
{
    for (const CampaignEvent& event : campaign.events()) {
        if (const auto* result = std::get_if<BattleResult>(&event)) {
            const QString key = statedKey(result->won ? StatedResult::Won : StatedResult::Lost);
            database.run("UPDATE game SET unstated = result, stated = ?, result = ? "
                         "WHERE id = ? AND (result = 'in-progress' OR (? AND (result = 'won') != ?))",
                         {key, key, QString::fromStdString(result->game), result->byHand, result->won});
        }
    }
}

/// Version 1 put a diverging game or campaign under an id that followed from the original's id and its own
/// text, and kept no other sign of their kinship.
struct Relative {
    QString id;
    QStringList texts; ///< That it may have arrived with.
};

void markCopies(Database& database, const QString& table, const QList<Relative>& relatives)
{
    QHash<QString, QString> originals;
    for (const Relative& copy : relatives) {
        for (const Relative& original : relatives) {
            const auto namedIt = [&](const QString& text) {
                return derivedEntryId(original.id + text) == copy.id;
            };
            if (original.id != copy.id && std::ranges::any_of(copy.texts, namedIt)) {
                originals.insert(copy.id, original.id);
            }
        }
    }
    for (const QString& id : originals.keys()) {
        QString origin = id;
        while (originals.contains(origin)) {
            origin = originals.value(origin);
        }
        database.run("UPDATE " + table + " SET origin = ? WHERE id = ?", {origin, id});
    }
}

/// `text` up to each line's end from `from` on.
QStringList beginningsOf(const QString& text, qsizetype from)
{
    QStringList beginnings;
    for (qsizetype end = text.indexOf('\n', from); end >= 0; end = text.indexOf('\n', end + 1)) {
        beginnings << text.first(end + 1);
    }
    return beginnings;
}

void markCopiedGames(Database& database)
{
    // A copy has its original's date. The bounds keep a journal of thousands quick.
    constexpr int mostOfOneDay = 64;
    constexpr int mostEvents = 1000;
    for (const QString& ids : firstColumn(database,
                                          "SELECT group_concat(id, ' ') FROM game WHERE kind = 'moves' "
                                          "GROUP BY date HAVING count(*) BETWEEN 2 AND ?",
                                          {mostOfOneDay})) {
        QList<GameRow> rows;
        for (const QString& id : ids.split(' ')) {
            rows << findGame(database, id).value_or(GameRow{});
        }
        QList<Relative> relatives;
        for (const GameRow& row : rows) {
            const RecordText& record = row.record;
            relatives.append({row.summary.id, {record.header + record.played().toString()}});
            // One from an archive also kept the moment of its start, and may have been played on since.
            if (row.touched != row.created && std::ranges::count(rows, row.created, &GameRow::created) > 1 &&
                record.events.count('\n') < mostEvents) {
                relatives.last().texts += beginningsOf(record.header + record.events, record.header.size());
            }
        }
        markCopies(database, "game", relatives);
    }
}

void markCopiedCampaigns(Database& database)
{
    QMap<QDate, QList<Relative>> byStart;
    for (const StoredCampaign& stored : findCampaigns(database, false) + findCampaigns(database, true)) {
        byStart[stored.started].append({stored.bookmark.id, beginningsOf(stored.text, 0)});
    }
    for (const QList<Relative>& relatives : std::as_const(byStart)) {
        markCopies(database, "campaign", relatives);
    }
}

} // namespace

void completeVersion1Rows(Database& database)
{
    for (const QString& id : firstColumn(database, "SELECT id FROM game")) {
        completeGame(database, findGame(database, id).value_or(GameRow{}));
    }
    markCopiedGames(database);
    markCopiedCampaigns(database);
    database.run("UPDATE review SET moves_hash = (SELECT moves_hash FROM record WHERE game = review.game)");
    for (const StoredCampaign& stored : findCampaigns(database, false) + findCampaigns(database, true)) {
        const auto parsed = parseCampaign(stored.text.toStdString());
        if (const auto* campaign = std::get_if<Campaign>(&parsed)) {
            stateResultsOf(database, *campaign);
        }
    }
    // Version 1 changed a campaign only after its game, and only in the window.
    followAllBattles(database, 0);
}

} // namespace skylog

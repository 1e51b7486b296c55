#include "core/journal/store/schema_upgrade.h"

#include "core/campaign/campaign_text.h"
#include "core/journal/battles.h"
#include "core/journal/store/database.h"
#include "core/journal/store/rows.h"
#include "core/record/game.h"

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

} // namespace

void completeVersion1Rows(Database& database)
{
    for (const QString& id : firstColumn(database, "SELECT id FROM game")) {
        completeGame(database, findGame(database, id).value_or(GameRow{}));
    }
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

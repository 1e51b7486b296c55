#include "core/journal/battles.h"

#include "core/campaign/campaign_text.h"
#include "core/campaign/correction.h"
#include "core/journal/merge/versions.h"
#include "core/journal/store/database.h"

#include <algorithm>

namespace skylog {
namespace {

std::optional<BattleResult> battleResultOf(const GameSummary& game)
{
    if (game.result != PlayResult::Won && !isLoss(game.result)) {
        return {};
    }
    return BattleResult{game.result == PlayResult::Won, game.threat.value_or(0), game.id.toStdString(),
                        game.date.toString(Qt::ISODate).toStdString()};
}

bool followOwnGame(Database& database, Campaign& campaign)
{
    const auto game = findSummary(database, QString::fromStdString(followedGame(campaign)));
    return game && !game->deleted && game->result != PlayResult::Unknown &&
           followGame(campaign, battleResultOf(*game));
}

/// A result that was entered by hand gives way when the player's word on its game changes.
bool followStatement(Campaign& campaign, const GameSummary& game)
{
    const auto* last =
        campaign.events().empty() ? nullptr : std::get_if<BattleResult>(&campaign.events().back());
    if (last == nullptr || !last->byHand || last->game != game.id.toStdString() || game.deleted ||
        game.kind == GameKind::ResultOnly) {
        return false;
    }
    const auto result = battleResultOf(game);
    if (result && result->won == last->won) {
        return false;
    }
    campaign = Campaign{std::span{campaign.events()}.first(campaign.events().size() - 1)};
    if (result) {
        campaign.play(*result);
    }
    return true;
}

/// A second window's copy of the game under way counts if it ends first.
bool followCopy(Database& database, Campaign& campaign, const GameSummary& game)
{
    const Battle* battle = campaign.currentBattle();
    const auto result = battleResultOf(game);
    if (battle == nullptr || !battle->pile || !result || game.kind == GameKind::ResultOnly || game.deleted ||
        game.city.toStdString() != battle->pile->city ||
        game.damaged != battle->isDamagedIn(battle->results.size())) {
        return false;
    }
    auto outrun = findGame(database, QString::fromStdString(battle->gameUnderWay));
    if (!finishAs(campaign, *result)) {
        return false;
    }
    if (outrun && outrun->summary.id != game.id) {
        outrun->summary.campaignId.clear();
        editOwner(database, outrun->summary.id, [&] { putGame(database, *outrun); });
    }
    return true;
}

bool follow(Database& database, StoredCampaign stored, const std::optional<GameSummary>& changed, qint64 now)
{
    auto parsed = parseCampaign(stored.text.toStdString());
    auto* campaign = std::get_if<Campaign>(&parsed);
    if (stored.deleted || campaign == nullptr ||
        !(followOwnGame(database, *campaign) ||
          (changed && (followStatement(*campaign, *changed) || followCopy(database, *campaign, *changed))))) {
        return false;
    }
    stored.text = QString::fromStdString(writeCampaign(*campaign));
    stored.bookmark.revision = newRevision();
    stored.bookmark.touchedAt = std::max(now, stored.bookmark.touchedAt);
    editOwner(database, stored.bookmark.id, [&] { putCampaign(database, stored); });
    return true;
}

} // namespace

QString followBattle(Database& database, const QString& changedId, qint64 now)
{
    const QVariant ofGame = database.value("SELECT campaign FROM game WHERE id = ?", {changedId});
    const QString id = ofGame.isValid() ? ofGame.toString() : changedId;
    const auto stored = id.isEmpty() ? std::nullopt : findCampaign(database, id);
    return stored && follow(database, *stored, findSummary(database, changedId), now) ? id : QString();
}

void followAllBattles(Database& database, qint64 now)
{
    for (const StoredCampaign& stored : findCampaigns(database, false)) {
        follow(database, stored, {}, now);
    }
}

} // namespace skylog

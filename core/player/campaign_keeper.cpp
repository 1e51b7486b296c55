#include "core/player/campaign_keeper.h"

#include "core/campaign/correction.h"
#include "core/journal/journal.h"
#include "core/record/notation.h"

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

std::vector<std::string> gamesOf(const Campaign& campaign)
{
    std::vector<std::string> games;
    for (const Battle& battle : campaign.battles()) {
        games.push_back(battle.gameUnderWay);
        for (const BattleResult& result : battle.results) {
            games.push_back(result.game);
        }
    }
    std::erase(games, std::string{});
    return games;
}

std::optional<BattleResult> battleResultOf(const GameSummary& game)
{
    if (game.result != PlayResult::Won && !isLoss(game.result)) {
        return {};
    }
    return BattleResult{game.result == PlayResult::Won, game.threat.value_or(0), game.id.toStdString(),
                        game.date.toString(Qt::ISODate).toStdString()};
}

} // namespace

CampaignKeeper::CampaignKeeper(Journal& journal, const QString& id)
    : journal_(&journal), stored_(journal.campaign(id))
{
    if (!stored_ || stored_->deleted) {
        stored_.reset();
        return;
    }
    auto parsed = parseCampaign(stored_->text.toStdString());
    if (auto* campaign = std::get_if<Campaign>(&parsed)) {
        campaign_ = std::move(*campaign);
    } else {
        error_ = std::get<CampaignTextError>(parsed);
    }
}

QString CampaignKeeper::start(Journal& journal, const QString& name)
{
    return journal.startCampaign(name, QString::fromStdString(writeCampaign({}))).bookmark.id;
}

QString CampaignKeeper::id() const
{
    return stored_ ? stored_->bookmark.id : QString{};
}

bool CampaignKeeper::play(const CampaignEvents& events)
{
    Campaign trial = campaign_;
    if (!isSound() ||
        std::ranges::any_of(events, [&trial](const auto& event) { return trial.play(event).has_value(); })) {
        return false;
    }
    Campaign changed = campaign_;
    for (const CampaignEvent& event : events) {
        const auto* entered = std::get_if<BattleResult>(&event);
        if (entered == nullptr) {
            changed.play(event);
            continue;
        }
        const Battle& battle = changed.battles().back();
        const BattleResult result = enterInJournal(battle, battle.results.size(), *entered);
        changed.play(result);
    }
    store(std::move(changed));
    return true;
}

void CampaignKeeper::takeBack()
{
    Campaign changed = campaign_;
    if (changed.takeBack()) {
        store(std::move(changed));
    }
}

void CampaignKeeper::restore(const Campaign& before)
{
    if (!isSound()) {
        return;
    }
    for (const std::string& game : gamesOf(before)) {
        if (campaign_.battleOf(game) == nullptr) {
            journal_->setGameDeleted(QString::fromStdString(game), false);
            journal_->linkToCampaign(QString::fromStdString(game), id());
        }
    }
    store(before);
}

void CampaignKeeper::correct(std::size_t battle, const std::vector<BattleResult>& results)
{
    if (!correctBattle(campaign_, battle, results)) {
        return;
    }
    std::vector<BattleResult> entered;
    entered.reserve(results.size());
    for (const BattleResult& result : results) {
        entered.push_back(enterInJournal(campaign_.battles()[battle], entered.size(), result));
    }
    if (auto correction = correctBattle(campaign_, battle, entered)) {
        store(std::move(correction->campaign));
    }
}

void CampaignKeeper::rename(const QString& name)
{
    if (stored_) {
        stored_->name = name;
        journal_->saveCampaign(*stored_);
    }
}

void CampaignKeeper::followItsGame()
{
    const auto game = journal_->summary(QString::fromStdString(followedGame(campaign_)));
    if (!game || game->deleted || game->result == PlayResult::Unknown) {
        return;
    }
    Campaign changed = campaign_;
    if (followGame(changed, battleResultOf(*game))) {
        store(std::move(changed));
    }
}

void CampaignKeeper::followCopy(const GameSummary& game)
{
    const Battle* battle = campaign_.currentBattle();
    const auto result = battleResultOf(game);
    if (battle == nullptr || !battle->pile || !result || game.kind == GameKind::ResultOnly || game.deleted ||
        game.city.toStdString() != battle->pile->city ||
        game.damaged != battle->isDamagedIn(battle->results.size())) {
        return;
    }
    Campaign changed = campaign_;
    if (finishAs(changed, *result)) {
        store(std::move(changed));
    }
}

BattleResult CampaignKeeper::enterInJournal(const Battle& battle, std::size_t index, BattleResult result)
{
    GameSummary game = journal_->summary(QString::fromStdString(result.game)).value_or(GameSummary{});
    const bool erased = !result.game.empty() && game.id.isEmpty();
    if (game.kind != GameKind::ResultOnly || erased) {
        const auto logged = battleResultOf(game);
        result.byHand = !logged || logged->won != result.won || logged->threat != result.threat;
        return result;
    }
    const Pile pile = battle.pile.value_or(Pile{});
    game.date = QDate::fromString(QString::fromStdString(result.date), Qt::ISODate);
    game.city = QString::fromStdString(pile.city);
    game.damaged = battle.isDamagedIn(index);
    game.threat = result.threat;
    game.scenario = pile.scenario == Ability::None ? QString{} : QString::fromStdString(spell(pile.scenario));
    game.team.clear();
    for (const TeamMember& member : battle.team()) {
        game.team.append(QString::fromStdString(spell(member)));
    }
    if (result.won || !isLoss(game.result)) {
        game.result = result.won ? PlayResult::Won : PlayResult::Lost;
    }
    game.campaignId = id();
    if (game.id.isEmpty()) {
        result.game = journal_->addResult(game).toStdString();
    } else {
        journal_->amend(game);
    }
    return result;
}

void CampaignKeeper::store(Campaign changed)
{
    if (!stored_ || error_) {
        return;
    }
    const Campaign before = std::exchange(campaign_, std::move(changed));
    stored_->text = QString::fromStdString(writeCampaign(campaign_));
    journal_->saveCampaign(*stored_);
    for (const std::string& dropped : gamesOf(before)) {
        const auto game = journal_->summary(QString::fromStdString(dropped));
        if (!game || campaign_.battleOf(dropped) != nullptr) {
            continue;
        }
        // A logged game was really played; a bare result that is taken back was only a slip.
        journal_->linkToCampaign(game->id, {});
        if (game->kind == GameKind::ResultOnly && game->entryCount == 0 && game->photoCount == 0) {
            journal_->setGameDeleted(game->id, true);
        }
    }
}

void keepCampaignsInStep(Journal& journal)
{
    const auto follow = [&journal](const QString& gameId) {
        if (gameId.isEmpty()) {
            for (const StoredCampaign& stored : journal.campaigns()) {
                CampaignKeeper{journal, stored.bookmark.id}.followItsGame();
            }
        } else if (const auto game = journal.summary(gameId); game && !game->campaignId.isEmpty()) {
            CampaignKeeper keeper{journal, game->campaignId};
            keeper.followItsGame();
            keeper.followCopy(*game);
        }
    };
    QObject::connect(&journal, &Journal::gameChanged, &journal, follow, Qt::QueuedConnection);
    follow({});
}

} // namespace skylog

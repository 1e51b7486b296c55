#include "core/player/campaign_keeper.h"

#include "core/campaign/correction.h"
#include "core/journal/journal.h"
#include "core/record/notation.h"

#include <algorithm>
#include <iterator>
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

std::vector<BattleResult> resultsByHand(const Campaign& campaign)
{
    std::vector<BattleResult> results;
    for (const Battle& battle : campaign.battles()) {
        std::ranges::copy_if(battle.results, std::back_inserter(results), &BattleResult::byHand);
    }
    return results;
}

bool endedAs(PlayResult ending, bool won)
{
    return won ? ending == PlayResult::Won : isLoss(ending);
}

/// Puts the player's word on a logged game, unless its moves say the same.
void stateResults(Journal& journal, const Campaign& before, const Campaign& after)
{
    const auto were = resultsByHand(before);
    const auto are = resultsByHand(after);
    for (const BattleResult& result : were) {
        if (std::ranges::find(are, result) == are.end()) {
            journal.stateResult(QString::fromStdString(result.game), StatedResult::None);
        }
    }
    for (const BattleResult& result : are) {
        const auto game = journal.summary(QString::fromStdString(result.game));
        if (game && std::ranges::find(were, result) == were.end() && !endedAs(game->result, result.won)) {
            const StatedResult word = result.won ? StatedResult::Won : StatedResult::Lost;
            journal.stateResult(game->id,
                                endedAs(game->loggedResult(), result.won) ? StatedResult::None : word);
        }
    }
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
    journal_->together([&] {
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
    });
    return true;
}

QString CampaignKeeper::begin(const Setup& setup)
{
    QString game;
    journal_->together([&] {
        game = journal_->startGame(Record{setup}, id()).bookmark.id;
        play({GameBegun{game.toStdString()}});
    });
    return game;
}

void CampaignKeeper::takeBack()
{
    Campaign changed = campaign_;
    if (changed.takeBack()) {
        journal_->together([&] { store(std::move(changed)); });
    }
}

void CampaignKeeper::restore(const Campaign& before)
{
    if (!isSound()) {
        return;
    }
    journal_->together([&] {
        for (const std::string& game : gamesOf(before)) {
            if (campaign_.battleOf(game) == nullptr) {
                journal_->setGameDeleted(QString::fromStdString(game), false);
                journal_->linkToCampaign(QString::fromStdString(game), id());
            }
        }
        store(before);
    });
}

void CampaignKeeper::correct(std::size_t battle, const std::vector<BattleResult>& results)
{
    if (!correctBattle(campaign_, battle, results)) {
        return;
    }
    journal_->together([&] {
        std::vector<BattleResult> entered;
        entered.reserve(results.size());
        for (const BattleResult& result : results) {
            entered.push_back(enterInJournal(campaign_.battles()[battle], entered.size(), result));
        }
        if (auto correction = correctBattle(campaign_, battle, entered)) {
            store(std::move(correction->campaign));
        }
    });
}

void CampaignKeeper::rename(const QString& name)
{
    if (stored_) {
        stored_->name = name;
        journal_->saveCampaign(*stored_);
    }
}

BattleResult CampaignKeeper::enterInJournal(const Battle& battle, std::size_t index, BattleResult result)
{
    GameSummary game = journal_->summary(QString::fromStdString(result.game)).value_or(GameSummary{});
    const bool erased = !result.game.empty() && game.id.isEmpty();
    if (game.kind != GameKind::ResultOnly || erased) {
        result.byHand = !endedAs(game.loggedResult(), result.won) || game.threat != result.threat;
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
    stateResults(*journal_, before, campaign_);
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

} // namespace skylog

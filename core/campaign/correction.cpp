#include "core/campaign/correction.h"

#include <algorithm>
#include <span>
#include <utility>

namespace skylog {
namespace {

/// A battle's own events, which a chapter's opening may follow.
std::span<const CampaignEvent> eventsOfBattle(const Campaign& campaign, std::size_t index)
{
    const auto& battles = campaign.battles();
    std::size_t end = index + 1 < battles.size() ? battles[index + 1].firstEvent : campaign.events().size();
    if (std::holds_alternative<ChapterOpened>(campaign.events()[end - 1])) {
        --end;
    }
    return std::span{campaign.events()}.first(end).subspan(battles[index].firstEvent);
}

bool playAllOrNone(Campaign& campaign, std::span<const CampaignEvent> events)
{
    Campaign trial = campaign;
    for (const CampaignEvent& event : events) {
        if (trial.play(event)) {
            return false;
        }
    }
    campaign = std::move(trial);
    return true;
}

CampaignEvents withResults(std::span<const CampaignEvent> battle, const std::vector<BattleResult>& results)
{
    CampaignEvents events;
    for (const CampaignEvent& event : battle) {
        if (!std::holds_alternative<GameBegun>(event) && !std::holds_alternative<BattleResult>(event)) {
            events.push_back(event);
        }
    }
    for (const BattleResult& result : results) {
        if (std::ranges::find(battle, CampaignEvent{GameBegun{result.game}}) != battle.end()) {
            events.emplace_back(GameBegun{result.game});
        }
        events.emplace_back(result);
    }
    return events;
}

} // namespace

std::optional<Correction> correctBattle(const Campaign& campaign, std::size_t battle,
                                        const std::vector<BattleResult>& results)
{
    const auto& battles = campaign.battles();
    if (battle >= battles.size()) {
        return {};
    }
    Correction correction{Campaign{std::span{campaign.events()}.first(battles[battle].firstEvent)}, {}};
    Campaign& mended = correction.campaign;
    if (!playAllOrNone(mended, withResults(eventsOfBattle(campaign, battle), results))) {
        return {};
    }
    // These two are refused, rightly, where the new results leave no place for them.
    mended.play(GameBegun{battles[battle].gameUnderWay});
    const auto openUpTo = [&mended](int chapter) { mended.play(ChapterOpened{chapter}); };
    for (std::size_t later = battle + 1; later < battles.size(); ++later) {
        openUpTo(battles[later].chapter);
        if (!playAllOrNone(mended, eventsOfBattle(campaign, later))) {
            correction.dropped.push_back(battles[later]);
        }
    }
    openUpTo(campaign.chapter());
    return correction;
}

std::string followedGame(const Campaign& campaign)
{
    if (campaign.events().empty()) {
        return {};
    }
    if (const auto* begun = std::get_if<GameBegun>(&campaign.events().back())) {
        return begun->game;
    }
    const auto* result = std::get_if<BattleResult>(&campaign.events().back());
    return result != nullptr && !result->byHand ? result->game : std::string{};
}

bool followGame(Campaign& campaign, const std::optional<BattleResult>& result)
{
    if (followedGame(campaign).empty()) {
        return false;
    }
    const std::span events{campaign.events()};
    const bool hadEnded = std::holds_alternative<BattleResult>(events.back());
    Campaign followed{events.first(events.size() - (hadEnded ? 1 : 0))};
    if ((result && followed.play(*result).has_value()) || followed == campaign) {
        return false;
    }
    campaign = std::move(followed);
    return true;
}

bool finishAs(Campaign& campaign, const BattleResult& otherGame)
{
    Campaign changed = campaign;
    if (campaign.step() != CampaignStep::Play || !changed.takeBack() ||
        !playAllOrNone(changed, CampaignEvents{GameBegun{otherGame.game}, otherGame})) {
        return false;
    }
    campaign = std::move(changed);
    return true;
}

} // namespace skylog

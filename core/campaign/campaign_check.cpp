// Which steps a campaign accepts.

#include "core/campaign/campaign.h"

namespace skylog {
namespace {

using CampaignVerdict = std::optional<CampaignFault>;

template <typename Item>
bool takeOut(std::vector<Item>& list, const Item& item)
{
    return std::erase(list, item) > 0;
}

CampaignVerdict takePile(Stock& stock, const Pile& pile)
{
    if (!takeOut(stock.cities, pile.city)) {
        return CampaignFault::CityUnavailable;
    }
    if (!takeOut(stock.characters, pile.character)) {
        return CampaignFault::CharacterUnavailable;
    }
    if (!takeOut(stock.scenarios, pile.scenario)) {
        return CampaignFault::ScenarioUnavailable;
    }
    return {};
}

CampaignVerdict requireStep(const Campaign& campaign, CampaignStep step)
{
    return campaign.step() == step ? CampaignVerdict{} : CampaignFault::WrongStep;
}

CampaignVerdict judge(const Campaign& campaign, const ChapterOpened& opened)
{
    if (opened.chapter != campaign.chapter() + 1) {
        return CampaignFault::WrongStep;
    }
    return requireStep(campaign, CampaignStep::OpenChapter);
}

CampaignVerdict judge(const Campaign& campaign, const PilesDrawn& drawn)
{
    CampaignVerdict fault = requireStep(campaign, CampaignStep::DrawPiles);
    Stock stock = campaign.stock();
    for (const Pile& pile : drawn.piles) {
        fault = fault ? fault : takePile(stock, pile);
    }
    return fault;
}

CampaignVerdict judge(const Campaign& campaign, const PileCarried& carried)
{
    Stock stock = campaign.stock();
    stock.scenarios.push_back(Ability::None);
    const CampaignVerdict fault = requireStep(campaign, CampaignStep::DrawPiles);
    return fault ? fault : takePile(stock, carried.pile);
}

CampaignVerdict judge(const Campaign& campaign, const CityPicked& picked)
{
    std::vector<std::string> offered;
    if (campaign.step() == CampaignStep::PickFinalCity) {
        offered = campaign.savedCities();
    } else if (campaign.step() == CampaignStep::PickPile) {
        for (const Pile& pile : campaign.battles().back().drawn) {
            offered.push_back(pile.city);
        }
    } else {
        return CampaignFault::WrongStep;
    }
    return takeOut(offered, picked.city) ? CampaignVerdict{} : CampaignFault::CityUnavailable;
}

CampaignVerdict judge(const Campaign& campaign, const TeamChosen& team)
{
    if (const auto fault = requireStep(campaign, CampaignStep::ChooseTeam)) {
        return fault;
    }
    if (std::ssize(team.promoted) != campaign.promotedNeeded()) {
        return CampaignFault::WrongTeamSize;
    }
    std::vector<Ability> offered = campaign.promotable();
    for (const Ability character : team.promoted) {
        if (!takeOut(offered, character)) {
            return CampaignFault::CharacterUnavailable;
        }
    }
    return {};
}

CampaignVerdict judge(const Campaign& campaign, const GameBegun& begun)
{
    if (const auto fault = requireStep(campaign, CampaignStep::SetUp)) {
        return fault;
    }
    if (campaign.battles().back().pile.value_or(Pile{}).scenario == Ability::None) {
        return CampaignFault::ScenarioUnavailable;
    }
    if (begun.game.empty() || campaign.battleOf(begun.game) != nullptr) {
        return CampaignFault::WrongGame;
    }
    return {};
}

CampaignVerdict judge(const Campaign& campaign, const BattleResult& result)
{
    const CampaignStep step = campaign.step();
    const bool teamForgotten = step == CampaignStep::ChooseTeam && campaign.battles().back().isFromPaper();
    if (step != CampaignStep::SetUp && step != CampaignStep::Play && !teamForgotten) {
        return CampaignFault::WrongStep;
    }
    if (result.threat < 0 || result.threat > maxThreat) {
        return CampaignFault::BadThreat;
    }
    const std::string& underWay = campaign.battles().back().gameUnderWay;
    if (underWay.empty() ? campaign.battleOf(result.game) != nullptr : result.game != underWay) {
        return CampaignFault::WrongGame;
    }
    return {};
}

} // namespace

std::optional<CampaignFault> Campaign::check(const CampaignEvent& event) const
{
    return std::visit([this](const auto& step) { return judge(*this, step); }, event);
}

} // namespace skylog

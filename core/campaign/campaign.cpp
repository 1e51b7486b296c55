#include "core/campaign/campaign.h"

#include "core/rules/events/event.h"

#include <algorithm>

namespace skylog {
namespace {

Stock stockOfChapter(int chapter)
{
    Stock stock;
    if (chapter < 1 || chapter >= finalChapter) {
        return stock;
    }
    for (const City& city : builtInCatalogue().cities) {
        if (city.chapter == chapter) {
            stock.cities.push_back(city.id);
        }
    }
    for (const AbilityInfo& info : allAbilities()) {
        if (info.chapter == chapter && info.kind == AbilityKind::Scenario) {
            stock.scenarios.push_back(info.ability);
        } else if (info.chapter == chapter && info.kind == AbilityKind::Character) {
            stock.characters.push_back(info.ability);
        }
    }
    return stock;
}

std::vector<std::string> citiesWithFate(const std::vector<Battle>& battles, CityFate fate)
{
    std::vector<std::string> cities;
    for (const Battle& battle : battles) {
        if (battle.pile && battle.fate() != CityFate::Undecided) {
            std::erase(cities, battle.pile->city); // The final battle has the last word.
            if (battle.fate() == fate) {
                cities.push_back(battle.pile->city);
            }
        }
    }
    return cities;
}

} // namespace

CityFate Battle::fate() const
{
    if (!results.empty() && results.back().won) {
        return CityFate::Saved;
    }
    return results.size() >= (isFinal() ? 1U : 2U) ? CityFate::Destroyed : CityFate::Undecided;
}

std::vector<TeamMember> Battle::team() const
{
    std::vector<TeamMember> members;
    if (pile && pile->character != Ability::None) {
        members.push_back({pile->character, false});
    }
    for (const Ability character : promoted) {
        members.push_back({character, true});
    }
    return members;
}

Campaign::Campaign(std::span<const CampaignEvent> events)
{
    for (const CampaignEvent& event : events) {
        if (play(event)) {
            break;
        }
    }
}

const Battle* Campaign::currentBattle() const
{
    return !battles_.empty() && battles_.back().fate() == CityFate::Undecided ? &battles_.back() : nullptr;
}

CampaignStep Campaign::step() const
{
    if (const Battle* battle = currentBattle()) {
        if (!battle->pile) {
            return CampaignStep::PickPile;
        }
        if (std::ssize(battle->promoted) < promotedNeeded()) {
            return CampaignStep::ChooseTeam;
        }
        return battle->gameUnderWay.empty() ? CampaignStep::SetUp : CampaignStep::Play;
    }
    if (chapter_ < finalChapter) {
        const bool chapterDone = chapter_ == 0 || battlesInChapter() == battlesPerChapter;
        return chapterDone ? CampaignStep::OpenChapter : CampaignStep::DrawPiles;
    }
    if (battles_.back().isFinal() && battles_.back().fate() == CityFate::Saved) {
        return CampaignStep::Won;
    }
    return savedCities().empty() ? CampaignStep::Lost : CampaignStep::PickFinalCity;
}

int Campaign::score() const
{
    int sum = 0;
    for (const Battle& battle : battles_) {
        for (const BattleResult& result : battle.results) {
            sum += result.score();
        }
    }
    return sum;
}

Spoilers Campaign::spoilers() const
{
    Spoilers opened;
    opened.openChapter(chapter_);
    for (const Battle& battle : battles_) {
        opened.reveal(battle.pile ? battle.pile->scenario : Ability::None);
    }
    return opened;
}

Stock Campaign::stock() const
{
    Stock left = stockOfChapter(chapter_);
    for (const Battle& battle : battles_) {
        std::vector<Pile> used = battle.drawn;
        if (battle.pile) {
            used.push_back(*battle.pile);
        }
        for (const Pile& pile : used) {
            std::erase(left.cities, pile.city);
            std::erase(left.scenarios, pile.scenario);
            std::erase(left.characters, pile.character);
        }
    }
    return left;
}

std::vector<std::string> Campaign::savedCities() const
{
    return citiesWithFate(battles_, CityFate::Saved);
}

std::vector<std::string> Campaign::destroyedCities() const
{
    return citiesWithFate(battles_, CityFate::Destroyed);
}

std::vector<Ability> Campaign::characters() const
{
    std::vector<Ability> joined;
    for (const Battle& battle : battles_) {
        if (battle.pile && !battle.isFinal()) {
            joined.push_back(battle.pile->character);
        }
    }
    return joined;
}

std::vector<Ability> Campaign::promotable() const
{
    std::vector<Ability> free;
    for (const Battle& battle : battles_) {
        if (battle.chapter < chapter_ && battle.pile) {
            free.push_back(battle.pile->character);
        } else if (!battle.isFinal() && &battle != currentBattle()) {
            for (const Ability served : battle.promoted) {
                std::erase(free, served);
            }
        }
    }
    return free;
}

int Campaign::promotedNeeded() const
{
    return std::max(0, chapter_ - 1);
}

const Battle* Campaign::battleOf(std::string_view game) const
{
    const auto holdsGame = [game](const Battle& battle) {
        return battle.gameUnderWay == game ||
               std::ranges::find(battle.results, game, &BattleResult::game) != battle.results.end();
    };
    const auto found = std::ranges::find_if(battles_, holdsGame);
    return game.empty() || found == battles_.end() ? nullptr : &*found;
}

std::optional<CampaignFault> Campaign::play(const CampaignEvent& event)
{
    if (const auto fault = check(event)) {
        return fault;
    }
    std::visit(
        Overloaded{
            [this](const ChapterOpened& opened) { chapter_ = opened.chapter; },
            [this](const PilesDrawn& drawn) { beginBattle().drawn = {drawn.piles[0], drawn.piles[1]}; },
            [this](const CityPicked& picked) { pickCity(picked.city); },
            [this](const PileCarried& carried) { beginBattle().pile = carried.pile; },
            [this](const TeamChosen& team) { battles_.back().promoted = team.promoted; },
            [this](const GameBegun& begun) { battles_.back().gameUnderWay = begun.game; },
            [this](const BattleResult& result) {
                battles_.back().results.push_back(result);
                battles_.back().gameUnderWay.clear();
            },
        },
        event);
    events_.push_back(event);
    return {};
}

bool Campaign::takeBack()
{
    if (events_.empty()) {
        return false;
    }
    std::span kept = std::span{events_}.first(events_.size() - 1);
    if (!kept.empty() && std::holds_alternative<GameBegun>(kept.back())) {
        kept = kept.first(kept.size() - 1);
    }
    *this = Campaign{kept};
    return true;
}

Battle& Campaign::beginBattle()
{
    battles_.push_back({.chapter = chapter_, .number = battlesInChapter() + 1, .firstEvent = events_.size()});
    return battles_.back();
}

void Campaign::pickCity(const std::string& city)
{
    if (chapter_ == finalChapter) {
        beginBattle().pile = Pile{city, Ability::FinalBattle, Ability::None};
    } else {
        Battle& battle = battles_.back();
        battle.pile = *std::ranges::find(battle.drawn, city, &Pile::city);
    }
}

int Campaign::battlesInChapter() const
{
    return static_cast<int>(std::ranges::count(battles_, chapter_, &Battle::chapter));
}

} // namespace skylog

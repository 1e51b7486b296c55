#include "core/coach/battles.h"

#include "core/campaign/battle_setup.h"

#include <algorithm>
#include <string_view>
#include <vector>

namespace skylog {
namespace {

std::vector<Ability> abilitiesOfChapters(AbilityKind kind, int first, int last)
{
    std::vector<Ability> found;
    for (const AbilityInfo& info : allAbilities()) {
        if (info.kind == kind && info.chapter >= first && info.chapter <= last) {
            found.push_back(info.ability);
        }
    }
    return found;
}

std::string drawCity(int firstChapter, int lastChapter, Random& random)
{
    std::vector<std::string_view> ids;
    for (const City& city : builtInCatalogue().cities) {
        if (city.chapter >= firstChapter && city.chapter <= lastChapter) {
            ids.push_back(city.id);
        }
    }
    return std::string{random.pick(ids)};
}

} // namespace

Random randomForGame(std::uint64_t seed, std::size_t index)
{
    return Random{Random{Random{seed}.next() + index}.next()};
}

Setup drawBaseGame(int threat, Random& random)
{
    Setup setup = builtInCatalogue().setupFor(drawCity(0, 0, random)).value_or(Setup{});
    drawThreat(setup, threat, builtInCatalogue(), random);
    return setup;
}

Setup drawCampaignBattle(int threat, Random& random)
{
    Battle battle;
    const int chapter = 1 + (random.between(0, (finalChapter - 1) * battlesPerChapter) / battlesPerChapter);
    battle.chapter = chapter;
    Pile pile;
    pile.city = battle.isFinal() ? drawCity(1, chapter - 1, random) : drawCity(chapter, chapter, random);
    pile.scenario = random.pick(abilitiesOfChapters(AbilityKind::Scenario, chapter, chapter));
    if (!battle.isFinal()) {
        pile.character = random.pick(abilitiesOfChapters(AbilityKind::Character, chapter, chapter));
    }
    battle.pile = pile;
    battle.promoted = abilitiesOfChapters(AbilityKind::Character, 1, chapter - 1);
    random.shuffle(battle.promoted);
    battle.promoted.resize(static_cast<std::size_t>(chapter - 1));

    Setup setup = setupOf(battle, builtInCatalogue()).value_or(Setup{});
    drawThreat(setup, threat, builtInCatalogue(), random);
    drawDeal(setup, random);
    return setup;
}

std::vector<Setup> everySkyOf(const Setup& setup, int threat)
{
    std::vector<Setup> skies;
    for (unsigned turned = 0; turned < 1U << setup.sky.size(); ++turned) {
        Setup variant = setup;
        bool possible = true;
        for (const int index : RowSet::fromBits(turned)) {
            SkyTile& tile = variant.sky[static_cast<std::size_t>(index)];
            const SkyTile* other = builtInCatalogue().otherSide(tile);
            possible = possible && other != nullptr;
            tile = other != nullptr ? *other : tile;
        }
        if (possible && variant.threat() == threat) {
            skies.push_back(std::move(variant));
        }
    }
    return skies.empty() ? std::vector{setup} : skies;
}

std::optional<Family> familyOf(const Setup& setup)
{
    if (!setup.house.empty() || !customTilesOf(setup).empty()) {
        return std::nullopt;
    }
    if (setup.scenario == Ability::None) {
        const bool plainSky =
            std::ranges::all_of(setup.sky, [](const SkyTile& tile) { return tile.chapter == 0; });
        return plainSky && setup.city.chapter == 0 && setup.team.empty() ? Family::BaseGame : Family::Custom;
    }
    const int chapter = infoOf(setup.scenario).chapter;
    const bool cityFits = chapter == finalChapter ? setup.city.chapter > 0 : setup.city.chapter == chapter;
    return cityFits && std::ssize(setup.team) == std::min(chapter, maxTeamSize) ? Family::Campaign
                                                                                : Family::Custom;
}

} // namespace skylog

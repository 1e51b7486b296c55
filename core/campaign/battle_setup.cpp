#include "core/campaign/battle_setup.h"

#include <array>
#include <string_view>

namespace skylog {

PilesDrawn drawPiles(const Campaign& campaign, Random& random)
{
    Stock stock = campaign.stock();
    random.shuffle(stock.cities);
    random.shuffle(stock.scenarios);
    random.shuffle(stock.characters);
    const auto pile = [&stock](std::size_t index) {
        return Pile{stock.cities[index], stock.scenarios[index], stock.characters[index]};
    };
    return {{pile(0), pile(1)}};
}

std::optional<Setup> setupOf(const Battle& battle, const Catalogue& catalogue)
{
    using SkyIds = std::array<std::string_view, 4>;
    static constexpr std::array<SkyIds, finalChapter> skyOfChapter{{
        {"1a", "2a", "3a", "4a"},
        {"1a", "2a", "3a", "8a"},
        {"5a", "6a", "3a", "4a"},
        {"5a", "6a", "7a", "4a"},
    }};
    if (!battle.pile) {
        return {};
    }
    std::optional<Setup> setup = catalogue.setupFor(battle.pile->city);
    if (!setup) {
        return {};
    }
    setup->sky.clear();
    for (const std::string_view id : skyOfChapter.at(static_cast<std::size_t>(battle.chapter - 1))) {
        const SkyTile* tile = catalogue.skyTile(id);
        if (tile == nullptr) {
            return {};
        }
        setup->sky.push_back(*tile);
    }
    setup->damaged = battle.isDamagedIn(battle.results.size());
    setup->team = battle.team();
    catalogue.setScenario(*setup, battle.pile->scenario);
    return setup;
}

} // namespace skylog

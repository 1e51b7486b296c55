#include "core/content/catalogue.h"

#include "core/content/pack.h"
#include "core/content/text_file.h"
#include "embedded/boardsJson.h"

#include <algorithm>
#include <stdexcept>

namespace skylog {
namespace {

constexpr std::string_view satelliteTile = "satellite";

template <typename Items>
auto* findById(Items& items, std::string_view id)
{
    const std::string wanted = lowerCase(id);
    const auto found = std::ranges::find_if(items, [&wanted](const auto& item) {
        return item.id.size() == wanted.size() && lowerCase(item.id) == wanted;
    });
    return found == items.end() ? nullptr : &*found;
}

template <typename Item>
void overlayItems(std::vector<Item>& items, const std::vector<Item>& added)
{
    for (const Item& item : added) {
        if (Item* old = findById(items, item.id)) {
            *old = item;
        } else {
            items.push_back(item);
        }
    }
}

template <typename Item>
void keepIfCustom(std::vector<Item>& custom, const Item& item, const std::vector<Item>& builtIn)
{
    if (std::ranges::find(builtIn, item) == builtIn.end()) {
        custom.push_back(item);
    }
}

Catalogue readBuiltIn()
{
    auto read = readPack(embedded::boardsJson(), {});
    if (const auto* error = std::get_if<PackError>(&read)) {
        throw std::logic_error("The built-in boards are faulty at " + error->place);
    }
    return std::get<Catalogue>(std::move(read));
}

} // namespace

const SkyTile* Catalogue::skyTile(std::string_view id) const
{
    return findById(sky, id);
}

const BaseTile* Catalogue::top(std::string_view id) const
{
    return findById(tops, id);
}

const BaseTile* Catalogue::bottom(std::string_view id) const
{
    return findById(bottoms, id);
}

const City* Catalogue::city(std::string_view id) const
{
    return findById(cities, id);
}

void Catalogue::overlay(const Catalogue& pack)
{
    overlayItems(sky, pack.sky);
    overlayItems(tops, pack.tops);
    overlayItems(bottoms, pack.bottoms);
    overlayItems(cities, pack.cities);
}

std::optional<Setup> Catalogue::setupFor(std::string_view cityId) const
{
    const City* found = city(cityId);
    if (found == nullptr || top(found->top) == nullptr || bottom(found->bottom) == nullptr) {
        return std::nullopt;
    }
    Setup setup{.city = *found, .top = *top(found->top), .bottom = *bottom(found->bottom)};
    for (const std::string_view id : {"1a", "2a", "3a", "4a"}) {
        const SkyTile* tile = skyTile(id);
        if (tile == nullptr) {
            return std::nullopt;
        }
        setup.sky.push_back(*tile);
    }
    return setup;
}

const SkyTile* Catalogue::otherSide(const SkyTile& tile) const
{
    if (!tile.id.ends_with('a') && !tile.id.ends_with('b')) {
        return nullptr;
    }
    const SkyTile* other = skyTile(tile.id.substr(0, tile.id.size() - 1) + (tile.isHarderSide() ? 'a' : 'b'));
    return other != nullptr && other->slot == tile.slot ? other : nullptr;
}

void Catalogue::setScenario(Setup& setup, Ability scenario) const
{
    const bool hasTopTile = !setup.sky.empty() && setup.sky.front().slot == 0;
    if (scenario == Ability::FinalBattle) {
        if (const SkyTile* tile = skyTile(satelliteTile); tile != nullptr && tile->slot == 0 && !hasTopTile) {
            setup.sky.insert(setup.sky.begin(), *tile);
        }
    } else if (setup.scenario == Ability::FinalBattle && hasTopTile) {
        setup.sky.erase(setup.sky.begin());
    }
    setup.scenario = scenario;
    setup.deal.clear();
}

const Catalogue& builtInCatalogue(int /*revision*/)
{
    // There is one revision so far. The next one lays a pack of its corrections over this.
    static const Catalogue catalogue = readBuiltIn();
    return catalogue;
}

Catalogue customTilesOf(const Setup& setup)
{
    const Catalogue& builtIn = builtInCatalogue(setup.revision);
    Catalogue custom;
    for (const SkyTile& tile : setup.sky) {
        keepIfCustom(custom.sky, tile, builtIn.sky);
    }
    keepIfCustom(custom.tops, setup.top, builtIn.tops);
    keepIfCustom(custom.bottoms, setup.bottom, builtIn.bottoms);
    keepIfCustom(custom.cities, setup.city, builtIn.cities);
    return custom;
}

} // namespace skylog

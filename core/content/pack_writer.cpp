#include "core/content/pack.h"
#include "core/content/tile_text.h"

#include <nlohmann/json.hpp>

namespace skylog {
namespace {

using PackJson = nlohmann::ordered_json;

PackJson jsonOf(const SkyTile& tile)
{
    PackJson rows = PackJson::array();
    for (const SkyRow& row : tile.rows) {
        std::string cells;
        for (const SkyMark mark : row.marks) {
            cells += (cells.empty() ? "" : " ") + spell(mark);
        }
        const PackJson action =
            row.action.kind == ActionKind::None ? PackJson() : PackJson(spell(row.action));
        rows.push_back({{"research", row.researchCost}, {"cells", cells}, {"action", action}});
    }
    return {{"slot", tile.slot},
            {"stars", tile.stars},
            {"chapter", tile.chapter},
            {"sources", tile.sources},
            {"rows", rows}};
}

PackJson jsonOf(const BaseTile& tile, const char* energyKey)
{
    PackJson rows = PackJson::array();
    for (const auto& row : tile.rows) {
        PackJson cells = PackJson::array();
        for (const BaseMark& mark : row) {
            cells.push_back(spell(mark));
        }
        rows.push_back(cells);
    }
    return {{"chapter", tile.chapter},
            {"sources", tile.sources},
            {energyKey, tile.energy},
            {"damage_spaces", tile.damageSpaces},
            {"rows", rows}};
}

PackJson jsonOf(const City& city)
{
    const auto cost = [](std::optional<int> value) { return value ? PackJson(*value) : PackJson(); };
    return {{"en", city.nameEn},
            {"pl", city.namePl},
            {"chapter", city.chapter},
            {"research", cost(city.research)},
            {"research_damaged", cost(city.researchDamaged)},
            {"top", city.top},
            {"bottom", city.bottom},
            {"ability", city.ability == Ability::None ? "none" : infoOf(city.ability).id}};
}

} // namespace

std::string writePack(const Catalogue& pack, PackLayout layout)
{
    PackJson root{{"skylog_pack", packVersion}};
    for (const SkyTile& tile : pack.sky) {
        root["sky"][tile.id] = jsonOf(tile);
    }
    for (const BaseTile& tile : pack.tops) {
        root["base_top"][tile.id] = jsonOf(tile, "start_energy");
    }
    for (const BaseTile& tile : pack.bottoms) {
        root["base_bottom"][tile.id] = jsonOf(tile, "max_energy");
    }
    for (const City& city : pack.cities) {
        root["cities"][city.id] = jsonOf(city);
    }
    const bool oneLine = layout == PackLayout::OneLine;
    return root.dump(oneLine ? -1 : 1, ' ', oneLine, PackJson::error_handler_t::replace) +
           (oneLine ? "" : "\n");
}

} // namespace skylog

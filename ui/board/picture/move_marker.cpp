#include "ui/board/picture/move_marker.h"

namespace skylog {
namespace {

Spot spotOfTarget(const Target& target)
{
    return std::visit(Overloaded{[](Space space) -> Spot { return space; },
                                 [](Cell cell) -> Spot { return cell; },
                                 [](ShipColour) -> Spot { return Fixture::Mothership; },
                                 [](const auto&) -> Spot { return {}; }},
                      target);
}

Spots spotsOfMove(const State& state, const Event& move)
{
    return std::visit(
        Overloaded{
            [](const Use& use) -> Spots { return {use.robot.value_or(use.room)}; },
            [&state](const Dig&) -> Spots { return {state.digDie.value_or(state.excavator)}; },
            [](const Skip& skip) -> Spots { return {skip.space}; },
            [](const Scrap& scrap) -> Spots { return {scrap.space}; },
            [](const End&) -> Spots { return {Fixture::Mothership}; },
            [&state](const Spawn& spawn) {
                Spots spots;
                for (const Column column : spawn.columns()) {
                    spots.emplace_back(Cell{column, state.mothership});
                }
                return spots;
            },
            [](const Act& act) -> Spots {
                return {spotOfTarget(std::holds_alternative<std::monostate>(act.to) ? act.target : act.to)};
            },
            [](const auto&) { return Spots{}; },
        },
        move);
}

} // namespace

std::vector<SuggestionMarker> markersOf(int number, const State& state, const Event& move)
{
    if (const auto* place = std::get_if<Place>(&move)) {
        return {{number, place->space, place->die}};
    }
    std::vector<SuggestionMarker> markers;
    for (const Spot& spot : spotsOfMove(state, move)) {
        if (!std::holds_alternative<std::monostate>(spot)) {
            markers.push_back({number, spot});
        }
    }
    return markers;
}

} // namespace skylog

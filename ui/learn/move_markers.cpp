#include "ui/learn/move_markers.h"

namespace skylog {

std::vector<SuggestionMarker> markersFor(const Event& event, const State& state)
{
    if (const auto* place = std::get_if<Place>(&event)) {
        return {{1, place->space, place->die}};
    }
    if (const auto* use = std::get_if<Use>(&event)) {
        return {{1, use->room}};
    }
    if (std::holds_alternative<Dig>(event) && state.digDie) {
        return {{1, *state.digDie}};
    }
    return {};
}

} // namespace skylog

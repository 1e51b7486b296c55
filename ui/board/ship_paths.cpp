#include "ui/board/ship_paths.h"

#include <algorithm>

namespace skylog {

std::vector<ShipPath> shipPathsOf(const Effects& effects)
{
    std::vector<ShipPath> paths;
    for (const Effect& effect : effects) {
        const auto* move = effect.as<ShipMoved>();
        if (move == nullptr) {
            continue;
        }
        // Ships descend together, so a descent from where another ship has just arrived is a new path.
        const bool goesOn = move->motion == Motion::Arrow || move->motion == Motion::Teleport;
        const auto earlier = std::find_if(paths.rbegin(), paths.rend(), [&](const ShipPath& path) {
            return path.cells.back() == move->from;
        });
        if (goesOn && earlier != paths.rend()) {
            earlier->cells.push_back(move->to);
        } else {
            paths.push_back({move->colour, {move->from, move->to}, move->motion == Motion::Ride});
        }
    }
    return paths;
}

} // namespace skylog

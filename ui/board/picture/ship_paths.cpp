#include "ui/board/picture/ship_paths.h"

namespace skylog {

ShipPath* pathEndingAt(std::vector<ShipPath>& paths, Cell cell)
{
    ShipPath* latest = nullptr;
    for (ShipPath& path : paths) {
        latest = path.cells.back() == cell ? &path : latest;
    }
    return latest;
}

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
        ShipPath* earlier = goesOn ? pathEndingAt(paths, move->from) : nullptr;
        if (earlier != nullptr) {
            earlier->cells.push_back(move->to);
        } else {
            paths.push_back({move->colour, {move->from, move->to}, move->motion == Motion::Ride});
        }
    }
    return paths;
}

} // namespace skylog

#pragma once

#include "core/rules/events/effect.h"

#include <vector>

namespace skylog {

/// One ship's way: a descent or a push, and any arrow or teleport that followed.
struct ShipPath {
    ShipColour colour = ShipColour::Purple;
    std::vector<Cell> cells; ///< Two at least.
    bool rides = false;      ///< With the mothership, which needs no line of its own.
};

std::vector<ShipPath> shipPathsOf(const Effects& effects);
/// The latest path that ends on a cell; null if none does.
ShipPath* pathEndingAt(std::vector<ShipPath>& paths, Cell cell);

} // namespace skylog

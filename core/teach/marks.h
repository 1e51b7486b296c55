#pragma once

#include "core/rules/position/geometry.h"

#include <vector>

namespace skylog::teach {

/// Places on the board that a text speaks of.
struct Marks {
    SpaceSet spaces;
    std::vector<Cell> cells;
    std::vector<int> actionRows;
    std::vector<int> researchSpaces; ///< By how far the marker would have advanced.
};

} // namespace skylog::teach

#pragma once

#include "core/teach/puzzle.h"

#include <cstdint>
#include <vector>

namespace skylog::teach {

/// Something that a solution could not have done without.
struct PuzzleIdea {
    /// From the most telling.
    enum class Kind : std::uint8_t {
        ArrowOrder,      ///< The die sent a ship along an arrow, and the same dice in another order fail.
        EnergyFirst,     ///< Without this room, the rest cannot be paid for.
        ResearchInOrder, ///< Swapped with a later research room, it fails.
        Robot,
        Gun, ///< On any other space of its column, the die fails.
        HitTaken,
        EnoughResearch, ///< For a win with nothing more to it.
        DieForColumn,   ///< Likewise for a survival.
    };

    Kind kind = Kind::DieForColumn;
    Space space{};

    bool operator==(const PuzzleIdea&) const = default;
};

/// One or two, found by changing `line`, which solves the puzzle, and seeing it fail.
std::vector<PuzzleIdea> ideasOf(const Puzzle& puzzle, const Events& line);

} // namespace skylog::teach

#pragma once

#include "core/teach/puzzle.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace skylog::teach {

/// The position at the end of `record` as a puzzle. Empty if it is unsolvable without luck, or too plain.
std::optional<Puzzle> puzzleAt(const Record& record, Aim aim);

struct MiningPlan {
    std::uint64_t seed = 1;
    int perKind = 12; ///< Puzzles wanted of each aim in each grade.
    int maxGames = 5000;
    bool easyOnly = false;
};

/// Told after each game.
using MiningProgress = std::function<void(int games, int puzzles)>;

/// Lets the coach play base games, and takes at most one puzzle of each aim from each. They come sorted from
/// the easiest.
std::vector<Puzzle> minePuzzles(const MiningPlan& plan, const MiningProgress& progress = {});

} // namespace skylog::teach

#pragma once

#include "core/coach/evaluation/facts.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace skylog {

using Inputs = std::vector<std::uint16_t>;

/// How many inputs the network has.
std::size_t inputCount();
/// Weights of release 1 have only so many. The later inputs then weigh nothing.
std::size_t firstReleaseInputCount();

/// Translates facts into the network's inputs. A fact names a place; its inputs say what that place does in
/// this set-up, and which printed tile it lies on. So one network serves every set-up, own tiles included.
class InputMap {
public:
    /// `rules` must outlive it.
    explicit InputMap(const Rules& rules);

    void append(std::uint16_t fact, Inputs& inputs) const;

    /// The built-in tiles of a set-up, numbered from 1; 0 is a tile that the network has never seen.
    struct TileNumbers {
        int city = 0;
        int top = 0;
        int bottom = 0;
        std::vector<int> sky;
        std::vector<int> skyRows; ///< For each row of the sky, a number for that row of that tile.
    };

private:
    const Rules* rules_;
    TileNumbers tiles_;
};

} // namespace skylog

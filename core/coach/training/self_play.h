#pragma once

#include "core/coach/evaluation/network.h"
#include "core/coach/training/example.h"
#include "core/record/chance.h"

#include <vector>

namespace skylog {

struct PracticeGame {
    bool won = false;
    std::vector<Example> examples;
};

struct Rewards {
    double lambda = 0;      ///< The share of what happens later that a position answers for.
    double consolation = 0; ///< What a loss is worth when the win was within reach.
};

/// Plays from `start` with a narrow search and a little exploring. The examples' targets are the search's own
/// values, corrected by how the game went on: TD(lambda), with one step for each roll.
PracticeGame practise(const Rules& rules, const State& start, const Network& network, Rewards rewards,
                      Random& random);

} // namespace skylog

#pragma once

#include "core/coach/coach.h"
#include "core/coach/search/beam_search.h"

namespace skylog {

/// How hard the coach thinks.
struct SearchBudget {
    Beam lines;          ///< Finds the candidate lines.
    Beam replies;        ///< Answers each imagined roll.
    int rollBatches = 0; ///< At most so many batches of six rolls are imagined for a line.
    float contest = 0;   ///< Log-odds by which a line may trail and still be looked into.
    float trust = 1;     ///< The network's own opinion of a line weighs as much as so many batches.
    bool calibrated = false;
};

/// The search of the player that trains the network, whose chances the network therefore gives.
inline constexpr Beam trainingBeam{.width = 3, .margin = 0.5F, .endings = 4};

constexpr SearchBudget budgetFor(Effort effort)
{
    if (effort == Effort::Quick) {
        return {.lines = {28, 1.0F, 2},
                .replies = {1, 0.25F, 1},
                .rollBatches = 2,
                .contest = 0.1F,
                .trust = 1.5F};
    }
    return {.lines = {56, 1.2F, 6},
            .replies = {2, 0.3F, 1},
            .rollBatches = 4,
            .contest = 0.25F,
            .trust = 1.2F,
            .calibrated = true};
}

} // namespace skylog

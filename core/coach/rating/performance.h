#pragma once

#include "core/coach/evaluation/network.h"
#include "core/coach/rating/rating.h"
#include "core/record/record.h"

#include <cstddef>
#include <set>

namespace skylog {

/// Rates the decisions of a record, as far as it replays, in a few milliseconds. The events whose indexes are
/// in `hinted` do not count. Nor does a game with house rules or own tiles, or a round whose rolls are not
/// known.
Performance performanceOf(const Record& record, const std::set<std::size_t>& hinted = {});

/// What a `RatingFormula` weighs.
struct DecisionMeasures {
    RatingFormula means{};
    int decisions = 0; ///< Moves of the dice phase with a choice.
};
DecisionMeasures measureDecisions(const Record& record, const std::set<std::size_t>& hinted,
                                  const Network& network);

} // namespace skylog

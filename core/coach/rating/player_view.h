#pragma once

#include "core/coach/coach.h"
#include "core/coach/evaluation/evaluator.h"
#include "core/coach/search/beam_search.h"

#include <vector>

namespace skylog {

/// Positions and moves as they are for a player of one rating, who must play the rest.
class PlayerView {
public:
    /// `rules` and `network` must outlive it.
    PlayerView(const Rules& rules, Rating rating, const Network& network);

    double glance(const State& state) { return evaluator_.evaluate(state); }
    /// `win` is the coach's own chance there.
    double chance(const State& state, double win);
    /// Gives the coach's moves their `yours`, and the lines that serve the player best, and sorts them.
    void rerank(const State& state, std::vector<RatedMove>& moves);

private:
    double logOddsAfter(const State& state, RatedMove& move);
    double towardsTheCoach(double logOdds, double win) const;

    Evaluator evaluator_;
    BeamSearch search_;
    double coachShare_; ///< Above the strongest simulated players, the chance nears the coach's own.
};

} // namespace skylog

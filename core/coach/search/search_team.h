#pragma once

#include "core/coach/evaluation/evaluator.h"
#include "core/coach/parallel.h"
#include "core/coach/search/beam_search.h"

#include <deque>

namespace skylog {

/// A search for each thread. A search's result depends only on its position, so it does not matter which
/// thread takes which job.
class SearchTeam {
public:
    /// `rules` and `network` must outlive it.
    SearchTeam(const Rules& rules, const Network& network, int threads)
    {
        for (int thread = 0; thread < threads; ++thread) {
            searches_.emplace_back(evaluators_.emplace_back(rules, network));
        }
    }

    BeamSearch& leader() { return searches_.front(); }

    float glance(const State& state) { return evaluators_.front().evaluate(state); }

    /// Calls `job(search, index)` for each index below `count`, and waits for all.
    template <typename Job>
    void share(std::size_t count, const Job& job)
    {
        Tickets jobs{count};
        std::atomic<std::size_t> seats = 0;
        onThreads(static_cast<int>(std::min(count, searches_.size())), [&] {
            BeamSearch& search = searches_[seats++];
            for (std::size_t index = 0; jobs.take(index);) {
                job(search, index);
            }
        });
    }

    std::uint64_t evaluations() const
    {
        std::uint64_t sum = 0;
        for (const Evaluator& evaluator : evaluators_) {
            sum += evaluator.evaluations();
        }
        return sum;
    }

private:
    std::deque<Evaluator> evaluators_; ///< The searches point into it, so its items must stay put.
    std::vector<BeamSearch> searches_;
};

} // namespace skylog

#pragma once

#include "core/coach/training/learner.h"

#include <vector>

namespace skylog {

/// The latest examples, from which batches are drawn at random so that no game dominates a step.
class Study {
public:
    Study(const Network& start, std::size_t timesEachIsSeen)
        : learner_(start), timesEachIsSeen_(timesEachIsSeen)
    {
    }

    void add(std::vector<Example> examples, float rate, Random& random);
    /// A running average of the weights. A search takes any jitter for promise, and would teach the network
    /// to expect it.
    Network network(int games);
    double recentError() const { return error_; }

private:
    NetworkLearner learner_;
    std::size_t timesEachIsSeen_;
    std::vector<Example> memory_;
    std::size_t oldest_ = 0;
    std::size_t owed_ = 0;
    double error_ = 0;
};

} // namespace skylog

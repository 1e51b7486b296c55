#pragma once

#include "core/coach/evaluation/network.h"
#include "core/coach/training/example.h"
#include "core/record/chance.h"

#include <memory>
#include <span>

namespace skylog {

/// The network in floating point, with gradient descent on its cross-entropy: Adam for the heads, and for the
/// sparse wide layer a step scaled by each row's recent gradients.
class NetworkLearner {
public:
    explicit NetworkLearner(const Network& start);
    NetworkLearner(const NetworkLearner&) = delete;
    NetworkLearner(NetworkLearner&&) = delete;
    NetworkLearner& operator=(const NetworkLearner&) = delete;
    NetworkLearner& operator=(NetworkLearner&&) = delete;
    ~NetworkLearner();

    /// Takes one step, and returns the batch's mean squared error before it.
    double learn(std::span<const Example* const> batch, float rate);
    /// Moves the running average of the weights by a share towards the latest ones, and gives that average.
    Network average(float share);

    struct Weights;

private:
    std::unique_ptr<Weights> weights_;
};

/// Small random weights, which know nothing.
Network untrainedNetwork(Random& random);

} // namespace skylog

#pragma once

#include "core/coach/evaluation/network.h"

#include <cstdint>
#include <functional>

namespace skylog {

struct TrainingPlan {
    int games = 0; ///< In all, counting those that the starting network has played. It sets the schedule.
    int checkpointEvery = 20'000;
    int threads = 1; ///< With one, the same seed gives the same weights.
    std::uint64_t seed = 1;
};

/// How the games since the last checkpoint went. Only those with no head start or handicap are counted.
struct TrainingReport {
    struct Tally {
        int games = 0;
        int won = 0;
    };
    std::array<Tally, familyCount> families{};
    double meanSquaredError = 0;
};

/// Returning false stops the training.
using Checkpoint = std::function<bool(const Network&, const TrainingReport&)>;

/// Goes on from `start` by self-play. The result is not calibrated.
Network train(const Network& start, const TrainingPlan& plan, const Checkpoint& checkpoint);

} // namespace skylog

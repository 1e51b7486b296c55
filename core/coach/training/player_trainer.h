#pragma once

#include "core/coach/training/population.h"
#include "core/coach/training/trainer.h"

namespace skylog {

/// Where the players' network starts: the coach's, with a handicap that shrinks with strength.
Network playerNetworkFrom(Network coach);

/// Watches the population play, on one thread, and learns each position's chance for each strength. The
/// result has no rating formula yet.
Network trainOnPlayers(const Network& start, Population& population, const TrainingPlan& plan,
                       const Checkpoint& checkpoint);

} // namespace skylog

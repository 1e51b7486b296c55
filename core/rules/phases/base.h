#pragma once

#include "core/rules/phases/turn.h"

namespace skylog {

// How dice and the excavator move in the base, whoever moves them.

/// Takes the die off a space, forgetting that it was the dig die.
Die liftDie(State& state, Space space);
void removeWorker(Turn& turn, Space space, bool used, Cause cause);
void removeRobot(Turn& turn, Space space, RobotFate fate, Cause cause);
void buildRobot(Turn& turn, Space space, int value, bool ready, Cause cause);
void transferDie(Turn& turn, Space from, Space to, Cause cause);
/// Robots that are left on spaces that are no longer excavated are removed (R14).
void moveExcavator(Turn& turn, Space to, Cause cause);

bool hasFreeRobotDie(const Rules& rules, const State& state);
/// The empty excavated spaces where a robot may stand.
SpaceSet robotSites(const Rules& rules, const State& state);
/// The placed workers that abilities may raise or transfer.
SpaceSet freeWorkers(const Rules& rules, const State& state);
/// The spaces of the column that the active token names, if one is turned up.
SpaceSet activeTokenColumn(const State& state);

} // namespace skylog

#pragma once

#include "core/rules/phases/turn.h"

namespace skylog {

/// One ship first, then two and two, on five tied columns.
inline constexpr std::size_t maxSpawnOutcomes = 30;
using SpawnOutcomes = FixedList<Spawn, maxSpawnOutcomes>;

/// Every position that R17 can lead to; there is always one, even if no ship spawns.
SpawnOutcomes spawnOutcomes(const Rules& rules, const State& state);
/// Whether an ability could still act, so that even a forced spawn waits for the player. `outcome` is any
/// of `spawnOutcomes`.
bool spawnIsDelayed(const Rules& rules, const State& state, const Spawn& outcome);

Verdict judge(const Rules& rules, const State& state, const Spawn& spawn);
/// Puts the ships of a legal outcome on their drop points.
void spawnShips(Turn& turn, Spawn spawn);

} // namespace skylog

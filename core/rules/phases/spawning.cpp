#include "core/rules/phases/spawning.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace skylog {
namespace {

int dueToSpawn(const State& state, ShipColour colour)
{
    return std::max(0, state.waiting(colour) - (state.thisRound.heldBack == colour ? 1 : 0));
}

/// The colour that the orange ship spawns among. Where it has no rule of its own, which column gets it cannot
/// matter, so it makes no tie: it takes the leftmost column of that colour unless the player says otherwise.
ShipColour orangeWave(const Traits& traits)
{
    return traits.orangeSpawnsFirst ? ShipColour::Orange : traits.countsAs(ShipColour::Orange);
}

Spawn blendOrange(const Traits& traits, Spawn spawn)
{
    const ColumnSet orange = std::exchange(spawn.orange, {});
    spawn.of(orangeWave(traits)) |= orange;
    return spawn;
}

Spawn singleOutOrange(const Traits& traits, const State& state, Spawn spawn)
{
    ColumnSet& wave = spawn.of(orangeWave(traits));
    if (spawn.orange.empty() && dueToSpawn(state, ShipColour::Orange) > 0 && !wave.empty()) {
        spawn.orange.add(wave.first());
        wave.remove(wave.first());
    }
    return spawn;
}

/// The free columns that must get one of the next `count` ships, and those that tie for the rest.
struct Ranking {
    ColumnSet certain;
    ColumnSet tied;
};

Ranking rankColumns(const State& state, ColumnSet free, int count)
{
    const auto highestShip = [&state](Column column) {
        const RowSet rows = state.ships.rows(column);
        return rows.empty() ? std::numeric_limits<int>::max() : rows.first();
    };
    Ranking ranking;
    while (ranking.certain.size() < count && !free.empty()) {
        int farthest = 0;
        ColumnSet best;
        for (const Column column : free) {
            if (highestShip(column) > farthest) {
                farthest = highestShip(column);
                best = {};
            }
            if (highestShip(column) == farthest) {
                best.add(column);
            }
        }
        if (ranking.certain.size() + best.size() > count) {
            ranking.tied = best;
            break;
        }
        ranking.certain |= best;
        free = free - best;
    }
    return ranking;
}

SpawnOutcomes addWave(const State& state, const SpawnOutcomes& before, ColumnSet free, ShipColour colour,
                      int count)
{
    SpawnOutcomes after;
    for (Spawn spawn : before) {
        const Ranking ranking = rankColumns(state, free - spawn.columns(), count);
        const int open = ranking.tied.empty() ? 0 : count - ranking.certain.size();
        for (unsigned bits = 0; bits <= ranking.tied.bits(); ++bits) {
            const auto picked = ColumnSet::fromBits(bits);
            if (ranking.tied.containsAll(picked) && picked.size() == open) {
                spawn.of(colour) = ranking.certain | picked;
                after.add(spawn);
            }
        }
    }
    return after;
}

bool meansOutcome(const Traits& traits, const Spawn& typed, const Spawn& outcome)
{
    const bool distinct =
        !typed.repeatsColumn &&
        typed.columns().size() == typed.purple.size() + typed.white.size() + typed.orange.size();
    return distinct && typed.orange.size() <= outcome.orange.size() &&
           blendOrange(traits, typed) == blendOrange(traits, outcome);
}

} // namespace

SpawnOutcomes spawnOutcomes(const Rules& rules, const State& state)
{
    ColumnSet free;
    for (const Column column : allColumns) {
        if (!state.ships.occupies({column, state.mothership})) {
            free.add(column);
        }
    }
    std::array<int, shipColours.size()> due{dueToSpawn(state, ShipColour::Purple),
                                            dueToSpawn(state, ShipColour::White)};
    due[indexOf(orangeWave(rules.traits()))] += dueToSpawn(state, ShipColour::Orange);

    SpawnOutcomes outcomes{Spawn{}};
    for (const ShipColour colour : {ShipColour::Orange, ShipColour::Purple, ShipColour::White}) {
        if (due[indexOf(colour)] > 0) {
            outcomes = addWave(state, outcomes, free, colour, due[indexOf(colour)]);
        }
    }
    for (Spawn& outcome : outcomes) {
        outcome = singleOutOrange(rules.traits(), state, outcome);
    }
    return outcomes;
}

bool spawnIsDelayed(const Rules& rules, const State& state, const Spawn& outcome)
{
    return std::ranges::any_of(rules.abilities(), [&](const ActiveAbility& ability) {
        return ability.hooks->delaysSpawn != nullptr && ability.hooks->delaysSpawn(rules, state, outcome);
    });
}

Verdict judge(const Rules& rules, const State& state, const Spawn& spawn)
{
    if (state.phase() != Phase::Spawn && !state.justSpawned) {
        return Refusal{Fault::WrongPhase, Rule::Spawning};
    }
    const SpawnOutcomes outcomes =
        state.justSpawned ? SpawnOutcomes{*state.justSpawned} : spawnOutcomes(rules, state);
    const bool legal = std::ranges::any_of(
        outcomes, [&](const Spawn& outcome) { return meansOutcome(rules.traits(), spawn, outcome); });
    return legal ? Verdict{} : Refusal{Fault::BadSpawn, Rule::Spawning};
}

void spawnShips(Turn& turn, Spawn spawn)
{
    State& state = turn.state;
    spawn = singleOutOrange(turn.traits, state, spawn);
    for (const ShipColour colour : {ShipColour::Orange, ShipColour::Purple, ShipColour::White}) {
        for (const Column column : spawn.of(colour)) {
            const Cell dropPoint{column, state.mothership};
            --state.waitingShips[indexOf(colour)];
            state.ships.put(dropPoint, colour);
            turn.report(ShipSpawned{colour, dropPoint}, Rule::Spawning);
        }
    }
}

} // namespace skylog

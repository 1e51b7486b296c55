#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/phases/sky.h"
#include "core/rules/phases/spawning.h"

namespace skylog::abilities {
namespace {

void foldKamikaze(Traits& traits, bool /*strong*/)
{
    foldOrangeLeader(traits);
    traits.orangeDamage = 2;
}

/// The ships whose place the orange one could take now.
ShipCells replaceableShips(const State& state)
{
    if (state.step != Step::Spawn || state.waiting(ShipColour::Orange) == 0 ||
        state.thisRound.heldBack == ShipColour::Orange) {
        return {};
    }
    ShipCells purple;
    for (const Cell cell : shipsInSky(state)) {
        if (state.ships.at(cell) == ShipColour::Purple) {
            purple.add(cell);
        }
    }
    return lowestOf(purple);
}

void replaceShip(Turn& turn, Cell cell)
{
    sendToMothership(turn, cell, Departure::Replaced, Ability::KamikazeShips);
    --turn.state.waitingShips[indexOf(ShipColour::Orange)];
    turn.state.ships.put(cell, ShipColour::Orange);
    turn.report(ShipSpawned{ShipColour::Orange, cell}, Ability::KamikazeShips);
}

void replaceOnlyCandidate(Turn& turn)
{
    if (const ShipCells candidates = replaceableShips(turn.state); candidates.size() == 1) {
        replaceShip(turn, candidates[0]);
    }
}

Question askKamikaze(const Rules& rules, const State& state)
{
    if (awaitsOrangeColumn(state)) {
        return Question::OrangeColumn;
    }
    const int candidates = replaceableShips(state).size();
    const bool asks =
        candidates > 1 || (candidates == 1 && spawnIsDelayed(rules, state, spawnOutcomes(rules, state)[0]));
    return asks ? Question::Replace : Question::None;
}

void offerReplacement(const Offering& offering)
{
    for (const Cell cell : replaceableShips(offering.state)) {
        offering.add(Verb::Replace, cell);
    }
}

} // namespace

const Hooks kamikazeShips{
    .fold = foldKamikaze,
    .beforeSpawn = replaceOnlyCandidate,
    .asks = askKamikaze,
    .tokenTurned = putOrangeOnDropPoint,
    .offer = offerReplacement,
    .act = [](Turn& turn, const Act& act) { replaceShip(turn, std::get<Cell>(act.target)); },
};

} // namespace skylog::abilities

#include "core/rules/abilities/abilities.h"
#include "core/rules/phases/spawning.h"
#include "core/rules/phases/turn.h"

namespace skylog::abilities {
namespace {

/// The colours of which holding one ship back would change what spawns.
FixedList<ShipColour, shipColours.size()> coloursWorthHolding(const Rules& rules, const State& state,
                                                              const Spawn& outcome)
{
    FixedList<ShipColour, shipColours.size()> colours;
    for (const ShipColour colour : shipColours) {
        // A leading orange ship may have a way in that needs no drop point.
        const bool leads = colour == ShipColour::Orange && rules.traits().orangeSpawnsFirst;
        if (state.waiting(colour) > 0 && (leads || outcome.of(colour).size() == state.waiting(colour))) {
            colours.add(colour);
        }
    }
    return colours;
}

bool couldHoldShip(const Rules& rules, const State& state, const Spawn& outcome)
{
    return !rules.isStrong(Ability::Izox) && !rules.isSpent(state, Ability::Izox) &&
           !coloursWorthHolding(rules, state, outcome).empty();
}

void offerIzox(const Offering& offering)
{
    const State& state = offering.state;
    if (offering.strong() && offering.inPlayersTurn()) {
        for (const Cell cell : state.ships.cells()) {
            if (cell.row == state.mothership) {
                offering.add(Verb::Hold, cell);
            }
        }
    } else if (!offering.strong() && (state.phase() == Phase::Spawn || state.question == Question::Replace)) {
        const Spawn outcome = spawnOutcomes(offering.rules, state)[0];
        for (const ShipColour colour : coloursWorthHolding(offering.rules, state, outcome)) {
            offering.add(Verb::Hold, colour);
        }
    }
}

void actIzox(Turn& turn, const Act& act)
{
    State& state = turn.state;
    if (const Cell* cell = std::get_if<Cell>(&act.target)) {
        const ShipColour colour = state.ships.take(*cell);
        state.banished = Banished{colour, static_cast<std::uint8_t>(state.mothership + 2)};
        turn.report(ShipLeft{colour, *cell, Departure::Banished, ShipPlace::Aside}, act.by);
    } else {
        state.thisRound.heldBack = std::get<ShipColour>(act.target);
        turn.report(ShipHeldBack{std::get<ShipColour>(act.target)}, act.by);
    }
}

void releaseShips(State& state)
{
    if (state.banished) {
        ++state.waitingShips[indexOf(state.banished->colour)];
    }
    state.banished.reset();
    state.thisRound.heldBack.reset();
}

void returnBanishedShip(Turn& turn)
{
    if (turn.state.banished && turn.state.mothership >= turn.state.banished->untilRow) {
        turn.report(ShipsJoined{turn.state.banished->colour, 1, ShipPlace::Aside}, Ability::Izox);
        releaseShips(turn.state);
    }
}

} // namespace

const Hooks izox{
    .mothershipMoved = returnBanishedShip,
    .delaysSpawn = couldHoldShip,
    .offer = offerIzox,
    .act = actIzox,
    .unspent = releaseShips,
};

} // namespace skylog::abilities

#include "core/rules/abilities/shared_steps.h"

#include "core/rules/acts.h"

#include <algorithm>

namespace skylog::abilities {

Hand turnableHand(const State& state)
{
    Hand dice;
    for (const Die die : state.hand) {
        if (state.phase() == Phase::Dice && die.colour != DieColour::Copy && !dice.contains(die)) {
            dice.add(die);
        }
    }
    return dice;
}

void offerRaises(const Offering& offering, SpaceSet spaces, int most)
{
    for (const Space space : spaces) {
        offering.addUpTo(Verb::Raise, space, std::min(most, maxPips - offering.state.base.at(space).pips));
    }
}

void offerTransfers(const Offering& offering, Space from, SpaceSet targets)
{
    for (const Space to : targets& offering.state.emptyExcavated()) {
        offering.add(Verb::Transfer, from, to);
    }
}

bool atStartOfRooms(const State& state)
{
    return state.phase() == Phase::Rooms && !state.thisRound.roomsBegun;
}

bool onBothSides(bool /*damaged*/)
{
    return true;
}

void actOncePerRound(Turn& turn, const Act& act)
{
    turn.state.thisRound.cityActed = true;
    carryOut(turn, act);
}

void poolTokens(State& state, int first, int last)
{
    for (int number = first; number <= last; ++number) {
        state.tokens[indexOf(number - 1)] = {TokenSpot::Pool};
    }
}

bool hasPooledToken(const State& state)
{
    return !state.tokensAt(TokenSpot::Pool).empty();
}

void discardActiveToken(Turn& turn, Ability by)
{
    for (const int number : turn.state.tokensAt(TokenSpot::Active)) {
        turn.moveToken(number, {}, by);
    }
}

void foldOrangeLeader(Traits& traits)
{
    traits.purpleShips = purpleShipsInBox - 1;
    traits.orangeCountsAs = ShipColour::Purple;
    traits.orangeSpawnsFirst = true;
}

bool awaitsOrangeColumn(const State& state)
{
    return state.step == Step::SetUp && state.inPlay(ShipColour::Orange) == 0;
}

void putOrangeOnDropPoint(Turn& turn, int columnNumber)
{
    const Cell dropPoint{static_cast<Column>(columnNumber - 1), turn.state.mothership};
    const Ability scenario = turn.rules.setup().scenario;
    if (turn.state.ships.occupies(dropPoint)) {
        const ShipColour replaced = turn.state.ships.take(dropPoint);
        turn.report(ShipLeft{replaced, dropPoint, Departure::Replaced, ShipPlace::Aside}, scenario);
    }
    turn.state.ships.put(dropPoint, ShipColour::Orange);
    turn.report(ShipSpawned{ShipColour::Orange, dropPoint}, scenario);
}

} // namespace skylog::abilities

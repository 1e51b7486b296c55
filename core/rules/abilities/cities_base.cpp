#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"

namespace skylog::abilities {
namespace {

void researchAfterFirstDamage(Turn& turn)
{
    if (turn.traits.cityActsOncePerGame && !turn.state.citySpent) {
        turn.state.citySpent = true;
        turn.advanceResearch(1, Ability::Roswell);
        turn.report(AbilitySpent{}, Ability::Roswell);
    }
}

void addRobotBonus(const Rules& /*rules*/, const State& state, SpaceSet spaces, RoomType /*type*/,
                   RoomValue& value)
{
    value.city += (spaces & state.base.robots()).size();
}

void offerSix(const Offering& offering)
{
    const RoundMemory& round = offering.state.thisRound;
    if (!offering.strong() || !round.rolled || round.placed || round.cityActed) {
        return;
    }
    for (const Die die : turnableHand(offering.state)) {
        offering.add(Verb::Set, die, {}, maxPips);
    }
}

} // namespace

const Hooks roswell{
    .fold = [](Traits& traits, bool damaged) { traits.cityActsOncePerGame = damaged; },
    .damageTaken = researchAfterFirstDamage,
};

const Hooks newYork{
    .fold = [](Traits& traits, bool damaged) { traits.robotDice = damaged ? robotDiceInBox : 1; },
    .roomValue = addRobotBonus,
};

const Hooks washington{
    .fold = [](Traits& traits, bool damaged) { traits.firstRollHasWhiteSix = !damaged; },
    .onlyIn = Phase::Dice,
    .offer = offerSix,
    .act = actOncePerRound,
    .limitedEachRound = [](bool damaged) { return damaged; },
};

} // namespace skylog::abilities

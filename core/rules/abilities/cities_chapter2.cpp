#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/acts.h"
#include "core/rules/phases/base.h"

namespace skylog::abilities {
namespace {

void offerRaiseAfterRobot(const Offering& offering)
{
    const State& state = offering.state;
    if (state.offers.robotBuilt && offering.inPlayersTurn()) {
        const SpaceSet otherRobot = state.base.robots() - SpaceSet{*state.offers.robotBuilt};
        offerRaises(offering,
                    freeWorkers(offering.rules, state) | (offering.strong() ? otherRobot : SpaceSet{}), 1);
    }
}

void raiseAfterRobot(Turn& turn, const Act& act)
{
    turn.state.offers.robotBuilt.reset();
    carryOut(turn, act);
}

void foldJohannesburg(Traits& traits, bool damaged)
{
    traits.digDieIgnoresColumns = true;
    traits.digBonus = damaged ? 1 : 0;
}

void addCommandBonus(const Rules& rules, const State& /*state*/, SpaceSet /*spaces*/, RoomType type,
                     RoomValue& value)
{
    if (type == RoomType::Command) {
        value.city += rules.isStrong(Ability::Moscow) ? 2 : 1;
    }
}

void offerColumnTransfer(const Offering& offering)
{
    const State& state = offering.state;
    const Board& board = offering.rules.board();
    const bool itsMoment = offering.strong() ? state.phase() == Phase::Rooms : atStartOfRooms(state);
    if (!itsMoment || state.thisRound.cityActed) {
        return;
    }
    const SpaceSet origins = offering.strong() ? allSpaces : board.guns();
    const SpaceSet barredTunnels = offering.rules.setup().revision >= 2 ? board.tunnels() : SpaceSet{};
    const SpaceSet targets = allSpaces - (offering.strong() ? barredTunnels : board.guns() | board.tunnels());
    for (const Space from : freeWorkers(offering.rules, state) & origins) {
        offerTransfers(offering, from, targets & spacesIn(columnOf(from)));
    }
}

} // namespace

const Hooks paris{
    .robotBuilt = [](Turn& turn, Space space) { turn.state.offers.robotBuilt = space; },
    .offer = offerRaiseAfterRobot,
    .act = raiseAfterRobot,
};

const Hooks johannesburg{.fold = foldJohannesburg};

const Hooks london{.fold = [](Traits& traits, bool damaged) { traits.extraShotReach = damaged ? 3 : 1; }};

const Hooks moscow{.roomValue = addCommandBonus};

const Hooks cairo{.offer = offerColumnTransfer, .act = actOncePerRound, .limitedEachRound = onBothSides};

} // namespace skylog::abilities

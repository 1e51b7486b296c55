#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/acts.h"
#include "core/rules/phases/base.h"

namespace skylog::abilities {
namespace {

void foldTokyo(Traits& traits, bool damaged)
{
    traits.robotsStartReady = true;
    traits.robotDice = damaged ? robotDiceInBox : 1;
}

void offerResearchTransfer(const Offering& offering)
{
    const State& state = offering.state;
    if (state.phase() != Phase::Rooms || state.thisRound.cityActed) {
        return;
    }
    for (const Space from : freeWorkers(offering.rules, state)) {
        if (offering.strong() || state.base.at(from).pips <= 3) {
            offerTransfers(offering, from, offering.rules.board().spacesOf(RoomType::Research));
        }
    }
}

void foldBeijing(Traits& traits, bool damaged)
{
    traits.hasCopyDie = true;
    traits.copiesAnyColour = damaged;
}

void offerRobotTransfer(const Offering& offering)
{
    const State& state = offering.state;
    const RoundMemory& round = state.thisRound;
    const bool roundHasBegun = round.rolled || round.placed || state.step > Step::Dice;
    if (!offering.inPlayersTurn() || (!offering.strong() && roundHasBegun)) {
        return;
    }
    for (const Space from :
         state.base.robots() - (offering.strong() ? state.base.exhausted() : round.transferred)) {
        offerTransfers(offering, from, robotSites(offering.rules, state));
    }
}

void transferRobot(Turn& turn, const Act& act)
{
    carryOut(turn, act);
    if (!turn.rules.isStrong(act.by)) {
        turn.state.thisRound.transferred.add(std::get<Space>(act.to));
    }
}

} // namespace

const Hooks seoul{.fold = [](Traits& traits, bool damaged) { traits.robotsKeepValueUpTo = damaged ? 3 : 2; }};

const Hooks tokyo{.fold = foldTokyo};

const Hooks sydney{.offer = offerResearchTransfer, .act = actOncePerRound, .limitedEachRound = onBothSides};

const Hooks beijing{.fold = foldBeijing};

const Hooks singapore{.offer = offerRobotTransfer, .act = transferRobot};

} // namespace skylog::abilities

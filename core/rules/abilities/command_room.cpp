#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/acts.h"
#include "core/rules/phases/base.h"

namespace skylog::abilities {
namespace {

void offerCommand(const Offering& offering)
{
    const State& state = offering.state;
    if (state.phase() == Phase::Rooms) {
        const SpaceSet digging = state.digDie ? SpaceSet{*state.digDie} : SpaceSet{};
        offerRaises(offering, freeWorkers(offering.rules, state) - digging, state.offers.command);
    }
}

void shareCommand(Turn& turn, const Act& act)
{
    turn.state.offers.command -= act.number;
    carryOut(turn, act);
}

} // namespace

const Hooks command{.offer = offerCommand, .act = shareCommand};

} // namespace skylog::abilities

#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/phases/base.h"

#include <algorithm>

namespace skylog::abilities {
namespace {

void setUpRepairs(Turn& turn)
{
    // A home-made base with a short damage track must not be lost before it starts.
    turn.state.damage = std::min(4, turn.board.damageLimit() - 1);
    poolTokens(turn.state, 3, tokenCount);
}

void offerRepair(const Offering& offering)
{
    const State& state = offering.state;
    if (state.phase() != Phase::Rooms || state.damage == 0) {
        return;
    }
    SpaceSet sites = state.base.workers() & state.excavated() & offering.rules.board().tunnels();
    for (const int used : state.tokensAt(TokenSpot::Base)) {
        sites.remove(state.token(used).space);
    }
    for (const Space site : sites) {
        for (const int number : state.tokensAt(TokenSpot::Pool)) {
            if (number <= state.base.at(site).pips) {
                offering.add(Verb::Repair, site, {}, number);
            }
        }
    }
}

void repair(Turn& turn, const Act& act)
{
    State& state = turn.state;
    const Space site = std::get<Space>(act.target);
    // This resolves a worker, so it is as much a step of the rooms phase as using a room.
    state.thisRound.roomsBegun = true;
    state.offers = {};
    removeWorker(turn, site, true, act.by);
    turn.moveToken(act.number, {.spot = TokenSpot::Base, .space = site}, act.by);
    turn.report(DamageChanged{state.damage, state.damage - 1}, act.by);
    --state.damage;
}

} // namespace

const Hooks repairingTheBase{
    .fold = [](Traits& traits, bool /*strong*/) { traits.tokensInPlay = tokenCount; },
    .setUp = setUpRepairs,
    .offer = offerRepair,
    .act = repair,
};

} // namespace skylog::abilities

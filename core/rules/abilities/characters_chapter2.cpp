#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/acts.h"
#include "core/rules/phases/base.h"

#include <algorithm>

namespace skylog::abilities {
namespace {

void offerAumann(const Offering& offering)
{
    for (const Die die : turnableHand(offering.state)) {
        for (int value = 1; value <= maxPips; ++value) {
            if (value != die.pips) {
                offering.add(Verb::Set, die, {}, value);
            }
        }
    }
}

void actAumann(Turn& turn, const Act& act)
{
    carryOut(turn, act);
    countStep(turn, act, turn.rules.isStrong(act.by) ? 3 : 1, 1);
}

SpaceSet spacesOfSameType(const Board& board, Space space)
{
    const Room* room = board.roomAt(space);
    if (room == nullptr) {
        return board.guns().contains(space) ? board.guns() : board.tunnels();
    }
    SpaceSet alike;
    for (const RoomType type : room->effects) {
        alike |= board.spacesOf(type);
    }
    return alike;
}

void offerAlmasi(const Offering& offering)
{
    const State& state = offering.state;
    if (state.phase() != Phase::Rooms) {
        return;
    }
    for (const Space from : freeWorkers(offering.rules, state)) {
        if (!offering.begun() || state.offers.begun.to != Target{from}) {
            offerTransfers(offering, from,
                           offering.strong() ? allSpaces : spacesOfSameType(offering.rules.board(), from));
        }
    }
}

void actAlmasi(Turn& turn, const Act& act)
{
    carryOut(turn, act);
    countStep(turn, act, turn.rules.isStrong(act.by) ? 2 : 1, 1);
}

void offerRuzicka(const Offering& offering)
{
    if (offering.state.phase() != Phase::Rooms) {
        return;
    }
    if (offering.strong()) {
        offering.add(Verb::Boost);
        return;
    }
    for (const RoomType type : roomTypes) {
        if (!offering.rules.board().spacesOf(type).empty()) {
            offering.add(Verb::Boost, type);
        }
    }
}

void actRuzicka(Turn& turn, const Act& act)
{
    for (const RoomType type : roomTypes) {
        if (act.target == Target{} || act.target == Target{type}) {
            turn.state.thisRound.boosted.add(type);
        }
    }
}

void addBoost(const Rules& /*rules*/, const State& state, SpaceSet /*spaces*/, RoomType type,
              RoomValue& value)
{
    value.character += state.thisRound.boosted.contains(type) ? 1 : 0;
}

void offerBernstein(const Offering& offering)
{
    const State& state = offering.state;
    if (state.phase() != Phase::Rooms) {
        return;
    }
    if (!offering.begun()) {
        offering.add(Verb::Gain, {}, {}, offering.strong() ? 2 : 1);
    } else if (!state.thisRound.dug) {
        offering.addUpTo(Verb::Drill, {},
                         std::min(offering.strong() ? 4 : 2, stepsBetween(state.excavator, lastSpace)));
    }
}

void actBernstein(Turn& turn, const Act& act)
{
    State& state = turn.state;
    countStep(turn, act, 2, 1);
    if (act.verb == Verb::Gain) {
        carryOut(turn, act);
        return;
    }
    // The excavator may make no other move this round, which leaves the dig die with nothing to do.
    if (state.digDie) {
        removeWorker(turn, *state.digDie, false, act.by);
    }
    state.thisRound.dug = true;
    moveExcavator(turn, stepAlong(state.excavator, act.number), act.by);
}

} // namespace

const Hooks aumann{.offer = offerAumann, .act = actAumann};
const Hooks almasi{.offer = offerAlmasi, .act = actAlmasi};
const Hooks ruzicka{
    .roomValue = addBoost,
    .offer = offerRuzicka,
    .act = actRuzicka,
    .unspent = [](State& state) { state.thisRound.boosted = {}; },
};
const Hooks bernstein{.offer = offerBernstein, .act = actBernstein};

} // namespace skylog::abilities

#include "core/rules/fixes/fix_dice.h"

#include "core/rules/phases/base.h"
#include "core/rules/phases/dice_phase.h"

#include <algorithm>

namespace skylog {
namespace {

bool isPlacing(const State& state)
{
    return state.step <= Step::Dice;
}

/// Takes the die that best matches from a hand: the same, then one of its colour, then one that could be it.
bool takeFromHand(Hand& hand, Die die)
{
    const auto likeness = [die](Die held) {
        if (held.colour == die.colour) {
            return held.pips == die.pips ? 4 : 3;
        }
        if (held.colour == DieColour::Copy) {
            return die.colour == DieColour::White ? 0 : 1;
        }
        return held.colour == DieColour::Unknown ? 2 : 0;
    };
    const Die* best = std::ranges::max_element(hand, {}, likeness);
    if (hand.empty() || likeness(*best) == 0) {
        return false;
    }
    hand.removeAt(best);
    return true;
}

void clearSpace(const Rules& rules, State& state, Space space)
{
    const Die die = liftDie(state, space);
    if (die.colour == DieColour::Robot || !isPlacing(state)) {
        return;
    }
    if (rules.rollsIn(state) == Rolls::Unlogged) {
        state.hand.add({DieColour::Unknown, {}});
    } else {
        state.hand.add({die.colour, state.step == Step::Dice ? die.pips : Pips{}});
    }
    sortHand(state.hand);
    state.thisRound.placed = !state.base.workers().empty();
}

void clearWorkers(State& state)
{
    for (const Space space : state.base.workers()) {
        liftDie(state, space);
    }
}

bool boxHoldsWorkers(const State& state)
{
    const auto inHand = [&state](DieColour colour) {
        return static_cast<int>(std::ranges::count(state.hand, colour, &Die::colour));
    };
    return placedOfColour(state, DieColour::Grey) + inHand(DieColour::Grey) + inHand(DieColour::Copy) <=
               greyDiceInBox &&
           placedOfColour(state, DieColour::White) + inHand(DieColour::White) <= whiteDiceInBox &&
           state.base.workers().size() + state.hand.size() <= workerCount;
}

Verdict standDie(const Rules& rules, State& state, Space space, Die die, bool exhausted)
{
    const bool isRobot = die.colour == DieColour::Robot;
    const bool digs = !state.excavated().contains(space);
    if (state.base.occupied().contains(space) || (isRobot && !robotSites(rules, state).contains(space)) ||
        (digs && state.digDie) || (!isRobot && state.step == Step::Spawn)) {
        return Refusal{Fault::FixBadPlace, {}, space};
    }
    state.base.put(space, die);
    state.base.setExhausted(space, isRobot && exhausted);
    if (digs) {
        state.digDie = space;
    }
    return std::nullopt;
}

/// A fix triggers nothing, so it goes past whatever the end of the dice phase would bring.
void leaveDicePhaseIfDone(State& state)
{
    if (isPlacing(state) && state.hand.empty()) {
        state.step = Step::Rooms;
    }
}

Verdict addWorker(const Rules& rules, State& state, Space space, Die die)
{
    const bool colourFits = die.colour == DieColour::Grey || die.colour == DieColour::White ||
                            (die.colour == DieColour::Unknown && rules.rollsIn(state) == Rolls::Unlogged);
    if (!colourFits || (isPlacing(state) && !takeFromHand(state.hand, die))) {
        return Refusal{Fault::FixLacksPiece, {}, space};
    }
    if (const Verdict refusal = standDie(rules, state, space, die, false)) {
        return refusal;
    }
    state.thisRound.rolled = true;
    state.thisRound.placed = true;
    leaveDicePhaseIfDone(state);
    return boxHoldsWorkers(state) ? Verdict{} : Refusal{Fault::FixLacksPiece, {}, space};
}

} // namespace

Verdict mend(const Rules& rules, State& state, const FixExcavator& fix)
{
    if (fix.space < rules.board().excavatorStart()) {
        return Refusal{Fault::FixBadPlace, {}, fix.space};
    }
    state.excavator = fix.space;
    for (const Space buried : state.base.robots() - state.excavated()) {
        liftDie(state, buried);
    }
    const SpaceSet ahead = state.base.workers() - state.excavated();
    if (!state.digDie || !ahead.contains(*state.digDie)) {
        state.digDie = ahead.empty() ? std::nullopt : std::optional{ahead.last()};
    }
    return std::nullopt;
}

Verdict mend(const Rules& rules, State& state, const FixDie& fix)
{
    if (state.base.occupied().contains(fix.space)) {
        clearSpace(rules, state, fix.space);
    } else if (!fix.die) {
        return Refusal{Fault::FixBadPlace, {}, fix.space};
    }
    if (!fix.die) {
        return std::nullopt;
    }
    if (fix.die->pips < 1 || fix.die->pips > maxPips) {
        return Refusal{Fault::FixOffTrack, {}, fix.space, 1, maxPips};
    }
    if (fix.die->colour != DieColour::Robot) {
        return addWorker(rules, state, fix.space, *fix.die);
    }
    if (!hasFreeRobotDie(rules, state)) {
        return Refusal{Fault::FixLacksPiece, {}, fix.space};
    }
    return standDie(rules, state, fix.space, *fix.die, fix.exhausted);
}

Verdict moveDieByFix(const Rules& rules, State& state, Space from, Space to)
{
    if (!state.base.occupied().contains(from)) {
        return Refusal{Fault::FixBadPlace, {}, from};
    }
    const bool exhausted = state.base.exhausted().contains(from);
    return standDie(rules, state, to, liftDie(state, from), exhausted);
}

Verdict mend(const Rules& rules, State& state, const FixHand& fix)
{
    const int named = fix.dice.grey.size() + fix.dice.white.size();
    if (rules.rollsIn(state) == Rolls::Unlogged || named > workerCount) {
        return Refusal{Fault::FixLacksPiece};
    }
    state.hand = {};
    for (const Pips pips : fix.dice.grey) {
        state.hand.add({DieColour::Grey, pips});
    }
    for (const Pips pips : fix.dice.white) {
        state.hand.add({DieColour::White, pips});
    }
    if (std::ranges::any_of(state.hand, [](Die die) { return die.pips < 1 || die.pips > maxPips; })) {
        return Refusal{Fault::FixOffTrack, {}, {}, 1, maxPips};
    }
    // The die that is never rolled has no value to name, so it is in hand if it is the one missing.
    if (rules.traits().hasCopyDie &&
        named + state.base.workers().size() < freshHand(rules, state.round).size()) {
        state.hand.add({DieColour::Copy, {}});
    }
    sortHand(state.hand);
    state.thisRound.rolled = true;
    state.step = Step::Dice;
    leaveDicePhaseIfDone(state);
    return boxHoldsWorkers(state) ? Verdict{} : Refusal{Fault::FixLacksPiece};
}

Verdict mend(const Rules& rules, State& state, const FixPhase& fix)
{
    switch (fix.phase) {
    case Phase::Roll:
        if (isPlacing(state) && !state.base.workers().empty()) {
            awaitRoll(state);
            return std::nullopt;
        }
        clearWorkers(state);
        state.thisRound = {};
        state.hand = freshHand(rules, state.round);
        state.step = Step::RoundStart;
        return std::nullopt;
    case Phase::Rooms:
        state.hand = {};
        state.step = Step::Rooms;
        return std::nullopt;
    case Phase::Spawn:
        clearWorkers(state);
        for (const Space space : state.base.exhausted()) {
            state.base.setExhausted(space, false);
        }
        state.hand = {};
        state.step = Step::Spawn;
        return std::nullopt;
    default: return Refusal{Fault::FixBadPlace};
    }
}

} // namespace skylog

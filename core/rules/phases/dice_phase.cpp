#include "core/rules/phases/dice_phase.h"

#include "core/rules/phases/base.h"
#include "core/rules/phases/sky.h"

#include <algorithm>

namespace skylog {
namespace {

constexpr Die copyDie{DieColour::Copy, {}};
constexpr Die unloggedDie{DieColour::Unknown, {}};

BitSet<int> copyableValues(const Rules& rules, const State& state)
{
    BitSet<int> values;
    for (const Space space : state.base.workers()) {
        const Die die = state.base.at(space);
        if (die.colour != DieColour::White || rules.traits().copiesAnyColour) {
            values.add(die.pips);
        }
    }
    return values;
}

bool colourIsLeft(const State& state, DieColour colour)
{
    const int copiesInHand = state.hand.contains(copyDie) ? 1 : 0;
    switch (colour) {
    case DieColour::Grey: return placedOfColour(state, colour) + copiesInHand < greyDiceInBox;
    case DieColour::White: return placedOfColour(state, colour) < whiteDiceInBox;
    default: return colour == DieColour::Unknown;
    }
}

/// The die in hand that a placement means. People call the copying die grey too, so it is the last resort.
std::optional<Die> dieInHand(const Rules& rules, const State& state, Die named)
{
    if (named.pips < 1 || named.pips > maxPips) {
        return std::nullopt;
    }
    if (state.hand.contains(named)) {
        return named;
    }
    if (state.hand.contains(unloggedDie) && colourIsLeft(state, named.colour)) {
        return unloggedDie;
    }
    const bool mayBeCopy = named.colour != DieColour::White && named.colour != DieColour::Robot;
    if (mayBeCopy && state.hand.contains(copyDie) && copyableValues(rules, state).contains(named.pips)) {
        return copyDie;
    }
    return std::nullopt;
}

/// The workers that count for R1.
SpaceSet columnHolders(const Rules& rules, const State& state)
{
    SpaceSet holders = state.base.workers();
    if (state.digDie && rules.traits().digDieIgnoresColumns) {
        holders.remove(*state.digDie);
    }
    return holders;
}

Verdict judgeDig(const State& state, const Place& place)
{
    if (state.digDie) {
        return Refusal{Fault::SecondDig, Rule::DigDie, state.digDie};
    }
    const int distance = stepsBetween(state.excavator, place.space);
    if (distance > place.die.pips) {
        return Refusal{Fault::DigTooFar, Rule::DigDie, place.space, distance, place.die.pips};
    }
    return std::nullopt;
}

void markDigDie(Turn& turn, Space space)
{
    State& state = turn.state;
    state.digDie = space;
    if (stepsBetween(state.excavator, space) <= turn.traits.freeDigReach) {
        moveExcavator(turn, space, {Rule::DigDie, turn.city()});
        state.thisRound.dug = true;
    }
}

} // namespace

Hand freshHand(const Rules& rules, int round)
{
    const Traits& traits = rules.traits();
    const bool logged = rules.setup().rolls != Rolls::Unlogged;
    const int grey =
        greyDiceInBox - (round <= traits.roundsWithoutOneGrey ? 1 : 0) - (traits.hasCopyDie ? 1 : 0);
    Hand hand;
    for (int count = 0; count < grey + whiteDiceInBox; ++count) {
        const DieColour colour = count < grey ? DieColour::Grey : DieColour::White;
        hand.add(logged ? Die{colour, {}} : unloggedDie);
    }
    if (traits.hasCopyDie) {
        hand.add(copyDie);
    }
    return hand;
}

void sortHand(Hand& hand)
{
    // An insertion sort: std::sort costs more than it saves on five dice.
    for (Die* next = hand.begin(); next != hand.end(); ++next) {
        for (Die* at = next; at != hand.begin() && *at < *(at - 1); --at) {
            std::swap(*at, *(at - 1));
        }
    }
}

void awaitRoll(State& state)
{
    for (Die& die : state.hand) {
        die.pips = {};
    }
    state.step = Step::Roll;
}

int placedOfColour(const State& state, DieColour colour)
{
    int count = 0;
    for (const Space space : state.base.workers()) {
        count += state.base.at(space).colour == colour ? 1 : 0;
    }
    return count;
}

Verdict judge(const Rules& rules, const State& state, const Roll& roll)
{
    const Rule rule = state.thisRound.rolled ? Rule::WhiteReroll : Rule::OneWorkerAColumn;
    if (state.phase() != Phase::Roll) {
        return Refusal{Fault::WrongPhase, Rule::WhiteReroll};
    }
    const DueRoll due = rules.dueRoll(state);
    const auto isFace = [](Pips pips) { return pips >= 1 && pips <= maxPips; };
    if (roll.grey.size() != due.grey || roll.white.size() != due.white ||
        !std::ranges::all_of(roll.grey, isFace) || !std::ranges::all_of(roll.white, isFace)) {
        return Refusal{Fault::WrongDiceCount, rule};
    }
    if (due.whiteSix && !roll.white.contains(Pips{maxPips})) {
        return Refusal{Fault::MissingSix, rules.setup().city.ability};
    }
    return std::nullopt;
}

void perform(Turn& turn, const Roll& roll)
{
    State& state = turn.state;
    const Pips* grey = roll.grey.begin();
    const Pips* white = roll.white.begin();
    for (Die& die : state.hand) {
        if (die.colour == DieColour::Grey) {
            die.pips = *grey++;
        } else if (die.colour == DieColour::White) {
            die.pips = *white++;
        }
    }
    sortHand(state.hand);
    state.thisRound.rolled = true;
    state.step = Step::Dice;
}

Verdict judge(const Rules& rules, const State& state, const WholeRound& /*round*/)
{
    const bool placing = state.phase() == Phase::Roll || state.phase() == Phase::Dice;
    if (!placing || rules.setup().rolls == Rolls::ByApp) {
        return Refusal{Fault::WrongPhase, Rule::OneWorkerAColumn};
    }
    return std::nullopt;
}

void perform(Turn& turn, const WholeRound& /*round*/)
{
    State& state = turn.state;
    for (Die& die : state.hand) {
        die = die == copyDie ? copyDie : unloggedDie;
    }
    state.thisRound.rolled = true;
    state.thisRound.asTheyLie = true;
    state.step = Step::Dice;
}

Verdict judge(const Rules& rules, const State& state, const Place& place)
{
    if (state.phase() != Phase::Dice) {
        return Refusal{Fault::WrongPhase, state.phase() == Phase::Roll && state.thisRound.placed
                                              ? Rule::WhiteReroll
                                              : Rule::OneWorkerAColumn};
    }
    if (!dieInHand(rules, state, place.die)) {
        if (state.hand.contains(copyDie) && (place.die.colour == DieColour::Copy || state.hand.size() == 1)) {
            return Refusal{Fault::NothingToCopy, rules.setup().city.ability};
        }
        return Refusal{Fault::DieNotInHand, Rule::OneWorkerAColumn};
    }
    const bool digs = place.space > state.excavator;
    const SpaceSet holders = columnHolders(rules, state) & spacesIn(columnOf(place.space));
    if (!holders.empty() && !(digs && rules.traits().digDieIgnoresColumns)) {
        return Refusal{Fault::ColumnUsed, Rule::OneWorkerAColumn, holders.first()};
    }
    if (place.space == state.excavator) {
        return Refusal{Fault::ExcavatorSpace, Rule::DigDie, place.space};
    }
    if (const Verdict refusal = digs ? judgeDig(state, place) : Verdict{}) {
        return refusal;
    }
    if (state.base.occupied().contains(place.space)) {
        return Refusal{Fault::SpaceOccupied, Rule::EmptyExcavatedSpace, place.space};
    }
    return std::nullopt;
}

void perform(Turn& turn, const Place& place)
{
    State& state = turn.state;
    const Die held = dieInHand(turn.rules, state, place.die).value_or(place.die);
    state.hand.removeAt(std::ranges::find(state.hand, held));
    const DieColour copyColour = state.thisRound.asTheyLie ? DieColour::Unknown : DieColour::Grey;
    const Die die{held == copyDie ? copyColour : place.die.colour, place.die.pips};
    const bool digs = place.space > state.excavator;
    state.base.put(place.space, die);
    turn.report(WorkerPlaced{die, place.space, digs}, digs ? Rule::DigDie : Rule::EmptyExcavatedSpace);
    if (digs) {
        markDigDie(turn, place.space);
    }
    turn.tell(&Hooks::workerPlaced, place.space);
    state.thisRound.placed = true;

    const bool onGun = turn.board.guns().contains(place.space) && !digs;
    descendColumn(turn, columnOf(place.space),
                  {die.pips - (onGun ? 1 : 0), Rule::ShipsDescend, true,
                   onGun ? Motion::SlowedDescent : Motion::Descent});

    if (held.colour == DieColour::White) {
        const DueRoll due = turn.rules.dueRoll(state);
        if (due.grey + due.white > 0 && turn.result() == Result::None) {
            awaitRoll(state);
            turn.report(RerollDue{due.grey, due.white}, Rule::WhiteReroll);
        }
    }
}

void listPlacements(const Rules& rules, const State& state, Events& events)
{
    SpaceSet freeColumns = allSpaces;
    for (const Space holder : columnHolders(rules, state)) {
        freeColumns = freeColumns - spacesIn(columnOf(holder));
    }
    const SpaceSet behind = state.emptyExcavated() & freeColumns;
    SpaceSet ahead;
    if (!state.digDie) {
        ahead = (rules.traits().digDieIgnoresColumns ? allSpaces : freeColumns) - state.excavated() -
                SpaceSet{state.excavator} - state.base.occupied();
    }
    const auto list = [&](Die die) {
        const Space farthest = stepAlong(state.excavator, die.pips);
        for (const Space space : behind | (ahead & (spacesBefore(farthest) | SpaceSet{farthest}))) {
            events.emplace_back(Place{die, space});
        }
    };
    for (const Die& die : state.hand) {
        if (&die != state.hand.begin() && die == *(&die - 1)) {
            continue;
        }
        if (die.pips != 0) {
            list(die);
            continue;
        }
        constexpr auto anyValue = BitSet<int>::fromBits(0x7E);
        for (const int value : die == copyDie ? copyableValues(rules, state) : anyValue) {
            list({die.colour, Pips{value}});
        }
    }
}

} // namespace skylog

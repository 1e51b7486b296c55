#include "core/rules/acts.h"

#include "core/rules/phases/base.h"
#include "core/rules/phases/dice_phase.h"
#include "core/rules/phases/sky.h"

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

bool isUsedUp(const State& state, const ActiveAbility& ability)
{
    return ability.teamIndex >= 0 && state.characterSpent[indexOf(ability.teamIndex)] &&
           state.offers.begun.by != ability.ability;
}

void listActsOf(const Rules& rules, const State& state, const ActiveAbility& ability, Events& events)
{
    if (ability.hooks->offer != nullptr && !isUsedUp(state, ability)) {
        ability.hooks->offer({rules, state, ability, events});
    }
}

void turnDie(Turn& turn, const Act& act)
{
    State& state = turn.state;
    const auto turned = [&act](Die die) {
        return Die{die.colour, Pips{act.verb == Verb::Set ? act.number : die.pips + act.number}};
    };
    if (const Space* space = std::get_if<Space>(&act.target)) {
        const Die before = state.base.at(*space);
        state.base.turn(*space, turned(before).pips);
        turn.report(DieChanged{before, turned(before), *space}, act.by);
    } else if (const Die before = std::get<Die>(act.target); before.pips != 0) {
        // A die whose value was never logged is turned on the table alone.
        *std::ranges::find(state.hand, before) = turned(before);
        sortHand(state.hand);
        turn.report(DieChanged{before, turned(before)}, act.by);
    }
}

} // namespace

bool Offering::inPlayersTurn() const
{
    const Phase phase = state.phase();
    return phase == Phase::Roll || phase == Phase::Dice || phase == Phase::Rooms;
}

void Offering::add(Verb verb, Target target, Target to, int number) const
{
    events.emplace_back(Act{ability.ability, verb, target, to, static_cast<std::uint8_t>(number)});
}

void Offering::addUpTo(Verb verb, Target target, int most) const
{
    for (int number = 1; number <= most; ++number) {
        add(verb, target, {}, number);
    }
}

void listActs(const Rules& rules, const State& state, Events& events)
{
    for (const ActiveAbility& ability : rules.abilities()) {
        listActsOf(rules, state, ability, events);
    }
}

Verdict judge(const Rules& rules, const State& state, const Act& act)
{
    const auto onlyIn = act.by == Ability::None ? std::nullopt : hooksOf(act.by).onlyIn;
    if (onlyIn && state.phase() != *onlyIn) {
        return Refusal{Fault::WrongPhase, Rule::OneWorkerAColumn};
    }
    const ActiveAbility* ability = rules.find(act.by);
    if (ability == nullptr) {
        return Refusal{Fault::AbilityAbsent, act.by};
    }
    Events offered;
    listActsOf(rules, state, *ability, offered);
    if (std::ranges::find(offered, Event{act}) != offered.end()) {
        return std::nullopt;
    }
    if (offered.empty()) {
        return Refusal{rules.isSpent(state, act.by) ? Fault::AbilitySpent : Fault::AbilityNotNow, act.by};
    }
    const Die* die = std::get_if<Die>(&act.target);
    return Refusal{die != nullptr && !state.hand.contains(*die) ? Fault::DieNotInHand : Fault::AbilityNotSo,
                   act.by};
}

void perform(Turn& turn, const Act& act)
{
    const ActiveAbility& ability = *turn.rules.find(act.by);
    (ability.hooks->act != nullptr ? ability.hooks->act : carryOut)(turn, act);
    if (ability.teamIndex >= 0 &&
        !std::exchange(turn.state.characterSpent[indexOf(ability.teamIndex)], true)) {
        turn.report(AbilitySpent{}, act.by);
    }
}

void carryOut(Turn& turn, const Act& act)
{
    const auto space = [&act] { return std::get<Space>(act.target); };
    const auto cell = [&act] { return std::get<Cell>(act.target); };
    switch (act.verb) {
    case Verb::Set:
    case Verb::Raise: turnDie(turn, act); break;
    case Verb::Ready:
        turn.state.base.setExhausted(space(), false);
        turn.report(RobotsReadied{{space()}}, act.by);
        break;
    case Verb::Transfer: transferDie(turn, space(), std::get<Space>(act.to), act.by); break;
    case Verb::Shoot: shootDown(turn, {cell()}, act.by); break;
    case Verb::Recall: sendToMothership(turn, cell(), Departure::Recalled, act.by); break;
    case Verb::Move: shiftShip(turn, cell(), std::get<Cell>(act.to), Motion::Push, act.by); break;
    case Verb::Advance: turn.advanceResearch(act.number, act.by); break;
    case Verb::Gain: turn.gainEnergy(act.number, act.by); break;
    default: break;
    }
}

void countStep(Turn& turn, const Act& act, int budget, int cost)
{
    Offers& offers = turn.state.offers;
    offers.left = static_cast<std::uint8_t>((offers.begun.by == act.by ? offers.left : budget) - cost);
    offers.begun = offers.left > 0 ? act : Act{};
}

} // namespace skylog

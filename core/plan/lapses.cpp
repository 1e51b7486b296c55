#include "core/plan/lapses.h"

#include "core/record/chance.h"

#include <algorithm>

namespace skylog {
namespace {

bool lists(const Abilities& abilities, Ability ability)
{
    return std::ranges::find(abilities, ability) != abilities.end();
}

/// What moves the round on. Any roll will do: no ability's moment depends on the values.
Events ordinaryMoves(const Rules& rules, const State& state)
{
    if (awaitsChance(state)) {
        Random random{1};
        return {drawChance(rules, state, random)};
    }
    Events moves = rules.legalEvents(state);
    std::erase_if(moves, [](const Event& event) {
        return std::holds_alternative<Act>(event) || std::holds_alternative<Scrap>(event);
    });
    return moves;
}

/// An unspent character only pauses while dice are rolled, and is back once they lie.
bool onlyPauses(const Rules& rules, const State& after, Ability ability)
{
    const bool betweenDice =
        after.phase() == Phase::Choice || (after.phase() == Phase::Roll && after.thisRound.placed);
    return betweenDice && infoOf(ability).kind == AbilityKind::Character && !rules.isSpent(after, ability);
}

} // namespace

Abilities offeredAbilities(const Rules& rules, const State& state)
{
    Abilities offered;
    for (const Event& event : rules.legalEvents(state)) {
        const auto* act = std::get_if<Act>(&event);
        if (act != nullptr && act->verb != Verb::Cover && act->verb != Verb::Replace &&
            !lists(offered, act->by)) {
            offered.push_back(act->by);
        }
    }
    return offered;
}

Abilities abilitiesLostBy(const Rules& rules, const State& state, const Events& move)
{
    Abilities lost = offeredAbilities(rules, state);
    if (lost.empty()) {
        return lost;
    }
    State after = state;
    for (const Event& event : move) {
        rules.applyLegal(after, event);
    }
    if (after.isOver()) {
        return {};
    }
    const Abilities kept = offeredAbilities(rules, after);
    std::erase_if(lost,
                  [&](Ability ability) { return lists(kept, ability) || onlyPauses(rules, after, ability); });
    return lost;
}

Abilities lapsingAbilities(const Rules& rules, const State& state)
{
    Abilities lapsing = offeredAbilities(rules, state);
    if (lapsing.empty()) {
        return lapsing;
    }
    const Events moves = ordinaryMoves(rules, state);
    if (moves.empty()) {
        return {};
    }
    for (const Event& move : moves) {
        const Abilities lost = abilitiesLostBy(rules, state, {move});
        std::erase_if(lapsing, [&lost](Ability ability) { return !lists(lost, ability); });
        if (lapsing.empty()) {
            break;
        }
    }
    return lapsing;
}

} // namespace skylog

#include "core/round/layout.h"

namespace skylog {
namespace {

/// Damaged Washington is left out: the die that it sets is simply laid as a 6.
bool actsAmongDice(const Rules& rules, const State& state, const ActiveAbility& active)
{
    const bool mayHaveRobot = !state.base.robots().empty() ||
                              (rules.find(Ability::Bell) != nullptr && !rules.isSpent(state, Ability::Bell));
    switch (active.ability) {
    case Ability::Moss:
    case Ability::Harper:
    case Ability::Legrand:
    case Ability::Aumann:
    case Ability::Jang:
    case Ability::Bell: return true;
    case Ability::Izox: return active.strong;
    case Ability::Ortego:
    case Ability::Singapore: return mayHaveRobot;
    case Ability::Paris: return rules.find(Ability::Bell) != nullptr && !rules.isSpent(state, Ability::Bell);
    default: return false;
    }
}

} // namespace

bool takesLayout(const Rules& rules, const State& state)
{
    return rules.setup().rolls != Rolls::ByApp && state.step >= Step::RoundStart &&
           state.step <= Step::Dice && !state.hand.empty();
}

int diceToLay(const State& state)
{
    return state.hand.size();
}

ColumnSet columnsToFill(const Rules& rules, const State& state)
{
    ColumnSet columns = allColumns;
    for (const Space space : state.base.workers()) {
        if (state.digDie != space || !rules.traits().digDieIgnoresColumns) {
            columns.remove(columnOf(space));
        }
    }
    return columns;
}

bool columnsMayVary(const Rules& rules, const State& state)
{
    return columnsToFill(rules, state).size() != diceToLay(state) ||
           (rules.traits().digDieIgnoresColumns && !state.digDie);
}

std::vector<Ability> abilitiesAmongDice(const Rules& rules, const State& state)
{
    std::vector<Ability> abilities;
    for (const ActiveAbility& active : rules.abilities()) {
        const bool isLeft = !rules.isSpent(state, active.ability) || state.offers.begun.by == active.ability;
        if (isLeft && actsAmongDice(rules, state, active)) {
            abilities.push_back(active.ability);
        }
    }
    return abilities;
}

} // namespace skylog

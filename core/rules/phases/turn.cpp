#include "core/rules/phases/turn.h"

#include <algorithm>

namespace skylog {

void Turn::pay(int cost, Cause cause)
{
    if (cost > 0) {
        report(EnergyChanged{state.energy, state.energy - cost}, cause);
        state.energy -= cost;
    }
}

void Turn::gainEnergy(int amount, Cause cause)
{
    const int gained = std::min(amount, board.maxEnergy() - state.energy);
    report(EnergyChanged{state.energy, state.energy + gained, amount - gained}, cause);
    state.energy += gained;
    state.thisRound.energyRose = state.thisRound.energyRose || gained > 0;
}

void Turn::advanceResearch(int steps, Cause cause, int wasted)
{
    const int from = state.research;
    state.research = std::min(from + steps, board.researchTop());
    reachedTop_ = reachedTop_ || state.research == board.researchTop();
    report(ResearchMoved{from, state.research, wasted}, cause);
    tell(&Hooks::researched, state.research - from);
}

void Turn::setBackResearch(int steps, Cause cause)
{
    const int to = std::max(0, state.research - steps);
    report(ResearchMoved{state.research, to}, cause);
    state.research = to;
}

void Turn::takeDamage(int amount, Cause cause)
{
    const int to = std::min(state.damage + amount, board.damageLimit());
    if (to != state.damage) {
        report(DamageChanged{state.damage, to}, cause);
        state.damage = to;
        tell(&Hooks::damageTaken);
    }
}

void Turn::moveToken(int number, TokenPlace to, Cause cause)
{
    report(TokenMoved{number, state.token(number), to}, cause);
    state.tokens[indexOf(number - 1)] = to;
}

Result Turn::result() const
{
    if (state.damage >= rules.damageLimit(state)) {
        return Result::LostDamage;
    }
    if (state.mothership >= board.skullRow()) {
        return Result::LostMothership;
    }
    return reachedTop_ || state.research >= board.researchTop() ? Result::Won : Result::None;
}

} // namespace skylog

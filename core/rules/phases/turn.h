#pragma once

#include "core/rules/hooks.h"

namespace skylog {

/// One event being carried out: the position that it changes, and the report of what happened.
class Turn {
public:
    Turn(const Rules& gameRules, State& position, Effects* effects)
        : rules(gameRules),
          board(gameRules.board()),
          traits(gameRules.traits()),
          state(position),
          effects_(effects)
    {
    }

    template <typename Kind>
    void report(const Kind& what, Cause cause)
    {
        if (effects_ != nullptr) {
            effects_->push_back({what, cause});
        }
    }

    /// Calls a hook of every ability that has it.
    template <typename Hook, typename... Arguments>
    void tell(Hook Hooks::* moment, const Arguments&... arguments)
    {
        for (const ActiveAbility& ability : rules.abilities()) {
            if (const Hook hook = ability.hooks->*moment) {
                hook(*this, arguments...);
            }
        }
    }

    /// The city's ability, for effects that one of its traits brings about.
    Ability city() const { return rules.setup().city.ability; }

    void pay(int cost, Cause cause);
    void gainEnergy(int amount, Cause cause);
    void advanceResearch(int steps, Cause cause, int wasted = 0);
    void setBackResearch(int steps, Cause cause);
    void takeDamage(int amount, Cause cause);
    void moveToken(int number, TokenPlace to, Cause cause);

    /// How the game ends if the event stops here (R18, R19).
    Result result() const;

    const Rules& rules;
    const Board& board;
    const Traits& traits;
    State& state;

private:
    Effects* effects_;
    bool reachedTop_ = false; ///< The win is instant, so a later set-back in the same event does not undo it.
};

} // namespace skylog

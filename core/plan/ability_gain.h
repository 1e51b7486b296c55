#pragma once

#include "core/plan/room_order.h"

#include <vector>

namespace skylog {

struct AbilityGain {
    Ability ability = Ability::None;
    OrderMerit without;
    OrderMerit with; ///< Better than `without`.
};

/// The abilities on offer in the rooms phase that would give a better order, if used now. The search is
/// short, so one with very many ways may be worth more than it says.
std::vector<AbilityGain> abilityGains(const Rules& rules, const State& state);

} // namespace skylog

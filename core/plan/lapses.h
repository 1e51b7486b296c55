#pragma once

#include "core/rules/rules.h"

#include <vector>

namespace skylog {

using Abilities = std::vector<Ability>;

/// The abilities that the player may use now, but need not. The answers to an open question are not among
/// them.
Abilities offeredAbilities(const Rules& rules, const State& state);

/// Those that are on offer now, and no longer after `move`, which must be legal.
Abilities abilitiesLostBy(const Rules& rules, const State& state, const Events& move);

/// Those that are lost for this round by whichever ordinary move comes next.
Abilities lapsingAbilities(const Rules& rules, const State& state);

} // namespace skylog

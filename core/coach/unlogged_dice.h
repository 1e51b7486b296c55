#pragma once

#include "core/rules/position/state.h"

#include <optional>

namespace skylog {

// In a game logged without rolls, the hand holds dice of unknown colour and value.

bool holdsUnknownDice(const State& state);

/// The hand, with each unknown die given `pips` and a colour that the box allows.
Hand guessedHand(const State& state, Pips pips);
bool fitsTheBox(const Hand& hand);

/// The position as it would stand before a logged roll. Empty once a die is placed, since the colours left
/// are not known then.
std::optional<State> asIfLogged(State state);

} // namespace skylog

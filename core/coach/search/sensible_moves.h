#pragma once

#include "core/rules/rules.h"

namespace skylog {

/// True for a step that costs nothing and may be repeated for ever.
bool isFreeMove(const Event& event);

/// The legal events, less those that another one does at least as well, or that can as well wait.
/// It is empty only while the game awaits a roll or a token, or where fixes have left no legal move.
void sensibleMoves(const Rules& rules, const State& state, bool allowFreeMoves, Events& moves);

} // namespace skylog

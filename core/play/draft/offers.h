#pragma once

#include "core/play/draft/choice.h"

namespace skylog {

// What a list of legal events offers, sorted by who takes the first step.

/// True for what the game stops and waits for: a spawn tie, a token, a forced choice.
bool answersTheGame(const Event& event);
MoveList answersAmong(const Events& legal);
/// The abilities that the player may use, or leave.
MoveList optionalActsAmong(const Events& legal);
MoveList actsOf(Ability ability, const Events& legal);
MoveList repairsOf(Space room, const Events& legal);

/// A command room, a new robot's raise, or an ability with more to give; otherwise `Ability::None`.
Ability abilityUnderWay(const State& state);

} // namespace skylog

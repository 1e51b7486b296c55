#pragma once

#include "core/rules/phases/turn.h"

/// Pieces that several abilities are built from.
namespace skylog::abilities {

/// The different dice in hand that show a value. Without logged rolls, one die with none stands for them all.
Hand turnableHand(const State& state);
/// Offers raising each die on `spaces` by 1 to `most`, as far as it can go.
void offerRaises(const Offering& offering, SpaceSet spaces, int most);
/// Offers moving the die on `from` to each empty excavated space of `targets`.
void offerTransfers(const Offering& offering, Space from, SpaceSet targets);

/// Whether the rooms phase is on, and nothing in it has been resolved.
bool atStartOfRooms(const State& state);
bool onBothSides(bool damaged);
/// Takes a step that the city allows once a round.
void actOncePerRound(Turn& turn, const Act& act);

/// Makes tokens `first` to `last` ready to be turned up or used.
void poolTokens(State& state, int first, int last);
bool hasPooledToken(const State& state);
/// Puts the active token, if there is one, back in the box.
void discardActiveToken(Turn& turn, Ability by);

// Scenarios in which the orange ship replaces the purple one on a random drop point.
void foldOrangeLeader(Traits& traits);
bool awaitsOrangeColumn(const State& state);
void putOrangeOnDropPoint(Turn& turn, int columnNumber);

} // namespace skylog::abilities

#pragma once

#include "core/journal/entries.h"
#include "core/rules/position/spot.h"

#include <cstddef>
#include <cstdint>
#include <variant>

namespace skylog {

class Gate;

/// A key press as the table means it, whatever the layout, Caps Lock and Num Lock make of it.
struct Stroke {
    enum class Kind : std::uint8_t { Character, Enter, Backspace, Escape, Undo, Redo };

    Kind kind = Kind::Character;
    char character = 0; ///< A digit or a lower-case letter.

    bool operator==(const Stroke&) const = default;
};

/// One of the answers to the open question, by its place among them.
struct PickedOption {
    std::size_t index = 0;
    bool operator==(const PickedOption&) const = default;
};

/// A button of a gate's card.
struct GateAnswer {
    Gate* gate = nullptr;
    int number = 0;
    bool operator==(const GateAnswer&) const = default;
};

/// Where the player can go from a game that is decided, or from a round that fits no order.
enum class Sequel : std::uint8_t { Campaign, TryAgain, NewGame, Review, Journal, Exercise, MatchTable };

/// Anything that a player can do at the table. A `Spot`, a `Die` and an `Ability` are clicks on them.
/// A `StatedResult` ends the game by the player's word, or takes that back.
using Input = std::variant<Stroke, Spot, Die, Ability, PickedOption, GateAnswer, Sequel, StatedResult>;

} // namespace skylog

#pragma once

#include "core/rules/position/pieces.h"

#include <QString>

#include <vector>

namespace skylog {

class MoveDraft;

struct ShownDie {
    Die die; ///< A slot that is still empty has no value.
    bool picked = false;
    bool available = true;
    QString caption{};

    bool operator==(const ShownDie&) const = default;
};

using ShownDice = std::vector<ShownDie>;

/// The slots of the roll being entered, or else the dice that can be placed.
ShownDice diceInHand(const MoveDraft& draft);
/// The six values, in the colour of the next slot; none unless a roll is due.
ShownDice rollPad(const MoveDraft& draft);

} // namespace skylog

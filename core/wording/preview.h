#pragma once

#include "core/rules/rules.h"
#include "core/wording/line.h"

namespace skylog::wording {

struct Preview {
    QString title; ///< "If you place the grey 4 on a2"
    Lines lines;   ///< For an event that would be refused: the reason, as one warning.
};

/// What any event would do. A placement also shows its room's value and cost.
Preview preview(const Rules& rules, const State& state, const Event& event);

/// What a whole order of events would achieve: a line for each thing that changes. Stops at a refusal.
Lines outcomeOf(const Rules& rules, const State& state, const Events& events);

/// A room's value with its parts: "Value 5: dice 6, room −2, city +1".
QString valueParts(const RoomValue& value);

} // namespace skylog::wording

#pragma once

#include "core/tracks/room_calculator.h"

#include <optional>

namespace skylog {

/// A question to the room calculator while it is being entered: a room, and then its dice.
class RoomDraft {
public:
    const RoomQuery& query() const { return query_; }
    /// The letter of a space whose row is still to be typed.
    std::optional<Column> column() const { return column_; }
    /// The gun or tunnel that was just named in place of a room.
    std::optional<Space> missed() const { return missed_; }
    bool isOpen() const { return column_ || missed_ || !query_.rooms.empty(); }

    /// Joins the room to those that have their dice, where the city allows it; otherwise starts afresh.
    void pick(const Rules& rules, Space space);
    /// Once every space has a die, another starts the dice again, so that other values are quick to try.
    void addDie(const Rules& rules, Pips pips);
    /// Each of these goes round its choices.
    void cycleRobots(const Rules& rules);
    void cycleSabotage(const Rules& rules);
    void toggleHelper(Ability helper);

    /// A space and its dice, as "d253". False for a key that is not the calculator's.
    bool type(const Rules& rules, char character);
    void backspace();

private:
    RoomQuery query_;
    std::optional<Column> column_;
    std::optional<Space> missed_;
};

} // namespace skylog

#pragma once

#include "core/rules/rules.h"
#include "core/wording/line.h"

#include <QCoreApplication>

namespace skylog {

/// The pieces to move on the table after an undo. It compares two positions, so it holds for any number of
/// moves, and tells each piece once.
class MovesBack {
    Q_DECLARE_TR_FUNCTIONS(MovesBack)

public:
    static wording::Lines between(const Rules& rules, const State& table, const State& wanted);

private:
    MovesBack(const Rules& rules, const State& table, const State& wanted);

    void say(const QString& text) { lines_.push_back({text}); }
    void tellShips(ShipColour colour);
    void tellShipMove(Cell from, Cell to);
    void tellDice();
    void tellTracks();
    void tellTokensAndAbilities();

    const Rules& rules_;
    const State& table_;
    const State& wanted_;
    wording::Lines lines_;
};

} // namespace skylog

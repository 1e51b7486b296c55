#pragma once

#include "core/rules/phases/turn.h"

namespace skylog {

// How ships and the mothership move, whoever moves them.

struct Descent {
    int rows = 0;
    Cause cause;
    bool triggers = false;
    Motion motion = Motion::Descent;
};

/// Moves the ships in `ships` down their column together (R4 to R6). Their way must not end on another ship.
void descend(Turn& turn, Column column, RowSet ships, const Descent& descent);
void descendColumn(Turn& turn, Column column, const Descent& descent);
/// Moves a ship to a free cell, triggering nothing.
void shiftShip(Turn& turn, Cell from, Cell to, Motion motion, Cause cause);
/// Takes a ship off the board, to wait.
void sendToMothership(Turn& turn, Cell cell, Departure departure, Cause cause);
void shootDown(Turn& turn, const ShipCells& cells, Cause cause);
/// R15.
void lowerMothership(Turn& turn, Cause cause);

/// The ships below the drop points.
ShipCells shipsInSky(const State& state);
/// Those of the cells that are in the lowest row.
ShipCells lowestOf(const ShipCells& cells);

} // namespace skylog

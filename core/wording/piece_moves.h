#pragma once

#include "core/rules/rules.h"
#include "core/wording/effect_sum.h"
#include "core/wording/line.h"

/// One line of "On your table" for one piece. Each leaves its cause to the caller, and is empty if the piece
/// needs no touching.
namespace skylog::wording {

// `now` has the mothership and the tokens as they lie at that moment.

/// "Upper ship in column b": a ship, among those that stood in its column before any of them moved.
QString shipLabel(const Fleet& fleet, Cell cell, ShipColour colour);
/// `onward` is the arrow or teleport move, or the blocking, that the descent leads to; it may be null.
Line descentLine(const Rules& rules, const State& now, const QString& ship, const ShipMoved& move,
                 const Effect* onward);
Line pushLine(const Rules& rules, const State& now, const ShipMoved& move);
Line departureLine(const Rules& rules, const State& now, const QString& ship, const ShipLeft& left);
Line sweepLine(ColumnSet columns, bool fromDropPoints);
Line joiningLine(const ShipsJoined& ships);
Line spawnLine(ShipColour colour, ColumnSet columns);
Line tokenLine(const Rules& rules, const State& now, const TokenMoved& token);

Line energyLine(const TrackSum& energy);
Line researchLine(const Board& board, const TrackSum& research);
Line damageLine(const TrackSum& damage, int limit);
Line excavatorLine(const Rules& rules, const ExcavatorMoved& move);
/// For the effects on a single die or robot.
Line dieLine(const Rules& rules, const Effect& effect);
/// `left` is how many workers stay in the base.
Line removalLine(const Rules& rules, SpaceSet spaces, int left);

} // namespace skylog::wording

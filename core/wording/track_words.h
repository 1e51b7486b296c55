#pragma once

#include "core/tracks/room_calculator.h"
#include "core/wording/line.h"

#include <QString>

#include <vector>

/// A game that is followed by its tracks alone. Nothing here claims to know the board.
namespace skylog::wording {

QString nameOf(Marker marker);
/// What lies ahead on a track: "Next: 3, 1, 3", "9 rows to the skull". May be empty.
QString markerNote(const Rules& rules, const Tracks& tracks, Marker marker);
/// "Energy 4/7 · Research 2/16 · Damage 0/7"
QString tracksLine(const Rules& rules, const Tracks& tracks);
QString endingText(TracksEnding ending);
/// One step: "Energy 4 → 2, research 3 → 5.", or for a new round what its row's action asks of the table.
QString changeLine(const Rules& rules, const Tracks& before, const Tracks& after);

struct PhaseNote {
    Phase phase = Phase::Dice; ///< `Dice`, `Rooms` or `Spawn`.
    QString text;
};

/// What a scenario adds to each phase, in their order.
std::vector<PhaseNote> phaseNotes(Ability scenario);

/// What a room gives, with its arithmetic, and last what it costs.
Lines answerLines(const Rules& rules, const Tracks& tracks, const RoomAnswer& answer);

} // namespace skylog::wording

#pragma once

#include "core/rules/rules.h"

#include <QString>

namespace skylog::wording {

// The real board has no coordinates, so places are named by what is printed on them or near them.
// Each is a label: it stands alone, after a colon or in brackets. No two places of a board share one.

/// "column b, explosion 4", "column c, 1 row below explosion 6", "column a, drop point".
QString landmark(const Rules& rules, const State& state, Cell cell);
/// The same without the column.
QString landmarkInColumn(const Rules& rules, const State& state, Cell cell);
/// Where a token lies or goes, as if it were not there yet.
QString tokenLandmark(const Rules& rules, const State& state, Cell cell);
/// "research room, row 2, column b"
QString landmark(const Rules& rules, Space space);
/// "research room, row 2"; the column is added where the row has two alike.
QString landmark(const Rules& rules, const Room& room);

/// For a screen reader or a tooltip: the coordinates, what is printed there, and what stands on it.
QString describeCell(const Rules& rules, const State& state, Cell cell);
QString describeSpace(const Rules& rules, const State& state, Space space);

} // namespace skylog::wording

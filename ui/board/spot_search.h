#pragma once

#include "ui/board/picture/board_layout.h"

namespace skylog {

/// What lies at a point. Of things that overlap there, a marked one comes first.
Spot spotUnder(const BoardLayout& layout, const State& state, const Spots& marked, const QPointF& point);
/// The marked spot nearest to a point, if one is within `reach` of it.
Spot markNear(const BoardLayout& layout, const State& state, const Spots& marked, const QPointF& point,
              double reach);
/// The nearest spot in a direction, such as (0, 1) for down; `from` itself at the edge of the board.
Spot spotBeside(const BoardLayout& layout, const State& state, const Spot& from, const QPointF& direction);

} // namespace skylog

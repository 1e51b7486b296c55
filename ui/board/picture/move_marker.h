#pragma once

#include "core/rules/position/state.h"
#include "ui/board/picture/board_overlay.h"

namespace skylog {

/// Where a move is shown on the board. `state` is the position in which it is played.
std::vector<SuggestionMarker> markersOf(int number, const State& state, const Event& move);

} // namespace skylog

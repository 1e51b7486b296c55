#pragma once

#include "ui/board/board_overlay.h"

namespace skylog {

/// Points out on the board a move that is not yet made. Empty for one that has no place there.
std::vector<SuggestionMarker> markersFor(const Event& event, const State& state);

} // namespace skylog

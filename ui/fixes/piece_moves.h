#pragma once

#include "ui/fixes/fix_draft.h"

namespace skylog {

/// True where there is something to pick up.
bool holdsPiece(const State& state, const Spot& spot);
/// What it means to carry the piece on one spot to another. Empty if it means nothing.
Fixes fixesForMove(const Rules& rules, const State& state, const Spot& from, const Spot& to);
/// For a space of a track: the fix that puts its marker there. Otherwise empty.
Fixes fixesForMarker(const Spot& spot);

} // namespace skylog

#pragma once

#include "core/journal/store/rows.h"

namespace skylog {

/// Of two rows that were played apart, the one that goes on from the other, with whatever the other had
/// undone or cut off among its own cut lines. Empty if they went different ways. The order given does not
/// matter.
std::optional<GameRow> joinedPlay(const GameRow& one, const GameRow& other);

/// `ahead`, whose margins have gained the lines of `behind` that it lacked.
RecordText withLinesOf(RecordText ahead, const RecordText& behind);

} // namespace skylog

#pragma once

#include "core/record/record.h"

#include <string>
#include <vector>

namespace skylog {

/// The keys of each round of a base game, as a player who knows them would type it; '\n' is Enter.
/// The proposed order is accepted wherever it leads to the position that the record reaches.
std::vector<std::string> keysByRound(const Record& record);

/// The same game, logged as placements only.
Record withoutRolls(Record record);

} // namespace skylog

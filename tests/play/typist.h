#pragma once

#include "core/record/record.h"

#include <string>
#include <vector>

namespace skylog {

class Play;
struct State;

/// The keys of each round of a base game, as a player who knows them would type it; '\n' is Enter.
/// The proposed order is accepted wherever it leads to the position that the record reaches.
std::vector<std::string> keysByRound(const Record& record);

/// What logging one round as it lay took.
struct RoundCost {
    std::string keys;
    int tableQuestions = 0; ///< About what the order of the dice had decided.
    int choices = 0;        ///< Where a robot goes, or a tied ship.
};

/// Logs a base game in `play` a round at a time, answering from the record's own positions. Its rooms are
/// taken by one Enter wherever the proposal leads to the position that the record reaches.
std::vector<RoundCost> typeWholeRounds(Play& play, const Record& record);
/// The keys of the dice that lie in `after` and not in `before`.
std::string keysOfLayout(const State& before, const State& after);

/// The same game, logged as placements only.
Record withoutRolls(Record record);

} // namespace skylog

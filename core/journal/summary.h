#pragma once

#include "core/journal/entries.h"

namespace skylog {

class Rules;
struct State;

GameSummary summarise(const Record& record, const Rules& rules, const State& state);
/// A game without a record, with its city's names and its chapter filled in.
GameSummary completedResult(GameSummary summary);

} // namespace skylog

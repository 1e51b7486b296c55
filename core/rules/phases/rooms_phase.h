#pragma once

#include "core/rules/phases/turn.h"

namespace skylog {

Verdict judge(const Rules& rules, const State& state, const Dig& dig);
Verdict judge(const Rules& rules, const State& state, const Skip& skip);
Verdict judge(const Rules& rules, const State& state, const Scrap& scrap);
void perform(Turn& turn, const Use& use);
void perform(Turn& turn, const Dig& dig);
void perform(Turn& turn, const Skip& skip);
void perform(Turn& turn, const Scrap& scrap);

} // namespace skylog

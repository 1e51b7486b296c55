#pragma once

#include "core/play/draft/choice.h"
#include "core/rules/position/spot.h"

#include <cstddef>
#include <optional>
#include <string>

namespace skylog {

// How keys, dice and places on the board name the options of a choice.

/// A value alone names the first die that shows it, which is the grey one.
std::optional<std::size_t> optionTyped(const OpenChoice& choice, const std::string& keys);
/// True while more keys could name another option, as row 1 of the sky could still become row 12.
bool couldGoOn(const OpenChoice& choice, const std::string& keys);
std::optional<std::size_t> optionOfDie(const OpenChoice& choice, Die die);
/// A column is named by any of its cells, and an only move by the piece that it is about.
std::optional<std::size_t> optionAt(const State& state, const OpenChoice& choice, const Spot& spot);

/// The move that an answer which is not on offer would stand for, so that the rules can refuse it. Often
/// none.
Events moveOfOtherAnswer(const OpenChoice& choice, const Answer& answer);

/// Where on the board an option is picked; `std::monostate` if it is not.
Spot spotOf(const State& state, const Option& option);
/// What all of a choice's options have in common: the die, ship or room that it is about.
Spots subjectOf(const State& state, const OpenChoice& choice);

} // namespace skylog

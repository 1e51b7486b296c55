#pragma once

#include "core/rules/rules.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace skylog {

/// The letters that begin a command. None is a column or a die's colour, in either language.
namespace keys {
inline constexpr char skip = 's';
inline constexpr char scrap = 'x';
inline constexpr char otherWays = 'o';
inline constexpr char ability = 'u';
inline constexpr char endRound = 'n';
inline constexpr char hint = 'h';
inline constexpr char wholeRound = 'r';
} // namespace keys

enum class Intent : std::uint8_t { Roll, Place, Resolve, ResolveOtherwise, Skip, Scrap };

/// What the keys typed so far mean. Whether that is legal is for the rules to say.
struct Phrase {
    Intent intent = Intent::Place;
    Roll roll{}; ///< The values so far, with any die that is set instead of rolled.
    std::optional<DieColour> colour{};
    std::optional<Die> die{};
    std::optional<Column> column{};
    std::optional<Space> space{};
    bool complete = false;
};

/// Of the keys that begin a command on a space.
std::optional<Intent> intentOfKey(char key);
std::optional<Column> columnOfKey(char key);

/// Empty if no phrase begins so. Takes lower-case keys, as in "35126", "w5d2", "d2" or "sd2".
std::optional<Phrase> readKeys(const Rules& rules, const State& state, std::string_view typed);
/// What is typed after one more key. Another die, or another column, needs no Backspace first.
std::string keysAfter(const Rules& rules, const State& state, const std::string& typed, char key);

/// The event of a complete phrase. A placement must have its die.
Event eventOf(const State& state, const Phrase& phrase);

/// The keys that pick exactly this die.
std::string keysOf(Die die);
/// The keys that enter this roll in this position.
std::string keysOf(const Rules& rules, const State& state, const Roll& roll);

} // namespace skylog

#pragma once

#include "core/rules/rules.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace skylog {

enum class SkyLineFault : std::uint8_t {
    NotAShip,          ///< `word` names no column.
    OffTheSky,         ///< No ship can be in the row of `word`.
    CellTwice,         ///< `word`.
    TooManyShips,      ///< Of `colour`; the game has `most`.
    DropPointsUnclear, ///< The ships left out could have spawned in any of `columns`.
};

struct SkyLineError {
    SkyLineFault fault = SkyLineFault::NotAShip;
    std::string word{};
    ShipColour colour = ShipColour::Purple;
    int most = 0;
    ColumnSet columns{};

    bool operator==(const SkyLineError&) const = default;
};

/// What became of the purple ships that a line leaves out.
enum class LeftOut : std::uint8_t {
    Waiting, ///< In the middle of a round.
    Spawned, ///< Between rounds: they are on the drop points that the rules give them.
};

/// `state` with the sky of a line such as "a5 b3 c d12 / b7 / e2": purple ships, white ones, the orange one.
/// A column alone is its drop point, a bare row is in the column before it, spaces are optional, and "b7w" is
/// white wherever it stands.
std::variant<State, SkyLineError> withSky(const Rules& rules, State state, std::string_view line,
                                          LeftOut leftOut);
/// The line that `withSky` reads back.
std::string skyLineOf(const State& state);

} // namespace skylog

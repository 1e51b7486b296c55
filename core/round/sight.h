#pragma once

#include "core/rules/position/state.h"

#include <cstdint>
#include <vector>

namespace skylog {

/// Where several would do equally well, the earlier is asked.
enum class SightKind : std::uint8_t {
    Ending,       ///< Whether the game has ended, and how.
    TurnedTokens, ///< Which tokens were turned up in this dice phase.
    Mothership,   ///< Its row.
    Ship,         ///< Which one of `cells` holds a ship.
    SkyColumn,    ///< The ships in `column`.
    Damage,
    Waiting, ///< The ships on the mothership.
    Research,
    Banished,     ///< The mothership's row at which the ship that is out of play comes back.
    BaseToken,    ///< Where in the base `token` lies.
    CityTokens,   ///< Which tokens lie on the city.
    SkyTokens,    ///< Where the tokens of `column` lie.
    RobotColumns, ///< Which columns hold a robot.
    BaseColumn,   ///< The dice in `column`.
};

/// One thing that the player can tell at a glance at the table.
struct Sight {
    SightKind kind = SightKind::Ending;
    Column column = Column::A;
    int token = 0;
    std::vector<Cell> cells{};

    bool operator==(const Sight&) const = default;
};

/// Equal for two positions exactly when they look alike in that sight. Of an ended game only the ending
/// counts.
using Reading = std::uint64_t;
/// `before` is the position that the dice phase was told from.
Reading readingOf(const Sight& sight, const State& before, const State& state);

/// Together they tell any two outcomes of a layout apart. `SightKind::Ship` is not among them.
const std::vector<Sight>& fixedSights();
using Look = std::vector<Reading>;
Look lookOf(const State& before, const State& state);

BitSet<int> tokensTurnedUp(const State& before, const State& state);
RowSet skyTokenRows(const State& state, Column column);
ColumnSet robotColumns(const State& state);

} // namespace skylog

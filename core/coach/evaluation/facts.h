#pragma once

#include "core/coach/evaluation/index_blocks.h"
#include "core/rules/rules.h"

#include <array>
#include <cstdint>
#include <span>

namespace skylog {

/// What can be said of a position, by place. `inputs.h` turns each fact into what it means in a set-up.
enum class FactKind : std::uint8_t {
    Setup,
    Step,       ///< The step, and the dice left to place.
    Mothership, ///< Its row.
    DamageLeft,
    Energy,
    EnergyLeft, ///< After the rooms, from `lowestEnergy`; whether dice are left.
    Research,
    ResearchAfter, ///< After the rooms.
    ResearchNext,  ///< After the mothership's next action.
    ResearchGain,
    Excavator,
    ExcavatorAfter,
    ExcavatorNext,
    Digging,
    HandShape, ///< Grey dice, white dice, whether they are rolled.
    HandDie,   ///< Colour, value, how many like it came before.
    OpenColumns,
    OpenColumn,     ///< The column, and how many of its spaces are excavated.
    ColumnIcons,    ///< The column, and the drops that stop a ship on a mothership icon.
    ColumnTargets,  ///< The column, and the drops that stop a ship on an explosion.
    ColumnHit,      ///< The column, and the least drop that hits the city.
    ColumnToken,    ///< The column, and the least drop that reaches a token.
    Ship,           ///< Cell, `ShipStanding`, colour.
    Waiting,        ///< Colour, count.
    WhitesLeft,     ///< White ships in play after the fighters.
    Worker,         ///< Space, value.
    Robot,          ///< Space, value, whether exhausted.
    RoomPower,      ///< Room type, value, whether dice are left.
    Unfinished,     ///< The room's anchor, and the dice that it lacks.
    UnfinishedNeed, ///< Room type, the dice that it lacks, and its value so far or what research still needs.
    Character,      ///< Place in the team, while unspent.
    Memory,         ///< A `RoundNote`, and its amount.
    Token,          ///< Spot, number.
    SkyToken,       ///< Cell.
    BaseToken,      ///< Space.
    Count,
};

enum class ShipStanding : std::uint8_t { ToMove, Settled, Doomed, WithMothership };

enum class RoundNote : std::uint8_t {
    CitySpent,
    CityActed,
    RoomsBegun,
    Dug,
    EnergyRose,
    FightersDeclared,
    Boosted,
    HeldBack,
    Banished,
    Command,
    RobotBuilt,
    Pilot,
    AbilityBegun,
    TokensToTurnUp,
    Count,
};

inline constexpr int skyCellCount = (maxSkyRows + 1) * columnCount;
inline constexpr int researchPlaces = 24;
inline constexpr int lowestEnergy = -7;
inline constexpr int dropPatterns = 1 << maxPips;

constexpr BlockShape factShape(FactKind kind)
{
    using enum FactKind;
    switch (kind) {
    case Setup:
    case Digging:
    case Count: return {};
    case Step: return {8, 6};
    case Mothership: return {maxSkyRows + 1};
    case DamageLeft:
    case Energy: return {10};
    case EnergyLeft: return {17, 2};
    case Research:
    case ResearchAfter:
    case ResearchNext: return {researchPlaces};
    case ResearchGain:
    case WhitesLeft: return {5};
    case Excavator:
    case ExcavatorAfter:
    case ExcavatorNext:
    case BaseToken: return {spaceCount};
    case HandShape: return {4, 3, 2};
    case HandDie: return {2, maxPips + 1, 3};
    case OpenColumns: return {32};
    case OpenColumn:
    case ColumnHit:
    case ColumnToken: return {columnCount, 7};
    case ColumnIcons:
    case ColumnTargets: return {columnCount, dropPatterns};
    case Ship: return {skyCellCount, 4, 3};
    case Waiting: return {3, 6};
    case Worker: return {spaceCount, maxPips + 1};
    case Robot: return {spaceCount, maxPips + 1, 2};
    case RoomPower: return {5, 8, 2};
    case Unfinished: return {spaceCount, 2};
    case UnfinishedNeed: return {5, 2, 13};
    case Character: return {maxTeamSize};
    case Memory: return {static_cast<int>(RoundNote::Count), 7};
    case Token: return {8, tokenCount};
    case SkyToken: return {skyCellCount};
    }
    return {};
}

inline constexpr IndexBlocks<FactKind> factBlocks{factShape};

inline constexpr std::size_t maxFacts = 120;

/// A fact may be listed twice, and then counts once.
struct FactList {
    std::array<std::uint16_t, maxFacts> items{};
    std::size_t count = 0;

    void add(std::uint16_t fact) { items[count++] = fact; }
    std::span<std::uint16_t> all() { return std::span{items}.first(count); }
};

/// Positions of one stage share the network's upper layers.
enum class Stage : std::uint8_t { RoundStart, Reroll, Dice, Rooms };
inline constexpr std::size_t stageCount = 4;
Stage stageOf(const State& state);

/// Lists the facts of positions in one set-up.
class FactReader {
public:
    /// `rules` must outlive it.
    explicit FactReader(const Rules& rules);

    void read(const State& state, FactList& facts) const;

private:
    const Rules* rules_;
    std::array<RowSet, columnCount> iconRows_{};
    std::array<RowSet, columnCount> explosionRows_{};
};

} // namespace skylog

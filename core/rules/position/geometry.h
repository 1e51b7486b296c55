#pragma once

#include "core/rules/containers/bit_set.h"

#include <cstddef>
#include <cstdint>

namespace skylog {

inline constexpr int columnCount = 5;
inline constexpr int baseRowCount = 6;
inline constexpr int spaceCount = columnCount * baseRowCount;
inline constexpr int maxSkyRows = 18;

enum class Column : std::uint8_t { A, B, C, D, E };
using ColumnSet = BitSet<Column, std::uint8_t>;
inline constexpr ColumnSet allColumns = ColumnSet::fromBits(0x1F);

/// A base space, numbered along the dig path: a space is behind another exactly when it compares less.
enum class Space : std::uint8_t {};
using SpaceSet = BitSet<Space>;
inline constexpr SpaceSet allSpaces = SpaceSet::fromBits((1U << spaceCount) - 1);
inline constexpr Space lastSpace{spaceCount - 1};

/// Sky rows count from 1 at the top; the mothership starts in row 0.
using RowSet = BitSet<int>;

/// A place in the sky. A drop point is the cell in the mothership's row.
struct Cell {
    constexpr Cell() = default;
    constexpr Cell(Column inColumn, int inRow) : column(inColumn), row(static_cast<std::uint8_t>(inRow)) {}
    constexpr bool operator==(const Cell&) const = default;

    Column column = Column::A;
    std::uint8_t row = 0;
};

/// Where a column, a space or another small enumeration stands in an array.
template <typename Enum>
constexpr std::size_t indexOf(Enum item)
{
    return static_cast<std::size_t>(item);
}

/// Base rows count from 1, just under the city.
constexpr Space spaceAt(Column column, int row)
{
    const int across = row % 2 == 1 ? columnCount - 1 - static_cast<int>(column) : static_cast<int>(column);
    return static_cast<Space>(((row - 1) * columnCount) + across);
}

constexpr int rowOf(Space space)
{
    return (static_cast<int>(space) / columnCount) + 1;
}

constexpr Column columnOf(Space space)
{
    const int across = static_cast<int>(space) % columnCount;
    return static_cast<Column>(rowOf(space) % 2 == 1 ? columnCount - 1 - across : across);
}

/// Steps along the dig path; negative when `to` is behind `from`.
constexpr int stepsBetween(Space from, Space to)
{
    return static_cast<int>(to) - static_cast<int>(from);
}

/// The space so many steps along the dig path, stopping at either end.
constexpr Space stepAlong(Space from, int steps)
{
    const int target = static_cast<int>(from) + steps;
    if (target < 0) {
        return Space{};
    }
    return target < spaceCount ? static_cast<Space>(target) : lastSpace;
}

constexpr SpaceSet spacesBefore(Space space)
{
    return SpaceSet::fromBits((1U << static_cast<unsigned>(space)) - 1);
}

constexpr SpaceSet spacesIn(Column column)
{
    // The path repeats itself every two rows.
    constexpr unsigned everyTwoRows = 1U | (1U << 10U) | (1U << 20U);
    const auto offset = static_cast<unsigned>(column);
    return SpaceSet::fromBits((everyTwoRows << (4 - offset)) | (everyTwoRows << (5 + offset)));
}

} // namespace skylog

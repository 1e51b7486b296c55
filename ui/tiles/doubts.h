#pragma once

#include "ui/tiles/tile.h"

#include <QCoreApplication>

namespace skylog {

/// How far a value can be trusted, from the most to the least urgent to look at.
enum class Standing : std::uint8_t { Corrected, Disputed, Unconfirmed, Own, Confirmed };

struct Doubt {
    Standing standing = Standing::Confirmed;
    QString reason{};
};

/// Where the transcriptions behind the built-in tiles disagree or were never compared.
class Doubts {
    Q_DECLARE_TR_FUNCTIONS(Doubts)

public:
    /// A sky tile's columns are its research costs, its five cells and its actions.
    static constexpr int researchColumn = 0;
    static constexpr int actionColumn = columnCount + 1;
    static int rowsOf(const Tile& tile);
    static int columnsOf(const Tile& tile);

    static Doubt at(const Tile& tile, int row, int column);
    static Standing of(const Tile& tile);
    /// Empty for `Standing::Confirmed`.
    static QString nameOf(Standing standing);
    static QString signOf(Standing standing);

private:
    static Doubt aboutSky(const SkyTile& tile, int row, int column);
    static Doubt aboutBase(const Tile& tile, int row, int column);
};

} // namespace skylog

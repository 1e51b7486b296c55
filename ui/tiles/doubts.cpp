#include "ui/tiles/doubts.h"

#include <algorithm>
#include <array>

namespace skylog {
namespace {

bool printedAlike(const Tile& one, const Tile& other, int row, int column)
{
    if (const auto* base = std::get_if<BaseTile>(&one.face)) {
        return base->rows[indexOf(row)][indexOf(column)] ==
               std::get<BaseTile>(other.face).rows[indexOf(row)][indexOf(column)];
    }
    const SkyRow& mine = std::get<SkyTile>(one.face).rows[indexOf(row)];
    const SkyRow& theirs = std::get<SkyTile>(other.face).rows[indexOf(row)];
    if (column == Doubts::researchColumn) {
        return mine.researchCost == theirs.researchCost;
    }
    return column == Doubts::actionColumn
               ? mine.action == theirs.action
               : mine.marks[indexOf(column - 1)] == theirs.marks[indexOf(column - 1)];
}

} // namespace

int Doubts::rowsOf(const Tile& tile)
{
    if (const auto* sky = std::get_if<SkyTile>(&tile.face)) {
        return static_cast<int>(sky->rows.size());
    }
    return tile.kind == TileKind::City ? 0 : baseTileRows;
}

int Doubts::columnsOf(const Tile& tile)
{
    return tile.kind == TileKind::Sky ? actionColumn + 1 : columnCount;
}

Doubt Doubts::aboutSky(const SkyTile& tile, int row, int column)
{
    const SkyRow& printed = tile.rows[indexOf(row)];
    if (tile.id == "5b" && column == researchColumn && &printed == &tile.rows.back()) {
        return {Standing::Unconfirmed, tr("The pictures of the tile leave open whether this is %1.").arg(8)};
    }
    if (tile.id == "8b" && column == 1 && printed.marks.front().isExplosion()) {
        return {Standing::Unconfirmed, tr("No picture of the tile confirms this number.")};
    }
    return {};
}

Doubt Doubts::aboutBase(const Tile& tile, int row, int column)
{
    const auto is = [&](TileKind kind, std::string_view id, int inRow) {
        return tile.kind == kind && tile.id() == id && row == inRow;
    };
    if (is(TileKind::Top, "B", 1) && column == 3) {
        return {Standing::Disputed, tr("Another transcription gives the cost as %1.").arg(0)};
    }
    if (is(TileKind::Top, "C", 2)) {
        return {Standing::Disputed, tr("Another transcription has other rooms in this row.")};
    }
    if (is(TileKind::Bottom, "C", 0) && column == 0) {
        return {Standing::Disputed, tr("Another transcription gives the cost as %1.").arg(4)};
    }
    if (is(TileKind::Bottom, "C", 1) && column == 0) {
        return {Standing::Disputed, tr("Another transcription gives this room no modifier.")};
    }
    return {};
}

Doubt Doubts::at(const Tile& tile, int row, int column)
{
    const auto builtIn = builtInVersionOf(tile);
    if (!builtIn) {
        return {};
    }
    if (!printedAlike(tile, *builtIn, row, column)) {
        return {Standing::Corrected};
    }
    const auto* sky = std::get_if<SkyTile>(&builtIn->face);
    // Every sky tile has been compared with a picture, the one that has a single transcription too.
    if (sky == nullptr && std::get<BaseTile>(builtIn->face).sources == 1) {
        return {Standing::Unconfirmed, tr("This whole tile comes from a single transcription.")};
    }
    return sky != nullptr ? aboutSky(*sky, row, column) : aboutBase(*builtIn, row, column);
}

Standing Doubts::of(const Tile& tile)
{
    const auto builtIn = builtInVersionOf(tile);
    if (builtIn != tile) {
        return builtIn ? Standing::Corrected : Standing::Own;
    }
    Standing worst = Standing::Confirmed;
    for (int row = 0; row < rowsOf(tile); ++row) {
        for (int column = 0; column < columnsOf(tile); ++column) {
            worst = std::min(worst, at(tile, row, column).standing);
        }
    }
    return worst;
}

QString Doubts::nameOf(Standing standing)
{
    const std::array names{tr("Corrected"), tr("Disputed"), tr("Unconfirmed"), tr("My own"), QString{}};
    return names[indexOf(standing)];
}

QString Doubts::signOf(Standing standing)
{
    const std::array signs{QStringLiteral("✓"), QStringLiteral("!"), QStringLiteral("?"), QStringLiteral("+"),
                           QString{}};
    return signs[indexOf(standing)];
}

} // namespace skylog

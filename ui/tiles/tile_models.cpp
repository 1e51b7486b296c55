#include "ui/tiles/tile_models.h"

#include "core/wording/names.h"
#include "ui/board/picture/shapes.h"
#include "ui/tiles/doubts.h"

#include <algorithm>

namespace skylog {

void TileListModel::present(const Tiles& tiles)
{
    if (!std::ranges::equal(tiles, tiles_, &Tile::standsFor)) {
        beginResetModel();
        tiles_ = tiles;
        endResetModel();
    } else if (!tiles.empty()) {
        tiles_ = tiles;
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

QModelIndex TileListModel::indexOfTile(const Tile& tile) const
{
    const auto found = std::ranges::find_if(tiles_, [&](const Tile& other) { return other.standsFor(tile); });
    return index(static_cast<int>(found - tiles_.begin()));
}

int TileListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(tiles_.size());
}

QVariant TileListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole)) {
        return {};
    }
    const Tile& tile = tileAt(index.row());
    const Standing standing = Doubts::of(tile);
    if (role == Qt::AccessibleDescriptionRole) {
        return Doubts::nameOf(standing);
    }
    return standing == Standing::Confirmed
               ? titleOf(tile)
               : QStringLiteral("%1  [%2]").arg(titleOf(tile), Doubts::signOf(standing));
}

void TileGridModel::present(const Tile& tile)
{
    if (!tile.standsFor(tile_)) {
        beginResetModel();
        tile_ = tile;
        endResetModel();
    } else if (rowCount() > 0) {
        tile_ = tile;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int TileGridModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Doubts::rowsOf(tile_);
}

int TileGridModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Doubts::columnsOf(tile_);
}

QString TileGridModel::nameOf(const BaseMark& mark)
{
    switch (mark.kind) {
    case BaseMarkKind::Tunnel: return tr("Tunnel");
    case BaseMarkKind::Start: return tr("Tunnel where the excavator starts");
    case BaseMarkKind::Gun: return tr("Anti-aircraft gun");
    case BaseMarkKind::JoinsLeft: return tr("Part of the room to the left");
    case BaseMarkKind::JoinsAbove: return tr("Part of the room above");
    case BaseMarkKind::Room: break;
    }
    return wording::nameOf(mark.effects);
}

QString TileGridModel::printedAt(const Tile& tile, int row, int column)
{
    if (const auto* base = std::get_if<BaseTile>(&tile.face)) {
        const BaseMark& mark = base->rows[indexOf(row)][indexOf(column)];
        return mark.kind == BaseMarkKind::Room ? tr("%1, cost %2, modifier %3")
                                                     .arg(nameOf(mark))
                                                     .arg(mark.cost)
                                                     .arg(signedNumber(mark.modifier))
                                               : nameOf(mark);
    }
    const SkyRow& printed = std::get<SkyTile>(tile.face).rows[indexOf(row)];
    if (column == Doubts::researchColumn) {
        return QString::number(printed.researchCost);
    }
    return column == Doubts::actionColumn ? wording::nameOf(printed.action)
                                          : wording::nameOf(printed.marks[indexOf(column - 1)]);
}

QString TileGridModel::describe(int row, int column) const
{
    const QString printed = printedAt(tile_, row, column);
    const bool isSky = tile_.kind == TileKind::Sky;
    if (isSky && column == Doubts::researchColumn) {
        return tr("Row %1, research cost: %2").arg(row + 1).arg(printed);
    }
    if (isSky && column == Doubts::actionColumn) {
        return tr("Row %1, mothership action: %2").arg(row + 1).arg(printed);
    }
    return tr("Row %1, column %2: %3").arg(row + 1).arg(QChar{u'a' + column - (isSky ? 1 : 0)}).arg(printed);
}

QVariant TileGridModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::AccessibleTextRole) {
        return describe(index.row(), index.column());
    }
    if (index.isValid() && role == Qt::AccessibleDescriptionRole) {
        const Doubt doubt = Doubts::at(tile_, index.row(), index.column());
        const auto builtIn = builtInVersionOf(tile_);
        return builtIn && doubt.standing == Standing::Corrected
                   ? tr("You have corrected this. Skylog had: %1")
                         .arg(printedAt(*builtIn, index.row(), index.column()))
                   : doubt.reason;
    }
    return {};
}

} // namespace skylog

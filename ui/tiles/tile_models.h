#pragma once

#include "ui/tiles/tile.h"

#include <QAbstractListModel>
#include <QAbstractTableModel>

namespace skylog {

/// A row for each tile, with the sign of how far it can be trusted.
class TileListModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void present(const Tiles& tiles);
    const Tile& tileAt(int row) const { return tiles_[static_cast<std::size_t>(row)]; }
    QModelIndex indexOfTile(const Tile& tile) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Tiles tiles_;
};

/// The places of one tile, laid out as `Doubts` counts them. Each is named in words.
class TileGridModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(const Tile& tile);
    const Tile& tile() const { return tile_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    static QString nameOf(const BaseMark& mark);

private:
    static QString printedAt(const Tile& tile, int row, int column);
    QString describe(int row, int column) const;

    Tile tile_;
};

} // namespace skylog

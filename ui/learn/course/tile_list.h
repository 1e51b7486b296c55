#pragma once

#include <QAbstractListModel>
#include <QListView>

namespace skylog {

struct ShelfTile {
    QString badge; ///< A short number.
    QString title;
    QString detail{};
    bool done = false;
};

class TileModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setTiles(QList<ShelfTile> tiles);
    const ShelfTile& tile(int row) const { return tiles_[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<ShelfTile> tiles_;
};

/// Lessons or puzzles as a grid that is always as tall as they need.
class TileList : public QListView {
    Q_OBJECT

public:
    /// `leastTileWidth` is at the theme's first scale.
    explicit TileList(int leastTileWidth, QWidget* parent = nullptr);

    void setTiles(QList<ShelfTile> tiles);

signals:
    /// By one click or tap, Enter or Space.
    void chosen(int row);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitGrid();

    TileModel* tiles_;
    int leastTileWidth_;
};

} // namespace skylog

#include "ui/learn/course/tile_list.h"

#include "ui/common/flat_controls.h"
#include "ui/common/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

#include <algorithm>

namespace skylog {
namespace {

void paintTick(QPainter& painter, const QRectF& circle)
{
    const auto at = [&circle](double x, double y) {
        return circle.topLeft() + QPointF(x, y) * circle.width();
    };
    painter.setPen(
        QPen(theme::colour(Colour::Card), circle.width() / 10, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{at(0.28, 0.52), at(0.44, 0.68), at(0.72, 0.35)}});
}

class TileDelegate : public QStyledItemDelegate {
public:
    TileDelegate(const TileModel& tiles, QListView* view)
        : QStyledItemDelegate(view), tiles_(&tiles), view_(view)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return view_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const ShelfTile& tile = tiles_->tile(index.row());
        const int gap = theme::scaled(4);
        const QRect box = option.rect.adjusted(gap, gap, -gap, -gap);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme::colour(option.state.testFlag(QStyle::State_MouseOver) ? Colour::Selection
                                                                                       : Colour::Raised));
        painter->drawRoundedRect(box, 2 * gap, 2 * gap);

        const int size = theme::scaled(30);
        const QRect circle(box.left() + (2 * gap), box.center().y() - (size / 2), size, size);
        painter->setBrush(theme::colour(tile.done ? Colour::Research : Colour::Card));
        painter->drawEllipse(circle);
        painter->setPen(theme::colour(Colour::Text));
        painter->setFont(theme::font(Type::Strong));
        if (tile.done) {
            paintTick(*painter, circle);
        } else {
            painter->drawText(circle, Qt::AlignCenter, tile.badge);
        }
        paintWords(*painter, box.adjusted(size + (4 * gap), 0, -gap, 0), tile);
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            flat::paintFocusRing(*painter, box);
        }
        painter->restore();
    }

private:
    static void paintWords(QPainter& painter, QRect area, const ShelfTile& tile)
    {
        painter.setPen(theme::colour(Colour::Text));
        painter.setFont(theme::font(Type::Body));
        if (tile.detail.isEmpty()) {
            painter.drawText(area, Qt::AlignVCenter | Qt::TextWordWrap, tile.title);
            return;
        }
        const int middle = area.height() / 2;
        painter.drawText(area.adjusted(0, 0, 0, -middle), Qt::AlignBottom,
                         painter.fontMetrics().elidedText(tile.title, Qt::ElideRight, area.width()));
        painter.setPen(theme::colour(Colour::Muted));
        painter.setFont(theme::font(Type::Caption));
        painter.drawText(area.adjusted(0, middle + 1, 0, 0), Qt::AlignTop,
                         painter.fontMetrics().elidedText(tile.detail, Qt::ElideRight, area.width()));
    }

    const TileModel* tiles_;
    const QListView* view_;
};

} // namespace

void TileModel::setTiles(QList<ShelfTile> tiles)
{
    // Changing the tiles in place keeps the keyboard's position among them.
    if (!tiles.isEmpty() && tiles.size() == tiles_.size()) {
        tiles_ = std::move(tiles);
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    tiles_ = std::move(tiles);
    endResetModel();
}

int TileModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(tiles_.size());
}

QVariant TileModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const ShelfTile& shown = tile(index.row());
    if (role == Qt::DisplayRole) {
        return QString("%1. %2").arg(shown.badge, shown.title);
    }
    if (role == Qt::AccessibleDescriptionRole) {
        return shown.done ? tr("Done") : shown.detail;
    }
    return {};
}

TileList::TileList(int leastTileWidth, QWidget* parent)
    : QListView(parent), tiles_(new TileModel(this)), leastTileWidth_(leastTileWidth)
{
    QListView::setModel(tiles_);
    setItemDelegate(new TileDelegate(*tiles_, this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { emit chosen(index.row()); });
    theme::follow(this, [this] { fitGrid(); });
}

void TileList::setTiles(QList<ShelfTile> tiles)
{
    tiles_->setTiles(std::move(tiles));
    fitGrid();
}

void TileList::resizeEvent(QResizeEvent* event)
{
    QListView::resizeEvent(event);
    fitGrid();
}

void TileList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && currentIndex().isValid()) {
        emit chosen(currentIndex().row());
    } else {
        QListView::keyPressEvent(event);
    }
}

void TileList::fitGrid()
{
    // The view wraps a row that fills its width exactly.
    const int usable = std::max(1, width() - 2);
    const int columns = std::max(1, usable / theme::scaled(leastTileWidth_));
    const QSize grid(usable / columns, theme::scaled(58));
    setGridSize(grid);
    setFixedHeight(grid.height() * ((tiles_->rowCount() + columns - 1) / columns));
}

} // namespace skylog

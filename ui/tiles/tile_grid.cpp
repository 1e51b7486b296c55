#include "ui/tiles/tile_grid.h"

#include "ui/board/picture/shapes.h"
#include "ui/board/picture/symbols.h"
#include "ui/common/theme.h"
#include "ui/tiles/doubts.h"
#include "ui/tiles/tile_models.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace skylog {
namespace {

void paintSkyPlace(QPainter& painter, const QRectF& place, const SkyRow& row, int column,
                   const BoardColours& colours)
{
    const double height = std::min(place.height() * 0.72, place.width() * 0.36);
    const bool isCell = column != Doubts::researchColumn && column != Doubts::actionColumn;
    painter.fillRect(place, colours.panel);
    if (isCell) {
        const SkyMark mark = row.marks[indexOf(column - 1)];
        painter.fillRect(inset(place, 1), colours.skyBottom);
        paintSkyMark(painter,
                     mark.symbol == SkySymbol::Void ? place
                                                    : centredAt(place.center(), place.width(), height * 1.15),
                     mark);
    } else if (column == Doubts::researchColumn) {
        paintResearchCost(painter, centredAt(place.center(), height * 1.7, height * 1.1), row.researchCost,
                          colours);
    } else {
        paintRowAction(painter, centredAt(place.center(), height * 2.7, height), row.action, colours);
    }
}

/// A space of a room runs on into the neighbours that it is joined to.
QRectF roomAreaOf(const QRectF& space, const BaseTile& tile, int row, int column)
{
    const auto reach = [&](int inRow, int inColumn, BaseMarkKind join) {
        const bool joins = inRow < baseTileRows && inColumn < columnCount &&
                           tile.rows[indexOf(inRow)][indexOf(inColumn)].kind == join;
        return joins ? space.height() / 2 : 0;
    };
    return space.adjusted(
        -reach(row, column, BaseMarkKind::JoinsLeft), -reach(row, column, BaseMarkKind::JoinsAbove),
        reach(row, column + 1, BaseMarkKind::JoinsLeft), reach(row + 1, column, BaseMarkKind::JoinsAbove));
}

void paintBasePlace(QPainter& painter, const QRectF& place, const BaseTile& tile, int row, int column,
                    const BoardColours& colours)
{
    const QRectF space = inset(place, place.height() * 0.06);
    const BaseMark& mark = tile.rows[indexOf(row)][indexOf(column)];
    const auto [anchorRow, anchorColumn] = anchorOf(tile, row, column);
    const BaseMark& room = tile.rows[indexOf(anchorRow)][indexOf(anchorColumn)];
    painter.fillRect(place, colours.earth);
    if (room.kind == BaseMarkKind::Room) {
        fillRounded(painter, roomAreaOf(space, tile, row, column), cornerOf(space),
                    roomBrush(space, room.effects));
        paintRoomIcons(painter, space, room.effects);
        paintCost(painter, space, mark.cost);
        paintModifier(painter, space, mark.modifier);
    } else if (mark.kind == BaseMarkKind::Gun) {
        paintGun(painter, space);
    } else if (mark.kind == BaseMarkKind::Tunnel || mark.kind == BaseMarkKind::Start) {
        paintTunnel(painter, space);
    }
    if (mark.kind == BaseMarkKind::Start) {
        paintArt(painter, inset(space, space.height() * 0.15), Art::Excavator);
    }
}

void paintStanding(QPainter& painter, const QRectF& place, Standing standing)
{
    if (standing == Standing::Confirmed) {
        return;
    }
    const double side = theme::scaled(19);
    const QRectF badge{place.right() - side - 2, place.top() + 2, side, side};
    const QColor plate = standing == Standing::Corrected
                             ? paint::research
                             : (standing == Standing::Disputed ? paint::damage : paint::white);
    fillRounded(painter, inset(badge, -1.5), side, paint::outline);
    paintPill(painter, badge, Doubts::signOf(standing), plate, paint::outline);
}

class TilePlaceDelegate : public QStyledItemDelegate {
public:
    explicit TilePlaceDelegate(TileGridModel& model) : QStyledItemDelegate(&model), model_(&model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Tile& tile = model_->tile();
        const BoardColours& colours = coloursOf(lookOf(option.palette));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setClipRect(option.rect);
        if (const auto* sky = std::get_if<SkyTile>(&tile.face)) {
            paintSkyPlace(*painter, option.rect, sky->rows[indexOf(index.row())], index.column(), colours);
        } else {
            paintBasePlace(*painter, option.rect, std::get<BaseTile>(tile.face), index.row(), index.column(),
                           colours);
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            const double width = theme::scaled(option.state.testFlag(QStyle::State_HasFocus) ? 4 : 2);
            strokeRounded(*painter, inset(option.rect, width), width, QPen{colours.halo, width * 2});
            strokeRounded(*painter, inset(option.rect, width), width, QPen{colours.mark, width});
        }
        paintStanding(*painter, option.rect, Doubts::at(tile, index.row(), index.column()).standing);
        painter->restore();
    }

private:
    TileGridModel* model_;
};

} // namespace

TileGrid::TileGrid(TileGridModel& model, QWidget* parent) : QTableView(parent)
{
    setObjectName(QStringLiteral("tileGrid"));
    setModel(&model);
    setItemDelegate(new TilePlaceDelegate(model));
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
    }
    connect(&model, &QAbstractItemModel::modelReset, this, &TileGrid::keepProportions);
}

void TileGrid::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    keepProportions();
}

void TileGrid::keepProportions()
{
    const int rowHeight = std::min(theme::scaled(88), width() * 11 / 20 / model()->columnCount());
    setFixedHeight(rowHeight * model()->rowCount());
}

} // namespace skylog

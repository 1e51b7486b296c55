#include "ui/tracks/way_ahead.h"

#include "core/player/track_play.h"
#include "ui/board/picture/shapes.h"
#include "ui/board/picture/symbols.h"
#include "ui/common/theme.h"

#include <QPainter>

#include <algorithm>

namespace skylog {
namespace {

/// One of `count` places that fill two lines.
QRectF placeIn(const QRectF& area, int index, int count)
{
    const int across = (count + 1) / 2;
    const int line = index / across;
    const double height = std::min(area.height() / 2, 1.0 * theme::scaled(48));
    const QRectF band{area.left(), area.top() + (height * line), area.width(), height};
    return inset(slice(band, 1.0 * (index % across) / across, ((index % across) + 1.0) / across),
                 theme::scaled(3));
}

const BoardColours& boardColours()
{
    return coloursOf(theme::isDark() ? BoardLook::Dark : BoardLook::Light);
}

void paintNextRing(QPainter& painter, const QRectF& place)
{
    strokeRounded(painter, place, theme::scaled(8),
                  QPen{theme::colour(Colour::Accent), 1.0 * theme::scaled(2)});
}

} // namespace

WayAhead::WayAhead(TrackPlay& play, QWidget* parent) : QWidget(parent), play_(play)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    theme::follow(this, [this] { setMinimumHeight(theme::scaled(170)); });
}

void WayAhead::present()
{
    const auto track = play_.rules().board().researchTrack();
    int left = 0;
    for (const ResearchSpace& space : track.subspan(indexOf(play_.tracks().research))) {
        left += space.cost;
    }
    rowsCaption_ = tr("The mothership's rows");
    researchCaption_ = tr("The research track: %1 more to pay").arg(left);
    setAccessibleName(researchCaption_);
    update();
}

void WayAhead::paintEvent(QPaintEvent* /*event*/)
{
    if (!play_.hasGame()) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double caption = theme::scaled(24);
    const auto headed = [&](const QString& text, double top) {
        painter.setOpacity(1);
        painter.setFont(theme::font(Type::Body));
        painter.setPen(theme::colour(Colour::Muted));
        painter.drawText(QRectF{0, top, 1.0 * width(), caption}, Qt::AlignVCenter, text);
        return QRectF{0, top + caption, 1.0 * width(), (height() / 2.0) - caption};
    };
    paintRows(painter, headed(rowsCaption_, 0));
    paintResearch(painter, headed(researchCaption_, height() / 2.0));
}

void WayAhead::paintRows(QPainter& painter, const QRectF& area) const
{
    const Board& board = play_.rules().board();
    const int passed = play_.tracks().mothership;
    for (int row = 1; row <= board.skullRow(); ++row) {
        const QRectF place = placeIn(area, row - 1, board.skullRow());
        painter.setOpacity(row <= passed ? 0.25 : 1);
        fillRounded(painter, place, theme::scaled(8), boardColours().slot);
        paintLabel(painter, slice(place, 0.02, 0.26), QString::number(row), place.height() * 0.4,
                   boardColours().faintInk);
        paintRowAction(painter, slice(place, 0.26, 1), board.skyRow(row).action, boardColours());
        if (row == passed + 1) {
            paintNextRing(painter, place);
        }
    }
}

void WayAhead::paintResearch(QPainter& painter, const QRectF& area) const
{
    const Board& board = play_.rules().board();
    const int passed = play_.tracks().research;
    for (int space = 0; space < board.researchTop(); ++space) {
        const QRectF place = placeIn(area, space, board.researchTop());
        painter.setOpacity(space < passed ? 0.25 : 1);
        paintResearchCost(painter, place, board.researchTrack()[indexOf(space)].cost, boardColours());
        if (space == passed) {
            paintNextRing(painter, place);
        }
    }
}

} // namespace skylog

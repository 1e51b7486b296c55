#include "ui/board/picture/board_picture.h"
#include "ui/board/picture/shapes.h"
#include "ui/board/picture/sprite.h"
#include "ui/board/picture/symbols.h"

#include <QPainter>
#include <QPolygonF>

#include <algorithm>
#include <array>

namespace skylog {
namespace {

QColor faceColour(DieColour colour)
{
    constexpr std::array<QRgb, 5> byColour{0x525969, 0xffffff, 0xbcc2ce, 0x525969, 0x1f62e0};
    return byColour[indexOf(colour)];
}

/// A robot has cut corners and square pips, so that it needs no colour to be told from a worker.
void paintFace(QPainter& painter, double half, DieColour colour, const QColor& ink)
{
    const auto drawOutline = [&](double reach) {
        const double cut = reach * 0.62;
        if (colour == DieColour::Robot) {
            painter.drawPolygon(QPolygonF{{{-cut, -reach},
                                           {cut, -reach},
                                           {reach, -cut},
                                           {reach, cut},
                                           {cut, reach},
                                           {-cut, reach},
                                           {-reach, cut},
                                           {-reach, -cut}}});
        } else {
            painter.drawRoundedRect(centredAt({}, reach * 2, reach * 2), reach * 0.34, reach * 0.34);
        }
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(paint::outline);
    drawOutline(half);
    painter.setBrush(faceColour(colour));
    const Qt::PenStyle rim = colour == DieColour::Copy ? Qt::DotLine : Qt::SolidLine;
    painter.setPen(ink == paint::white ? QPen{QColor{0xdf, 0xe4, 0xee}, half * 0.08, rim} : QPen{Qt::NoPen});
    drawOutline(half * 0.9);
}

void paintPips(QPainter& painter, double half, Die die, const QColor& ink)
{
    // One bit for each place of a three by three grid.
    constexpr std::array<unsigned, maxPips + 1> patterns{0000, 0020, 0104, 0124, 0505, 0525, 0555};
    const unsigned pattern = patterns[static_cast<std::size_t>(std::min<int>(die.pips, maxPips))];
    const bool robot = die.colour == DieColour::Robot;
    const double step = half * (robot ? 0.42 : 0.47);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (const int place : BitSet<int>::fromBits(pattern)) {
        const int across = (place % 3) - 1;
        const int down = (place / 3) - 1;
        const QPointF centre{across * step, down * step};
        if (robot) {
            painter.drawRect(centredAt(centre, half * 0.3, half * 0.3));
        } else {
            painter.drawEllipse(centre, half * 0.18, half * 0.18);
        }
    }
}

void drawDie(QPainter& painter, const QPointF& centre, double half, Die die, DieLook look)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    if (look == DieLook::Exhausted) {
        painter.rotate(45);
        half *= 0.84;
    }
    if (look != DieLook::Solid) {
        painter.setOpacity(painter.opacity() * 0.75);
    }
    const bool pale = die.colour == DieColour::White || die.colour == DieColour::Unknown;
    const QColor ink = pale ? paint::outline : paint::white;
    paintFace(painter, half, die.colour, ink);
    paintPips(painter, half, die, ink);
    if (die.colour == DieColour::Copy && die.pips == 0) {
        paintLabel(painter, centredAt({}, half * 2, half * 2), QStringLiteral("="), half * 1.2, ink);
    }
    painter.restore();
}

} // namespace

void paintDie(QPainter& painter, const QRectF& target, Die die, DieLook look)
{
    const QRectF square = largestSquareIn(target);
    const double half = square.width() / 2;
    // A die that stands on a corner reaches past its square.
    paintSprite(painter, inset(square, -half / 8), SpriteKind::Die,
                {static_cast<int>(die.colour), int{die.pips}, static_cast<int>(look)},
                [=](QPainter& onto, const QRectF& area) { drawDie(onto, area.center(), half, die, look); });
}

void paintShip(QPainter& painter, const QRectF& target, ShipColour colour)
{
    paintArt(painter, target, artOf(colour));
}

} // namespace skylog

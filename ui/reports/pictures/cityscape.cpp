#include "ui/reports/pictures/cityscape.h"

#include "core/record/chance.h"
#include "ui/board/picture/board_picture.h"

#include <QPainter>

#include <algorithm>

namespace skylog {
namespace {

// A picture keeps its colours in both themes, as the board's tiles do.
constexpr QRgb zenith = 0xFF141834;
constexpr QRgb farWall = 0x90161B33;
constexpr QRgb nearWall = 0xFF0B0E1A;
constexpr QRgb lamp = 0xD0FFD166;

QRgb horizonOf(Scenery scenery)
{
    switch (scenery) {
    case Scenery::Damaged: return 0xFFC8622B;
    case Scenery::Saved: return 0xFF58B7C9;
    case Scenery::Besieged: break;
    }
    return 0xFF4A5FA8;
}

Random randomFor(const Cityscape& city, std::uint64_t layer)
{
    for (const char letter : city.seed) {
        layer = Random{layer + static_cast<unsigned char>(letter)}.next();
    }
    return Random{layer};
}

void paintStars(QPainter& painter, const QRectF& area, Random random, double pane)
{
    const auto stars = static_cast<int>(area.width() * area.height() / (600 * pane * pane));
    for (int star = 0; star < stars; ++star) {
        const QPointF at(area.width() * random.between(0, 1000) / 1000,
                         area.height() * random.between(0, 1000) / 1000);
        const double radius = pane * random.between(10, 30) / 100;
        painter.setBrush(QColor(255, 255, 255, random.between(40, 150)));
        painter.drawEllipse(area.topLeft() + at, radius, radius);
    }
}

struct Street {
    QRectF area;
    double pane = 1;
    bool ruined = false;
    bool inFront = false;
};

void paintWindows(QPainter& painter, const Street& street, const QRectF& house, Random& random)
{
    const double pane = street.pane;
    for (int floor = 1; (2 * floor + 1) * pane < house.height(); ++floor) {
        for (int window = 0; (2 * window + 2.5) * pane < house.width(); ++window) {
            if (random.below(street.ruined ? 16 : 5) == 0) {
                painter.fillRect(QRectF(house.topLeft() + (QPointF((2 * window) + 1, 2 * floor) * pane),
                                        QSizeF(pane, pane)),
                                 QColor::fromRgba(lamp));
            }
        }
    }
}

void paintStreet(QPainter& painter, const Street& street, Random random)
{
    const double pane = street.pane;
    QRectF house(street.area.bottomLeft(), QSizeF(0, 0));
    while (house.left() < street.area.right()) {
        house.setWidth(pane * ((2 * random.between(3, 6)) + 1));
        house.setTop(street.area.bottom() - (street.area.height() * random.between(35, 100) / 100));
        const double gash = street.ruined ? pane * random.between(-4, 4) : 0;
        painter.setBrush(QColor::fromRgba(street.inFront ? nearWall : farWall));
        painter.drawPolygon(QPolygonF{{house.bottomLeft(),
                                       {house.left(), house.top() - std::max(gash, 0.0)},
                                       {house.center().x(), house.top()},
                                       {house.right(), house.top() + std::min(gash, 0.0)},
                                       house.bottomRight()}});
        if (street.inFront) {
            paintWindows(painter, street, house, random);
        }
        house.moveLeft(house.right() + (pane * random.between(0, 1)));
    }
}

} // namespace

void paintCityscape(QPainter& painter, const QRectF& area, const Cityscape& city, double tallest, double pane)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    painter.setPen(Qt::NoPen);
    const double glow = std::min(0.8 * area.height(), 2.6 * tallest);
    QLinearGradient sky(0, area.bottom() - glow, 0, area.bottom());
    sky.setColorAt(0, QColor(zenith));
    sky.setColorAt(1, QColor(horizonOf(city.scenery)));
    painter.fillRect(area, sky);
    paintStars(painter, area.adjusted(0, 0, 0, -tallest), randomFor(city, 3), pane);
    const auto street = [&](double height, bool inFront) {
        return Street{area.adjusted(0, area.height() - height, 0, 1), pane, city.scenery == Scenery::Damaged,
                      inFront};
    };
    paintStreet(painter, street(tallest, false), randomFor(city, 2));
    paintStreet(painter, street(0.75 * tallest, true), randomFor(city, 1));
    painter.restore();
}

void paintRaiders(QPainter& painter, const QRectF& area, const Cityscape& city, double size)
{
    Random random = randomFor(city, 0);
    QRectF ship(area.right() - size, 0, size, size);
    while (city.scenery != Scenery::Saved && ship.left() > area.left()) {
        ship.moveTop(area.top() + ((area.height() - size) * random.between(0, 100) / 100));
        paintShip(painter, ship, ShipColour::Purple);
        ship.translate(-size * random.between(140, 360) / 100, 0);
    }
}

} // namespace skylog

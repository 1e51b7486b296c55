#include "ui/campaign/skyline.h"

#include "core/record/chance.h"
#include "ui/board/picture/board_picture.h"
#include "ui/common/theme.h"

#include <QPainter>
#include <QPainterPath>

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

} // namespace

Skyline::Skyline(const QString& title, std::string_view seed, Scenery scenery, int height) : scenery_(scenery)
{
    for (const char letter : seed) {
        seed_ = Random{seed_ + static_cast<unsigned char>(letter)}.next();
    }
    setAccessibleName(title);
    theme::follow(this, [this, height] { setFixedHeight(theme::scaled(height)); });
}

void Skyline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(rect(), theme::scaled(8), theme::scaled(8));
    QLinearGradient sky(0, height() * 0.2, 0, height());
    sky.setColorAt(0, QColor(zenith));
    sky.setColorAt(1, QColor(horizonOf(scenery_)));
    painter.fillPath(frame, sky);
    painter.setClipPath(frame);
    if (scenery_ != Scenery::Saved) {
        paintShips(painter);
    }
    paintBuildings(painter, 0.56, QColor::fromRgba(farWall), false);
    paintBuildings(painter, 0.42, QColor(nearWall), true);
    painter.setFont(theme::font(Type::Title));
    painter.setPen(Qt::white);
    painter.drawText(rect().adjusted(theme::scaled(14), theme::scaled(8), 0, 0), Qt::AlignTop,
                     accessibleName());
}

void Skyline::paintShips(QPainter& painter) const
{
    Random random{seed_};
    const double size = std::min(height() * 0.24, 1.0 * theme::scaled(36));
    const int afterTitle =
        QFontMetrics(theme::font(Type::Title)).horizontalAdvance(accessibleName()) + theme::scaled(30);
    for (int x = width() - theme::scaled(50); x > afterTitle; x -= theme::scaled(random.between(50, 130))) {
        paintShip(painter, QRectF(x, height() * random.between(4, 26) / 100.0, size, size),
                  ShipColour::Purple);
    }
}

void Skyline::paintBuildings(QPainter& painter, double tallest, const QColor& wall, bool lit) const
{
    Random random{seed_ + (lit ? 1 : 2)};
    const int pane = theme::scaled(3);
    for (int x = 0; x < width();) {
        const int wide = pane * ((2 * random.between(3, 6)) + 1);
        const int top = height() - static_cast<int>(height() * tallest * random.between(35, 100) / 100);
        const int gash = scenery_ == Scenery::Damaged ? pane * random.between(-4, 4) : 0;
        painter.setPen(Qt::NoPen);
        painter.setBrush(wall);
        painter.drawPolygon(QPolygon{{{x, height()},
                                      {x, top - std::max(gash, 0)},
                                      {x + (wide / 2), top},
                                      {x + wide, top + std::min(gash, 0)},
                                      {x + wide, height()}}});
        for (int y = top + (2 * pane); lit && y < height() - pane; y += 2 * pane) {
            for (int across = x + pane; across < x + wide - pane; across += 2 * pane) {
                if (random.below(scenery_ == Scenery::Damaged ? 16 : 5) == 0) {
                    painter.fillRect(across, y, pane, pane, QColor::fromRgba(lamp));
                }
            }
        }
        x += wide + (pane * random.between(0, 1));
    }
}

} // namespace skylog

#include "ui/campaign/skyline.h"

#include "ui/common/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace skylog {

Skyline::Skyline(const QString& title, std::string_view seed, Scenery scenery, int height)
    : city_{std::string(seed), scenery}
{
    setAccessibleName(title);
    theme::follow(this, [this, height] { setFixedHeight(theme::scaled(height)); });
}

void Skyline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(rect(), theme::scaled(8), theme::scaled(8));
    painter.setClipPath(frame);
    paintCityscape(painter, rect(), city_, 0.56 * height(), theme::scaled(3));
    const double ship = std::min(height() * 0.24, 1.0 * theme::scaled(36));
    const int afterTitle =
        QFontMetrics(theme::font(Type::Title)).horizontalAdvance(accessibleName()) + theme::scaled(30);
    paintRaiders(painter,
                 {QPointF(afterTitle, 0.04 * height()),
                  QPointF(width() - theme::scaled(14), (0.26 * height()) + ship)},
                 city_, ship);
    painter.setFont(theme::font(Type::Title));
    painter.setPen(Qt::white);
    painter.drawText(rect().adjusted(theme::scaled(14), theme::scaled(8), 0, 0), Qt::AlignTop,
                     accessibleName());
}

} // namespace skylog

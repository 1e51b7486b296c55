#include "ui/board/picture/art.h"

#include "core/rules/position/geometry.h"
#include "ui/board/picture/sprite.h"

#include <QPainter>
#include <QSvgRenderer>

#include <array>

namespace skylog {
namespace {

constexpr std::array artNames{"ship-purple", "ship-white",  "ship-orange", "mothership",    "mothership-icon",
                              "arrow-left",  "arrow-right", "explosion",   "explosion-red", "teleport-p",
                              "teleport-c",  "energy",      "research",    "fighter",       "robot",
                              "command",     "gun",         "cost",        "excavator",     "skull",
                              "damage",      "descend",     "skyline"};
static_assert(artNames.size() == indexOf(Art::Skyline) + 1);

void renderVectors(QPainter& painter, QRectF target, Art art, ArtFit fit)
{
    QSvgRenderer drawing{QStringLiteral(":/art/%1.svg").arg(QLatin1String{artNames[indexOf(art)]})};
    const QPointF centre = target.center();
    if (fit != ArtFit::Stretched) {
        target.setSize(drawing.viewBoxF().size().scaled(target.size(), Qt::KeepAspectRatio));
    }
    target.moveCenter({});
    painter.save();
    painter.translate(centre);
    painter.scale(fit == ArtFit::Mirrored ? -1 : 1, 1);
    drawing.render(&painter, target);
    painter.restore();
}

} // namespace

void paintArt(QPainter& painter, const QRectF& target, Art art, ArtFit fit)
{
    paintSprite(painter, target, SpriteKind::Art, {static_cast<int>(art), static_cast<int>(fit)},
                [art, fit](QPainter& onto, const QRectF& area) { renderVectors(onto, area, art, fit); });
}

} // namespace skylog

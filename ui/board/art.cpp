#include "ui/board/art.h"

#include "core/rules/geometry.h"

#include <QCache>
#include <QImage>
#include <QPaintEngine>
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

QImage spriteOf(Art art, ArtFit fit, QSize size)
{
    constexpr qsizetype cacheBytes = qsizetype{24} << 20U;
    thread_local QCache<quint64, QImage> sprites{cacheBytes};
    const quint64 key = (quint64{indexOf(art)} << 48U) | (quint64{indexOf(fit)} << 40U) |
                        (static_cast<quint64>(size.width()) << 20U) | static_cast<quint64>(size.height());
    if (const QImage* cached = sprites.object(key)) {
        return *cached;
    }
    QImage sprite{size, QImage::Format_ARGB32_Premultiplied};
    sprite.fill(Qt::transparent);
    QPainter painter{&sprite};
    renderVectors(painter, sprite.rect(), art, fit);
    painter.end();
    sprites.insert(key, new QImage{sprite}, sprite.sizeInBytes());
    return sprite;
}

} // namespace

void paintArt(QPainter& painter, const QRectF& target, Art art, ArtFit fit)
{
    const QTransform toDevice = painter.deviceTransform();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || toDevice.isRotating()) {
        renderVectors(painter, target, art, fit);
        return;
    }
    // Whole device pixels keep the sprite sharp.
    const QRectF exact = toDevice.mapRect(target);
    const QRect pixels{exact.topLeft().toPoint(), exact.size().toSize()};
    if (!pixels.isEmpty()) {
        painter.drawImage(toDevice.inverted().mapRect(QRectF{pixels}), spriteOf(art, fit, pixels.size()));
    }
}

} // namespace skylog

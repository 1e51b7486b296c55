#include "ui/board/picture/sprite.h"

#include <QCache>
#include <QImage>
#include <QList>
#include <QPaintEngine>
#include <QPainter>
#include <QThreadStorage>

namespace skylog {

void paintSprite(QPainter& painter, const QRectF& target, SpriteKind kind,
                 std::initializer_list<qint64> traits,
                 const std::function<void(QPainter&, const QRectF&)>& draw)
{
    const QTransform toDevice = painter.deviceTransform();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || toDevice.isRotating()) {
        draw(painter, target);
        return;
    }
    // Whole device pixels keep the sprite sharp.
    const QRectF exact = toDevice.mapRect(target);
    const QRect pixels{exact.topLeft().toPoint(), exact.size().toSize()};
    if (pixels.isEmpty()) {
        return;
    }
    constexpr qsizetype cacheBytes = qsizetype{24} << 20U;
    static QThreadStorage<QCache<QList<qint64>, QImage>> caches;
    auto& sprites = caches.localData();
    sprites.setMaxCost(cacheBytes);
    QList<qint64> key{static_cast<qint64>(kind), pixels.width(), pixels.height()};
    key.append(QList<qint64>(traits));
    const QImage* cached = sprites.object(key);
    QImage sprite = cached != nullptr ? *cached : QImage{pixels.size(), QImage::Format_ARGB32_Premultiplied};
    if (cached == nullptr) {
        sprite.fill(Qt::transparent);
        QPainter fresh{&sprite};
        fresh.setRenderHint(QPainter::Antialiasing);
        fresh.scale(pixels.width() / target.width(), pixels.height() / target.height());
        draw(fresh, {{}, target.size()});
        fresh.end();
        sprites.insert(key, new QImage{sprite}, sprite.sizeInBytes());
    }
    painter.drawImage(toDevice.inverted().mapRect(QRectF{pixels}), sprite);
}

} // namespace skylog

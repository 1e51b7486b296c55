#include "ui/board/ground_cache.h"

#include "ui/board/picture/shapes.h"

#include <QPainter>

namespace skylog {
namespace {

void paintOnto(QImage& image, const Scene& scene, void (*layer)(const Scene&))
{
    QPainter painter{&image};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(scene.layout.frame().toAlignedRect());
    layer({painter, scene.rules, scene.state, scene.overlay, scene.layout, scene.colours});
}

} // namespace

void GroundCache::paint(const Scene& scene, const QSize& size)
{
    const double ratio = scene.painter.device()->devicePixelRatioF();
    const QRect base =
        QTransform::fromScale(ratio, ratio).mapRect(inset(scene.layout.base(), -2)).toAlignedRect();
    if (image_.size() != size * ratio) {
        image_ = QImage{size * ratio, QImage::Format_ARGB32_Premultiplied};
        image_.setDevicePixelRatio(ratio);
        image_.fill(Qt::transparent);
        paintOnto(image_, scene, paintGround);
        bareBase_ = image_.copy(base);
        excavator_.reset();
    }
    if (excavator_ != scene.state.excavator) {
        excavator_ = scene.state.excavator;
        QPainter painter{&image_};
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(QPointF{base.topLeft()} / ratio, bareBase_);
        painter.end();
        paintOnto(image_, scene, paintEarth);
    }
    scene.painter.drawImage(0, 0, image_);
}

} // namespace skylog

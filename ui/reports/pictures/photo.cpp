#include "ui/reports/pictures/photo.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace skylog {

QImage readPicture(QIODevice& device, QSize bounds)
{
    QImageReader reader(&device);
    reader.setAutoTransform(true);
    if (reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)) {
        bounds.transpose();
    }
    if (const auto size = reader.size(); size.width() > bounds.width() || size.height() > bounds.height()) {
        reader.setScaledSize(size.scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    return reader.read();
}

QImage photoImage(QByteArray bytes, int quarterTurns, QSize bounds)
{
    QBuffer buffer(&bytes);
    return readPicture(buffer, quarterTurns % 2 == 0 ? bounds : bounds.transposed())
        .transformed(QTransform().rotate(90.0 * quarterTurns));
}

QByteArray jpegOf(const QImage& picture)
{
    QImage opaque(picture.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), picture);
    QBuffer buffer;
    opaque.save(&buffer, "JPEG", 85);
    return buffer.data();
}

} // namespace skylog

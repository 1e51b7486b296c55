#include "ui/reports/writers/embedding.h"

#include "ui/board/picture/board_picture.h"
#include "ui/reports/pictures/photo.h"

#include <QPainter>

namespace skylog::report {
namespace {

QString urlOf(const QByteArray& bytes, const QString& mimeType)
{
    return QStringLiteral("data:%1;base64,%2").arg(mimeType, QString::fromLatin1(bytes.toBase64()));
}

} // namespace

QString dataUrl(const Picture& picture)
{
    if (picture.quarterTurns != 0) {
        return urlOf(jpegOf(photoImage(picture.bytes, picture.quarterTurns, printedPhotoSize)), "image/jpeg");
    }
    // The type comes from the journal, which an imported archive may have filled with anything.
    const bool known = QStringList{"image/png", "image/webp"}.contains(picture.mimeType);
    return urlOf(picture.bytes, known ? picture.mimeType : QStringLiteral("image/jpeg"));
}

QString dataUrl(const Plot& plot, bool halfWidth)
{
    constexpr int half = 350;
    constexpr int full = 720;
    return urlOf(plotSvg(plot, halfWidth ? half : full), "image/svg+xml");
}

QString dataUrl(const BoardFigure& board)
{
    constexpr int width = 480;
    QImage image(width, qRound(width / naturalAspect(*board.rules)), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintBoard(painter, image.rect(), {board.rules.get(), board.state});
    painter.end();
    return urlOf(jpegOf(image), "image/jpeg");
}

QString dataUrl(const Cityscape& city, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    QPainter painter(&image);
    paintCityscape(painter, image.rect(), city, 0.42 * size.height(), size.width() / 320.0);
    painter.end();
    return urlOf(jpegOf(image), "image/jpeg");
}

} // namespace skylog::report

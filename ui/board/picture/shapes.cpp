#include "ui/board/picture/shapes.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cstdlib>

namespace skylog {

QRectF centredAt(const QPointF& centre, double width, double height)
{
    return {centre.x() - (width / 2), centre.y() - (height / 2), width, height};
}

QRectF largestSquareIn(const QRectF& area)
{
    const double side = std::min(area.width(), area.height());
    return centredAt(area.center(), side, side);
}

QRectF inset(const QRectF& area, double margin)
{
    return area.adjusted(margin, margin, -margin, -margin);
}

QRectF slice(const QRectF& area, double from, double to)
{
    return {area.left() + (area.width() * from), area.top(), area.width() * (to - from), area.height()};
}

void fillRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
}

void strokeRounded(QPainter& painter, const QRectF& area, double radius, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(area, radius, radius);
}

void paintLabel(QPainter& painter, const QRectF& area, const QString& text, double size, const QColor& colour,
                Qt::Alignment across)
{
    QFont font;
    font.setBold(true);
    font.setPixelSize(std::max(1, qRound(size)));
    double width = QFontMetricsF{font}.horizontalAdvance(text);
    if (width > area.width()) {
        font.setPixelSize(std::max(1, static_cast<int>(size * area.width() / width)));
        width = QFontMetricsF{font}.horizontalAdvance(text);
    }
    const double left = across == Qt::AlignLeft ? area.left() : area.center().x() - (width / 2);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QPointF{left, area.center().y() + (QFontMetricsF{font}.capHeight() / 2)}, text);
}

void paintPill(QPainter& painter, const QRectF& area, const QString& text, const QColor& plate,
               const QColor& ink)
{
    fillRounded(painter, area, std::min(area.width(), area.height()) / 2, plate);
    paintLabel(painter, area, text, area.height() * 0.76, ink);
}

QString signedNumber(int number)
{
    return (number < 0 ? QChar{0x2212} : QChar{u'+'}) + QString::number(std::abs(number));
}

} // namespace skylog

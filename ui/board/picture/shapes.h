#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

class QBrush;
class QPainter;
class QPen;

namespace skylog {

QRectF centredAt(const QPointF& centre, double width, double height);
QRectF largestSquareIn(const QRectF& area);
QRectF inset(const QRectF& area, double margin);
/// The part of an area between two fractions of its width.
QRectF slice(const QRectF& area, double from, double to);

void fillRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush);
void strokeRounded(QPainter& painter, const QRectF& area, double radius, const QPen& pen);
/// Bold text, `size` high, made smaller if it is too wide.
void paintLabel(QPainter& painter, const QRectF& area, const QString& text, double size, const QColor& colour,
                Qt::Alignment across = Qt::AlignHCenter);
/// Text on a rounded plate.
void paintPill(QPainter& painter, const QRectF& area, const QString& text, const QColor& plate,
               const QColor& ink);
/// "+1", or "−2" with a true minus.
QString signedNumber(int number);

} // namespace skylog

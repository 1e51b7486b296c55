#include "ui/table/cards/track_card.h"

#include <QPainter>

#include <algorithm>

namespace skylog {
namespace {

QFont trackFont(double pixels, bool bold)
{
    QFont font = theme::font(Type::Body);
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    return font;
}

} // namespace

TrackCard::TrackCard(Colour ink, QWidget* parent) : QWidget(parent), ink_(ink) {}

void TrackCard::setTrack(const QString& name, int value, int limit)
{
    if (name == name_ && value == value_ && limit == limit_) {
        return;
    }
    name_ = name;
    value_ = value;
    preview_ = value;
    limit_ = limit;
    setAccessibleName(tr("%1: %2 of %3").arg(name).arg(value).arg(limit));
    update();
}

void TrackCard::setPreview(int value)
{
    if (value != preview_) {
        preview_ = value;
        update();
    }
}

void TrackCard::paintEvent(QPaintEvent* /*event*/)
{
    // The card is drawn on a grid of 150 by 80 units.
    const double unit = std::min(height() / 80.0, width() / 150.0);
    const double top = (height() - (80 * unit)) / 2;
    const double left = 12 * unit;
    const double right = width() - left;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour(Colour::Card));
    painter.drawRoundedRect(rect(), theme::scaled(9), theme::scaled(9));

    QRectF bar{left, top + (68 * unit), right - left, 5 * unit};
    painter.setBrush(theme::colour(Colour::Raised));
    painter.drawRoundedRect(bar, 2 * unit, 2 * unit);
    bar.setWidth(bar.width() * std::min(1.0, value_ / std::max(1.0, static_cast<double>(limit_))));
    painter.setBrush(theme::colour(ink_));
    painter.drawRoundedRect(bar, 2 * unit, 2 * unit);

    const QString figure = QString::number(value_);
    painter.setFont(trackFont(46 * unit, true));
    painter.setPen(theme::colour(ink_));
    painter.drawText(QPointF{left, top + (61 * unit)}, figure);
    const double afterFigure = left + painter.fontMetrics().horizontalAdvance(figure) + (6 * unit);
    if (preview_ != value_) {
        painter.setFont(trackFont(15 * unit, true));
        painter.drawText(QRectF{left, top + (5 * unit), right - left, 18 * unit}, Qt::AlignRight,
                         QStringLiteral("→%1").arg(preview_));
    }
    painter.setPen(theme::colour(Colour::Muted));
    painter.setFont(trackFont(18 * unit, false));
    painter.drawText(QPointF{afterFigure, top + (61 * unit)}, QStringLiteral("/ %1").arg(limit_));
    painter.setFont(trackFont(14 * unit, false));
    painter.drawText(QPointF{left, top + (20 * unit)}, name_);
}

} // namespace skylog

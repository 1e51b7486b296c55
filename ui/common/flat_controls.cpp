#include "ui/common/flat_controls.h"

#include <QPainter>
#include <QStyleOption>

#include <algorithm>
#include <array>

namespace skylog::flat {
namespace {

bool is(const QStyleOption& option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

void paintRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& pen, double radius)
{
    const double inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

/// Three points, in fractions of `box`.
void paintStroke(QPainter& painter, const QRectF& box, std::array<QPointF, 3> points, Colour ink)
{
    for (auto& point : points) {
        point = box.topLeft() + QPointF(point.x() * box.width(), point.y() * box.height());
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::colour(ink), theme::scaled(2), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.data(), static_cast<int>(points.size()));
    painter.restore();
}

QRectF squareIn(const QRect& rect, double side)
{
    return {QRectF(rect).center() - QPointF(side / 2, side / 2), QSizeF(side, side)};
}

QRectF indicatorIn(const QRect& rect)
{
    return squareIn(rect, std::min(rect.width(), rect.height()));
}

double cornerRadius()
{
    return theme::scaled(7);
}

bool showsKeyboardFocus(const QStyleOption& option)
{
    return is(option, QStyle::State_HasFocus) && is(option, QStyle::State_KeyboardFocusChange);
}

QColor buttonFill(const QStyleOption& option, ButtonLook look)
{
    const bool enabled = is(option, QStyle::State_Enabled);
    const bool touched = enabled && (is(option, QStyle::State_Sunken) || is(option, QStyle::State_MouseOver));
    if (look == ButtonLook::Link || look == ButtonLook::Tab) {
        return touched ? theme::colour(Colour::Raised) : QColor(Qt::transparent);
    }
    if (look == ButtonLook::Primary && enabled) {
        return theme::colour(Colour::Accent).darker(touched ? 112 : 100);
    }
    auto fill = theme::colour(touched || is(option, QStyle::State_On) ? Colour::Selection : Colour::Raised);
    fill.setAlphaF(enabled ? 1.0F : 0.5F);
    return fill;
}

} // namespace

void paintButton(QPainter& painter, const QStyleOption& option, ButtonLook look)
{
    const bool on = is(option, QStyle::State_On);
    const auto outline = on && look != ButtonLook::Tab ? QPen(theme::colour(Colour::Accent), theme::scaled(2))
                                                       : QPen(Qt::NoPen);
    paintRounded(painter, option.rect, buttonFill(option, look), outline, cornerRadius());
    if (on && look == ButtonLook::Tab) {
        const int margin = theme::scaled(8);
        paintPill(painter, option.rect.adjusted(margin, option.rect.height() - theme::scaled(3), -margin, 0),
                  Colour::Accent);
    }
    if (showsKeyboardFocus(option)) {
        // On the accent colour, a ring shows only if it lies inside and takes the label's ink.
        const bool primary = look == ButtonLook::Primary;
        const int inset = primary ? theme::scaled(3) : 0;
        paintRounded(painter, option.rect.adjusted(inset, inset, -inset, -inset), Qt::NoBrush,
                     QPen(theme::colour(primary ? Colour::OnAccent : Colour::Text), theme::scaled(2)),
                     cornerRadius() - inset);
    }
}

QColor buttonInk(const QStyleOption& option, ButtonLook look)
{
    switch (look) {
    case ButtonLook::Primary: return theme::colour(Colour::OnAccent);
    case ButtonLook::Link: return theme::colour(Colour::Link);
    case ButtonLook::Tab: return theme::colour(is(option, QStyle::State_On) ? Colour::Text : Colour::Muted);
    case ButtonLook::Plain: break;
    }
    return option.palette.color(QPalette::Active, QPalette::ButtonText);
}

void paintField(QPainter& painter, const QStyleOption& option)
{
    const auto resting = is(option, QStyle::State_Enabled) ? Colour::Border : Colour::Divider;
    const auto pen = is(option, QStyle::State_HasFocus)
                         ? QPen(theme::colour(Colour::Accent), theme::scaled(2))
                         : QPen(theme::colour(resting), 1);
    paintRounded(painter, option.rect, theme::colour(Colour::Card), pen, cornerRadius());
}

void paintCheckBox(QPainter& painter, const QStyleOption& option)
{
    const auto box = indicatorIn(option.rect);
    const bool on = is(option, QStyle::State_On);
    const auto mark = is(option, QStyle::State_Enabled) ? Colour::Accent : Colour::Border;
    paintRounded(painter, box, theme::colour(on ? mark : Colour::Card),
                 QPen(theme::colour(on ? mark : Colour::Border), 1.5), theme::scaled(4));
    if (on) {
        paintStroke(painter, box, {{{0.25, 0.52}, {0.43, 0.7}, {0.75, 0.32}}}, Colour::OnAccent);
    }
}

void paintRadioButton(QPainter& painter, const QStyleOption& option)
{
    const auto box = indicatorIn(option.rect);
    const bool on = is(option, QStyle::State_On);
    const auto mark =
        theme::colour(on && is(option, QStyle::State_Enabled) ? Colour::Accent : Colour::Border);
    paintRounded(painter, box, theme::colour(Colour::Card), QPen(mark, 1.5), box.width());
    if (on) {
        paintRounded(painter, squareIn(option.rect, box.width() / 2), mark, Qt::NoPen, box.width());
    }
}

void paintFocusRing(QPainter& painter, const QRect& rect)
{
    paintRounded(painter, rect, Qt::NoBrush, QPen(theme::colour(Colour::Accent), theme::scaled(2)),
                 theme::scaled(4));
}

void paintChevron(QPainter& painter, const QRect& rect, Qt::ArrowType direction)
{
    const double tip = direction == Qt::UpArrow ? 0.25 : 0.75;
    paintStroke(painter, squareIn(rect, theme::scaled(9)), {{{0, 1 - tip}, {0.5, tip}, {1, 1 - tip}}},
                Colour::Muted);
}

void paintPill(QPainter& painter, const QRect& rect, Colour colour)
{
    paintRounded(painter, rect, theme::colour(colour), Qt::NoPen,
                 std::min(rect.width(), rect.height()) / 2.0);
}

} // namespace skylog::flat

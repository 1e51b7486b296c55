#include "ui/tracks/key_button.h"

#include "ui/board/picture/shapes.h"

#include <QPainter>

#include <algorithm>

namespace skylog {

KeyButton::KeyButton(const QString& name, ButtonLook look, QWidget* parent) : QPushButton(parent)
{
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setLook(this, look);
}

void KeyButton::setKey(const QString& key)
{
    if (key != key_) {
        key_ = key;
        setAccessibleDescription(key);
        updateGeometry();
        update();
    }
}

int KeyButton::keyWidth() const
{
    return key_.isEmpty() ? 0 : QFontMetrics{theme::font(Type::Caption)}.horizontalAdvance(key_);
}

/// The caption stays centred, so the key needs its room on both sides.
QSize KeyButton::sizeHint() const
{
    return QPushButton::sizeHint() + QSize{2 * keyWidth(), 0};
}

QSize KeyButton::minimumSizeHint() const
{
    return text().size() > 1 ? sizeHint() : QSize{theme::scaled(36), sizeHint().height()};
}

void KeyButton::paintEvent(QPaintEvent* event)
{
    QPushButton::paintEvent(event);
    if (!isEnabled()) {
        return;
    }
    QPainter painter(this);
    painter.setFont(theme::font(Type::Caption));
    const bool onAccent = lookOf(this) == ButtonLook::Primary;
    painter.setPen(theme::colour(onAccent ? Colour::OnAccent : Colour::Muted));
    painter.drawText(rect().adjusted(0, theme::scaled(3), -theme::scaled(7), 0),
                     Qt::AlignRight | Qt::AlignTop, key_);
}

void paintFocus(QPainter& painter, const QWidget& button)
{
    if (button.hasFocus()) {
        painter.setOpacity(1);
        strokeRounded(painter, inset(button.rect(), 2), theme::scaled(6),
                      QPen{theme::colour(Colour::Window), 5});
        strokeRounded(painter, inset(button.rect(), 2), theme::scaled(6),
                      QPen{theme::colour(Colour::Accent), 3});
    }
}

QFont farFont(double pixels, bool bold)
{
    QFont font = theme::font(Type::Body);
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(bold);
    return font;
}

void setFarType(QWidget* widget, int pixels, bool bold)
{
    theme::follow(widget, [=] { widget->setFont(farFont(theme::scaled(pixels), bold)); });
}

} // namespace skylog

#pragma once

#include "ui/common/theme.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace skylog {

/// Shows plain text only, and wraps it.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(Type type = Type::Body, Colour ink = Colour::Text, QWidget* parent = nullptr);
    explicit Label(const QString& text, Type type = Type::Body, Colour ink = Colour::Text,
                   QWidget* parent = nullptr);
};

/// A rounded panel with an optional caption.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(QWidget* parent = nullptr);

    /// Add the card's contents here.
    [[nodiscard]] QVBoxLayout* body() const { return body_; }
    /// An empty caption takes no room.
    void setCaption(const QString& caption);
    /// `Colour::Card` for none.
    void setOutline(Colour outline);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* body_;
    Label* caption_;
    Colour outline_ = Colour::Card;
};

enum class ButtonLook : std::uint8_t {
    Plain,
    Primary, ///< The one thing to do next.
    Link,    ///< Text alone, as "Why?".
    Tab,     ///< Underlined while it is checked.
};

void setLook(QAbstractButton* button, ButtonLook look);
ButtonLook lookOf(const QWidget* button);
/// It takes the focus from the keyboard, but a click leaves the focus where it was.
QPushButton* newButton(ButtonLook look = ButtonLook::Plain, QWidget* parent = nullptr);

/// Scrolls `content` up and down, by finger too, with no frame or background of its own.
QScrollArea* newScrollArea(QWidget* content, QWidget* parent = nullptr);
/// Removes and deletes all that a layout holds. A widget in it may call this from its own signal.
void clearLayout(QLayout* layout);

/// For a tooltip, which would otherwise take typed text for HTML.
QString plainToolTip(const QString& text);
/// For a button, a menu or a tab, which would otherwise swallow a typed "&".
QString plainCaption(QString text);

} // namespace skylog

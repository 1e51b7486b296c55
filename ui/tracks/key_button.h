#pragma once

#include "ui/common/widgets.h"

namespace skylog {

/// A button that shows, in its corner, the key that does the same.
class KeyButton : public QPushButton {
public:
    explicit KeyButton(const QString& name, ButtonLook look = ButtonLook::Plain, QWidget* parent = nullptr);

    /// An empty key shows nothing.
    void setKey(const QString& key);
    void setKey(char key) { setKey(QString{QChar::fromLatin1(key).toUpper()}); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int keyWidth() const;

    QString key_;
};

/// For a button that paints itself: a ring, if it has the focus.
void paintFocus(QPainter& painter, const QWidget& button);
/// Gives a widget type of this size at 1366x768, through later changes of scale.
void setFarType(QWidget* widget, int pixels, bool bold = false);
QFont farFont(double pixels, bool bold);

} // namespace skylog

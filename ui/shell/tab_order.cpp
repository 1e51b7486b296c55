#include "ui/shell/tab_order.h"

#include <QWidget>

namespace skylog {

bool tabThrough(QWidget& window, bool forwards)
{
    const auto after = [forwards](const QWidget* widget) {
        return forwards ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };
    const QWidget* start = window.focusWidget() == nullptr ? &window : window.focusWidget();
    for (QWidget* widget = after(start); widget != start; widget = after(widget)) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
            widget->window() == &window && widget->isVisible() && widget->isEnabled()) {
            window.setAttribute(Qt::WA_KeyboardFocusChange);
            widget->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

} // namespace skylog

#include "ui/common/focus_ring.h"

#include "ui/common/flat_controls.h"

#include <QEvent>
#include <QPainter>

namespace skylog {
namespace {

constexpr auto ringName = "focusRing";

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget* widget) : QWidget(widget)
    {
        setObjectName(ringName);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const auto type = event->type();
        if (type == QEvent::FocusIn || type == QEvent::FocusOut || type == QEvent::Resize) {
            const QWidget* widget = parentWidget();
            setGeometry(widget->rect());
            setVisible(widget->hasFocus() && widget->focusProxy() == nullptr &&
                       window()->testAttribute(Qt::WA_KeyboardFocusChange));
            raise();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        flat::paintFocusRing(painter, rect());
    }
};

} // namespace

void ringWhenFocused(QWidget* widget)
{
    if (widget->findChild<QWidget*>(ringName, Qt::FindDirectChildrenOnly) == nullptr) {
        new FocusRing(widget);
    }
}

} // namespace skylog

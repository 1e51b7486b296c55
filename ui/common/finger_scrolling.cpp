#include "ui/common/finger_scrolling.h"

#include <QAbstractScrollArea>
#include <QCoreApplication>
#include <QMouseEvent>
#include <QScroller>

namespace skylog {
namespace {

constexpr auto cancellerName = "clickCanceller";

/// Qt also reports a finger as a mouse, and what is dragged stays under it. So once a drag has begun, that
/// mouse is let go far from any control.
class ClickCanceller : public QObject {
public:
    explicit ClickCanceller(QScroller* scroller) : QObject(scroller)
    {
        setObjectName(cancellerName);
        connect(scroller, &QScroller::stateChanged, this, [this](QScroller::State state) {
            if (state == QScroller::Dragging) {
                QCoreApplication::instance()->installEventFilter(this);
            }
        });
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto type = event->type();
        if (!watched->isWidgetType() ||
            (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonRelease)) {
            return false;
        }
        QCoreApplication::instance()->removeEventFilter(this);
        if (type == QEvent::MouseButtonPress) {
            return false;
        }
        constexpr QPointF away(-QWIDGETSIZE_MAX, -QWIDGETSIZE_MAX);
        QMouseEvent release(type, away, away, Qt::LeftButton, Qt::NoButton, Qt::NoModifier);
        QCoreApplication::sendEvent(watched, &release);
        return true;
    }
};

} // namespace

void scrollByFinger(QAbstractScrollArea& area)
{
    // Qt polishes a widget again when its style changes.
    QScroller* scroller = QScroller::scroller(area.viewport());
    if (scroller->findChild<QObject*>(cancellerName) == nullptr) {
        QScroller::grabGesture(area.viewport(), QScroller::TouchGesture);
        new ClickCanceller(scroller);
    }
}

} // namespace skylog

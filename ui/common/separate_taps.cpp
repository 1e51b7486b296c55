#include "ui/common/separate_taps.h"

#include <QApplication>
#include <QMouseEvent>
#include <QStyleHints>

namespace skylog {
namespace {

class TapSeparator : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const auto type = event->type();
        if ((type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick) ||
            !watched->isWidgetType()) {
            return false;
        }
        const auto& click = dynamic_cast<const QMouseEvent&>(*event);
        const QPointF step = click.globalPosition() - std::exchange(lastPress_, click.globalPosition());
        const int reach = QGuiApplication::styleHints()->touchDoubleTapDistance();
        if (type == QEvent::MouseButtonPress || std::max(qAbs(step.x()), qAbs(step.y())) <= reach) {
            return false;
        }
        QMouseEvent press(QEvent::MouseButtonPress, click.position(), click.scenePosition(),
                          click.globalPosition(), click.button(), click.buttons(), click.modifiers(),
                          click.source(), click.pointingDevice());
        QCoreApplication::sendEvent(watched, &press);
        event->accept();
        return true;
    }

private:
    QPointF lastPress_;
};

} // namespace

void keepTapsSeparate()
{
    static TapSeparator separator;
    QCoreApplication::instance()->installEventFilter(&separator);
}

} // namespace skylog

#include "ui/common/screen_reader.h"

#include <QAccessibleObject>
#include <QTimer>
#include <QWidget>

#include <chrono>

namespace skylog {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void tellScreenReader(QWidget& source, const QString& text)
{
    QAccessibleAnnouncementEvent event(&source, text);
    QAccessible::updateAccessibility(&event);
}

#else

namespace {

/// Qt 6.4 passes on neither alerts nor announcements, but Orca reads a notification that comes into view.
class SpokenNotification : public QAccessibleObject {
public:
    SpokenNotification(QObject* holder, QString text) : QAccessibleObject(holder), text_(std::move(text)) {}

    QAccessible::Role role() const override { return QAccessible::Notification; }
    QAccessible::State state() const override { return {}; }
    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? text_ : QString();
    }
    QAccessibleInterface* parent() const override
    {
        return QAccessible::queryAccessibleInterface(object()->parent());
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

private:
    QString text_;
};

} // namespace

void tellScreenReader(QWidget& source, const QString& text)
{
    // A new one each time, since the reader remembers names; and it asks for the name only later.
    auto* holder = new QObject(&source);
    QTimer::singleShot(std::chrono::seconds(30), holder, &QObject::deleteLater);
    QAccessible::registerAccessibleInterface(new SpokenNotification(holder, text));
    QAccessibleEvent event(holder, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&event);
}

#endif

} // namespace skylog

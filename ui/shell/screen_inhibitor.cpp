// All of the window's system-specific code. Qt has no call for this.
#include "ui/shell/screen_inhibitor.h"

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(Q_OS_MACOS)
#include <IOKit/pwr_mgt/IOPMLib.h>
#else
#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#endif

namespace skylog {

class ScreenInhibitor::Request {
public:
    Q_DISABLE_COPY_MOVE(Request)

#if defined(Q_OS_WIN)
    Request() { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED); }
    ~Request() { SetThreadExecutionState(ES_CONTINUOUS); }
#elif defined(Q_OS_MACOS)
    Request()
    {
        IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep, kIOPMAssertionLevelOn,
                                    CFSTR("Skylog"), &assertion_);
    }
    ~Request() { IOPMAssertionRelease(assertion_); }

private:
    IOPMAssertionID assertion_ = kIOPMNullAssertionID;
#else
    Request()
        : cookie_(call("Inhibit", {QString("Skylog"),
                                   QCoreApplication::translate("ScreenInhibitor", "A game is in progress")}))
    {
    }

    ~Request()
    {
        if (cookie_.isFinished()) {
            release(cookie_);
            return;
        }
        // The window must not wait for the answer.
        auto* watcher = new QDBusPendingCallWatcher(cookie_, QCoreApplication::instance());
        QObject::connect(watcher, &QDBusPendingCallWatcher::finished, watcher, [watcher] {
            release(*watcher);
            watcher->deleteLater();
        });
    }

private:
    static void release(const QDBusPendingReply<uint>& cookie)
    {
        if (cookie.isValid()) {
            call("UnInhibit", {cookie.value()});
        }
    }

    static QDBusPendingCall call(const QString& method, const QVariantList& arguments)
    {
        const QString service = "org.freedesktop.ScreenSaver";
        auto message =
            QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver", service, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().asyncCall(message);
    }

    QDBusPendingCall cookie_;
#endif
};

ScreenInhibitor::ScreenInhibitor() : request_(std::make_unique<Request>()) {}

ScreenInhibitor::~ScreenInhibitor() = default;

} // namespace skylog

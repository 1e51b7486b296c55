#include "tests/support/runner.h"

#include <QApplication>
#include <QFile>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    const QTemporaryDir runtime;
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtime.path()));
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("SKYLOG_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:"); // No test may reach the real desktop.
    const QApplication application(argc, argv);
    return skylog::runTests(QCoreApplication::arguments());
}

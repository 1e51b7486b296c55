#include "tests/support/runner.h"

#include "core/language/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QMap>
#include <QTemporaryDir>
#include <QTest>

namespace skylog {
namespace {

QMap<QString, TestFactory>& registeredTests()
{
    static QMap<QString, TestFactory> tests;
    return tests;
}

bool passes(TestFactory factory, const QStringList& arguments, const std::function<void()>& startAfresh)
{
    // Keeps a test, and the programs that it starts, away from the real journal and settings.
    const QTemporaryDir home;
    qputenv("SKYLOG_DATA_FOLDER", QFile::encodeName(home.filePath("skylog")));
    startAfresh();
    setLanguage(Language::English);
    return QTest::qExec(factory().get(), arguments) == 0;
}

} // namespace

bool registerTest(const char* name, TestFactory factory) noexcept
{
    registeredTests().insert(name, factory);
    return true;
}

void isolateFromDesktop()
{
    static const QTemporaryDir runtime;
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtime.path()));
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("SKYLOG_TEST_PLATFORM", "offscreen").toUtf8());
    // On Windows, a test with no console would report only to a debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
}

int runTests(const std::function<void()>& startAfresh)
{
    QStringList arguments = QCoreApplication::arguments();
    QCoreApplication::setApplicationName("skylog");
    auto names = registeredTests().keys();
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        if (!names.contains(arguments[1])) {
            qCritical().noquote() << "No such test class. There are:" << names.join(' ');
            return 2;
        }
        names = {arguments.takeAt(1)};
    }

    QStringList failed;
    for (const auto& name : names) {
        if (!passes(registeredTests().value(name), arguments, startAfresh)) {
            failed.append(name);
        }
    }
    if (!failed.isEmpty()) {
        qCritical().noquote() << "FAILED:" << failed.join(' ');
    }
    return failed.isEmpty() && !names.isEmpty() ? 0 : 1;
}

} // namespace skylog

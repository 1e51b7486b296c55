#include "tests/support/runner.h"

#include "core/language/language.h"

#include <QCoreApplication>
#include <QFile>
#include <QMap>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace skylog {
namespace {

QMap<QString, TestFactory>& registeredTests()
{
    static QMap<QString, TestFactory> tests;
    return tests;
}

/// Keeps a test, and the programs that it starts, away from the real journal and settings.
void useAsHome(const QTemporaryDir& home)
{
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.filePath("data")));
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.filePath("config")));
    qputenv("XDG_RUNTIME_DIR", QFile::encodeName(home.path()));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("config"));
}

bool passes(TestFactory factory, const QStringList& arguments)
{
    const QTemporaryDir home;
    useAsHome(home);
    if (!QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).startsWith(home.path())) {
        qCritical("This system ignores XDG_DATA_HOME, so the tests would write to the real journal.");
        return false;
    }
    setLanguage(Language::English);
    return QTest::qExec(factory().get(), arguments) == 0;
}

} // namespace

bool registerTest(const char* name, TestFactory factory) noexcept
{
    registeredTests().insert(name, factory);
    return true;
}

int runTests(QStringList arguments)
{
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
        if (!passes(registeredTests().value(name), arguments)) {
            failed.append(name);
        }
    }
    if (!failed.isEmpty()) {
        qCritical().noquote() << "FAILED:" << failed.join(' ');
    }
    return failed.isEmpty() && !names.isEmpty() ? 0 : 1;
}

} // namespace skylog

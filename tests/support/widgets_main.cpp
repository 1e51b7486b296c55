#include "tests/support/runner.h"
#include "ui/common/settings.h"

#include <QApplication>

int main(int argc, char** argv)
{
    skylog::isolateFromDesktop();
    const QApplication application(argc, argv);
    return skylog::runTests([] { skylog::preferences().reload(); });
}

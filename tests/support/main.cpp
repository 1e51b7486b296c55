#include "tests/support/runner.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    skylog::isolateFromDesktop();
    const QCoreApplication application(argc, argv);
    return skylog::runTests();
}

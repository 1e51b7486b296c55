#include "tests/support/paths.h"

#include <QCoreApplication>
#include <QDir>

namespace skylog {

QString sourcePath(const QString& relative)
{
    return QDir(QString::fromUtf8(SKYLOG_SOURCE_DIR)).filePath(relative);
}

QString programPath(const QString& name)
{
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

} // namespace skylog

#include "tests/journal/disk_faults.h"

#include <QDir>
#include <QFile>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

namespace skylog {
namespace {

#ifdef Q_OS_LINUX
constexpr bool diskCanBeFaulted = true;

quint64 exchangeFileSizeLimit(quint64 bytes)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const quint64 before = std::exchange(limit.rlim_cur, bytes);
    if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &limit) != 0) {
        qFatal("The limit on file sizes cannot be set");
    }
    return before;
}

bool isRoot()
{
    return geteuid() == 0;
}

void actAsRoot(bool root)
{
    constexpr uid_t nobody = 65534;
    if (setresuid(root ? 0 : nobody, root ? 0 : nobody, 0) != 0) {
        qFatal("The user cannot be changed");
    }
}
#else
constexpr bool diskCanBeFaulted = false;

quint64 exchangeFileSizeLimit(quint64 bytes)
{
    return bytes;
}
bool isRoot()
{
    return false;
}
void actAsRoot(bool /*root*/) {}
#endif

void permitWriting(const QString& folder, bool permitted)
{
    const QFile::Permissions reading = QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther;
    const QFile::Permissions access = permitted ? reading | QFile::WriteOwner : reading;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files)) {
        QFile::setPermissions(file.filePath(), access);
    }
    QFile::setPermissions(folder, access | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
}

} // namespace

bool canFaultTheDisk()
{
    return diskCanBeFaulted;
}

FullDisk::FullDisk() : limitBefore_(exchangeFileSizeLimit(0)) {}

FullDisk::~FullDisk()
{
    exchangeFileSizeLimit(limitBefore_);
}

ReadOnlyFolder::ReadOnlyFolder(QString folder) : folder_(std::move(folder)), wasRoot_(isRoot())
{
    permitWriting(folder_, false);
    if (wasRoot_) {
        actAsRoot(false);
    }
}

ReadOnlyFolder::~ReadOnlyFolder()
{
    if (wasRoot_) {
        actAsRoot(true);
    }
    permitWriting(folder_, true);
}

} // namespace skylog

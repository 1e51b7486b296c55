#include "core/journal/store/file_locks.h"

#include "core/journal/store/backups.h"
#include "core/journal/store/database.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QSet>
#include <QThread>
#include <QThreadStorage>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace skylog {
namespace {

QSet<QString>& lockedByThisThread()
{
    static QThreadStorage<QSet<QString>> paths;
    return paths.localData();
}

} // namespace

WritersLock::WritersLock(QString journalPath, std::chrono::milliseconds patience)
{
    if (lockedByThisThread().contains(journalPath)) {
        return;
    }
    path_ = std::move(journalPath);
    for (const QDeadlineTimer deadline(patience); !tryToTake(); QThread::usleep(200)) {
        if (deadline.hasExpired()) {
            throw JournalFailure(fileError(JournalFault::Busy, path_));
        }
    }
    lockedByThisThread().insert(path_);
}

WritersLock::~WritersLock()
{
    lockedByThisThread().remove(path_);
    if (handle_ != -1) {
        release();
    }
}

#ifdef Q_OS_WIN

FileIdentity identityOf(const QString& path)
{
    HANDLE file = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), 0,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                              0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return {};
    }
    BY_HANDLE_FILE_INFORMATION found{};
    GetFileInformationByHandle(file, &found);
    CloseHandle(file);
    return {found.dwVolumeSerialNumber, (std::uint64_t{found.nFileIndexHigh} << 32U) | found.nFileIndexLow};
}

bool WritersLock::tryToTake()
{
    const QString name =
        "skylog-" + QCryptographicHash::hash(path_.toCaseFolded().toUtf8(), QCryptographicHash::Sha1).toHex();
    HANDLE mutex = CreateMutexW(nullptr, FALSE, name.toStdWString().c_str());
    if (mutex == nullptr) {
        return true;
    }
    if (WaitForSingleObject(mutex, 20) == WAIT_TIMEOUT) {
        CloseHandle(mutex);
        return false;
    }
    handle_ = reinterpret_cast<std::intptr_t>(mutex);
    return true;
}

void WritersLock::release()
{
    QDir().rmdir(backupFolderOf(path_)); // Only if it is empty.
    ReleaseMutex(reinterpret_cast<HANDLE>(handle_));
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

#else

FileIdentity identityOf(const QString& path)
{
    struct stat found{};
    if (stat(QFile::encodeName(path).constData(), &found) != 0) {
        return {};
    }
    return {static_cast<std::uint64_t>(found.st_dev), found.st_ino,
            QFileInfo(path).fileTime(QFile::FileBirthTime)};
}

/// The backups' folder is what is locked, so a kill leaves no lock file behind.
bool WritersLock::tryToTake()
{
    const QString folder = backupFolderOf(path_);
    const QByteArray name = QFile::encodeName(folder);
    const int descriptor = open(name.constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno != ENOENT || !QDir().mkpath(folder);
    }
    const bool taken = flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
    struct stat held{};
    struct stat named{};
    if (taken && fstat(descriptor, &held) == 0 && stat(name.constData(), &named) == 0 &&
        held.st_ino == named.st_ino) {
        handle_ = descriptor;
        return true;
    }
    close(descriptor);
    return false;
}

void WritersLock::release()
{
    rmdir(QFile::encodeName(backupFolderOf(path_)).constData()); // Only if it is empty.
    flock(static_cast<int>(handle_), LOCK_UN);                   // A child process may share the descriptor.
    close(static_cast<int>(handle_));
}

#endif

#ifdef F_OFD_SETLK

InUseMark::InUseMark(const QString& journalPath)
{
    const auto share = [this](const QString& path, off_t start, off_t length) {
        const int descriptor = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
        if (descriptor < 0) {
            return;
        }
        struct flock range{};
        range.l_type = F_RDLCK;
        range.l_whence = SEEK_SET;
        range.l_start = start;
        range.l_len = length;
        fcntl(descriptor, F_OFD_SETLK, &range);
        descriptors_.push_back(descriptor);
    };
    // SQLite's file formats fix these bytes: the database's shared range, and the one for "the index is in
    // use".
    share(journalPath, 0x40000002, 510);
    share(journalPath + "-shm", 128, 1);
}

InUseMark::~InUseMark()
{
    for (const int descriptor : descriptors_) {
        close(descriptor);
    }
}

#else

// On Windows a lock belongs to its handle.
InUseMark::InUseMark(const QString& /*journalPath*/) {}
InUseMark::~InUseMark() = default;

#endif

} // namespace skylog

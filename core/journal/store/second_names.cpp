#include "core/journal/store/second_names.h"

#include "core/journal/store/backups.h"
#include "core/journal/store/database.h"
#include "core/journal/store/file_locks.h"
#include "core/journal/store/snapshot.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

#include <algorithm>
#include <filesystem>

namespace skylog {
namespace {

constexpr auto innerName = "/journal";

bool hardLink(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::create_hard_link(from.toStdU16String(), to.toStdU16String(), error);
    return !error;
}

bool isSameFile(const QString& one, const QString& other)
{
    const FileIdentity identity = identityOf(one);
    return identity != FileIdentity{} && identity == identityOf(other);
}

QByteArray sealOf(const QString& path)
{
    const QFileInfo file(path);
#ifdef Q_OS_WIN
    // MinGW's library counts whole seconds, and Qt milliseconds.
    const qint64 changed = file.lastModified().toMSecsSinceEpoch();
#else
    std::error_code missing;
    const qint64 changed =
        std::filesystem::last_write_time(path.toStdU16String(), missing).time_since_epoch().count();
#endif
    return QByteArray::number(file.size()) + ' ' + QByteArray::number(changed);
}

} // namespace

void linkOrCopy(const QString& from, const QString& to)
{
    if (!hardLink(from, to) && !QFile::copy(from, to)) {
        throw JournalFailure(fileError(JournalFault::DiskFull, to));
    }
}

SecondNames::SecondNames(QString journalPath)
    : path_(std::move(journalPath)),
      folder_(backupFolderOf(path_) + "/open"),
      second_(folder_ + innerName),
      seal_(folder_ + "/seal")
{
}

void SecondNames::give() const
{
    if (QFileInfo::exists(second_) || QFileInfo::exists(seal_)) {
        return;
    }
    QDir().mkpath(folder_);
    // The main file last: until it has its name, the others count for nothing.
    for (const char* suffix : journalFileSuffixes) {
        QFile::remove(second_ + suffix);
        hardLink(path_ + suffix, second_ + suffix);
    }
    seal();
}

void SecondNames::drop() const
{
    unseal();
    QFile::remove(second_);
    QDir(folder_).removeRecursively();
}

void SecondNames::seal() const
{
    if (QFile file(seal_); file.open(QIODevice::WriteOnly)) {
        file.write(sealOf(path_));
    }
}

void SecondNames::unseal() const
{
    QFile::remove(seal_);
}

bool SecondNames::isSealBroken() const
{
    QFile file(seal_);
    const QByteArray noted = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return !noted.isEmpty() && noted != sealOf(path_);
}

bool SecondNames::nameTheMainFile() const
{
    return isSameFile(path_, second_);
}

bool SecondNames::haveParted() const
{
    const auto stays = [this](const char* suffix) { return isSameFile(path_ + suffix, second_ + suffix); };
    return isSealBroken() || (QFileInfo::exists(second_) && !std::ranges::all_of(journalFileSuffixes, stays));
}

// Each step can be repeated, so after a kill the next program goes on from there.
void SecondNames::setAsideIfParted() const
{
    if (!haveParted()) {
        return;
    }
    if (nameTheMainFile() && isSealBroken() && !QFileInfo::exists(path_ + "-wal")) {
        drop(); // Another program has taken the log into the file, and closed it.
        return;
    }
    if (nameTheMainFile()) {
        const QString copy = folder_ + "/newcomer";
        QFile::remove(copy);
        if (!QFile::copy(path_, copy)) {
            throw JournalFailure(fileError(JournalFault::DiskFull, path_));
        }
        moveOver(copy, path_);
    }
    QFile::remove(path_ + "-shm");
    QFile::remove(second_ + "-shm");
    if (!QFileInfo::exists(second_)) {
        // A disk with no hard links: nothing of the former journal is left but its log.
        QFile::remove(path_ + "-wal");
        drop();
        return;
    }
    if (isSameFile(path_ + "-wal", second_ + "-wal")) {
        QFile::remove(path_ + "-wal");
    }
    moveOver(folder_, QFileInfo(pathForStray()).path());
}

QStringList SecondNames::strays() const
{
    QStringList paths;
    for (const QFileInfo& folder : QDir(backupFolderOf(path_)).entryInfoList({"stray-*"}, QDir::Dirs)) {
        paths << folder.filePath() + innerName;
    }
    return paths;
}

QString SecondNames::pathForStray() const
{
    return backupFolderOf(path_) + "/stray-" + QUuid::createUuid().toString(QUuid::Id128) + innerName;
}

bool SecondNames::keepAnything() const
{
    return QFileInfo::exists(second_) || !strays().isEmpty();
}

} // namespace skylog

#include "core/exchange/files/output_file.h"

#include "core/journal/journal_limits.h"
#include "core/journal/store/backups.h"
#include "core/journal/store/database.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>

namespace skylog {
namespace {

class OutputFile {
    Q_DECLARE_TR_FUNCTIONS(OutputFile)
};

enum class Occupant : std::uint8_t { Other, Archive, Journal };

QByteArray databaseHeaderOf(const QString& path)
{
    QFile file(path);
    const QByteArray header =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(20) : QByteArray();
    return header.startsWith("SQLite format 3") ? header : QByteArray();
}

Occupant occupantOf(const QString& path)
{
    static const QRegularExpression sideFile("-(?:wal|shm|journal)$");
    // An archive and a backup hold the same, and differ in their names alone.
    static const QRegularExpression backup(
        R"(-(?:routine|import|migration)\.sqlite$|\.sqlite\.damaged-[^/]*$)");
    constexpr qsizetype writeVersion = 18; // Of SQLite's header. It is 2 under a write-ahead log.

    const QFileInfo target(path);
    const QString real = target.exists() ? target.canonicalFilePath() : path;
    if (real.contains(sideFile) && !databaseHeaderOf(QString(real).remove(sideFile)).isEmpty()) {
        return Occupant::Journal;
    }
    if (!target.isFile()) {
        return Occupant::Other;
    }
    // A damaged journal may have lost its header, but not its backups.
    if (real.contains(backup) || QFileInfo::exists(backupFolderOf(real))) {
        return Occupant::Journal;
    }
    const QByteArray header = databaseHeaderOf(real);
    if (header.isEmpty()) {
        return Occupant::Other;
    }
    const bool isSnapshot = header.size() > writeVersion && header[writeVersion] == 1;
    return isSnapshot && !QFileInfo(real).path().endsWith(backupFolderOf({})) ? Occupant::Archive
                                                                              : Occupant::Journal;
}

bool isStream(const QString& path)
{
    const QFileInfo target(path);
    return target.exists() && !target.isFile() && !target.isDir();
}

/// Windows forbids replacing a file that is open, as a sheet in Excel is.
JournalError heldOpen(const QString& path)
{
    return {JournalFault::Busy, OutputFile::tr("“%1” cannot be replaced, most likely because another program "
                                               "has it open. Close it there, or choose another name.")
                                    .arg(QDir::toNativeSeparators(path))};
}

MaybeError fill(QFileDevice& file, const std::function<MaybeError(const ByteSink&)>& produce)
{
    return produce([&file](const QByteArray& bytes) -> MaybeError {
        if (!file.isOpen() && !file.open(QIODevice::WriteOnly)) {
            return fileError(JournalFault::ReadOnly, file.fileName());
        }
        // Flushed, so that a failure to write the last buffer is seen before the old file is replaced.
        if (file.write(bytes) != bytes.size() || !file.flush()) {
            return fileError(JournalFault::DiskFull, file.fileName());
        }
        return std::nullopt;
    });
}

} // namespace

MaybeError refusalToReplace(const QString& path)
{
    if (occupantOf(path) == Occupant::Other) {
        return std::nullopt;
    }
    return JournalError{JournalFault::BadInput,
                        OutputFile::tr("“%1” is a journal, a backup or another database, and has been left "
                                       "as it is. Choose another file.")
                            .arg(QDir::toNativeSeparators(path))};
}

MaybeError writeFile(const QString& path, const std::function<MaybeError(const ByteSink&)>& produce)
{
    if (isStream(path)) {
        QFile stream(path);
        return fill(stream, produce);
    }
    if (MaybeError refusal = refusalToReplace(path)) {
        return refusal;
    }
    QSaveFile file(path);
    if (MaybeError trouble = fill(file, produce); trouble || file.commit()) {
        return trouble;
    }
    return file.error() == QFileDevice::RenameError ? heldOpen(path)
                                                    : fileError(JournalFault::DiskFull, path);
}

MaybeError writeFile(const QString& path, const QByteArray& bytes)
{
    return writeFile(path, [&bytes](const ByteSink& take) { return take(bytes); });
}

MaybeError streamArchiveFile(const std::function<MaybeError(const QString&)>& copyTo, const ByteSink& take)
{
    const QTemporaryDir scratch;
    QFile file(scratch.filePath("archive"));
    MaybeError trouble = copyTo(file.fileName());
    if (!trouble && !file.open(QIODevice::ReadOnly)) {
        trouble = JournalError{JournalFault::Other, file.errorString()};
    }
    while (!trouble && !file.atEnd()) {
        trouble = take(file.read(mebibyte));
    }
    return trouble;
}

MaybeError writeArchiveFile(const QString& path, const std::function<MaybeError(const QString&)>& copyTo)
{
    if (isStream(path)) {
        return writeFile(path, [&copyTo](const ByteSink& take) { return streamArchiveFile(copyTo, take); });
    }
    if (occupantOf(path) == Occupant::Journal) {
        return refusalToReplace(path);
    }
    const QFileInfo target(path);
    if (!target.exists()) {
        return copyTo(target.isSymLink() ? target.symLinkTarget() : path);
    }
    if (!target.isFile() || !target.isWritable()) {
        return fileError(JournalFault::ReadOnly, path);
    }
    return copyTo(target.canonicalFilePath());
}

} // namespace skylog

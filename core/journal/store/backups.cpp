#include "core/journal/store/backups.h"

#include "core/journal/store/database.h"
#include "core/journal/store/schema.h"
#include "core/journal/store/second_names.h"
#include "core/journal/store/snapshot.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QOperatingSystemVersion>
#include <QRandomGenerator>
#include <QSet>
#include <QThread>
#include <QTimeZone>

#include <array>
#include <filesystem>

namespace skylog {
namespace {

/// How many are kept of each reason, and how many further days and months keep their last one.
constexpr int backupsKept = 3;
constexpr auto backupStamp = "yyyyMMdd'T'HHmmsszzz'Z'";
constexpr std::array backupReasons{BackupReason::Routine, BackupReason::Import, BackupReason::Migration};

QString backupSuffix(BackupReason reason)
{
    constexpr std::array words{"routine", "import", "migration"};
    return QString("-%1.sqlite").arg(words.at(static_cast<std::size_t>(reason)));
}

QDir offerFolderOf(const QString& journalPath)
{
    return {backupFolderOf(journalPath) + "/offered"};
}

QList<Backup> backupsIn(const QDir& folder)
{
    QList<Backup> backups;
    for (const QString& name : folder.entryList(QDir::Files, QDir::Name | QDir::Reversed)) {
        // The day and the time are read apart: together, Qt would refuse an hour that local time skips.
        const QDateTime made(QDate::fromString(name.left(8), "yyyyMMdd"),
                             QTime::fromString(name.mid(9, 9), "HHmmsszzz"), QTimeZone::utc());
        for (const BackupReason reason : backupReasons) {
            if (made.isValid() && name.endsWith(backupSuffix(reason))) {
                backups.append({folder.filePath(name), made.toLocalTime(), reason});
            }
        }
    }
    return backups;
}

} // namespace

QString backupFolderOf(const QString& journalPath)
{
    return journalPath + ".backups";
}

QList<Backup> backupsOf(const QString& journalPath)
{
    return backupsIn(backupFolderOf(journalPath));
}

std::optional<Backup> newestGoodBackup(const QString& journalPath)
{
    for (const Backup& backup : backupsOf(journalPath)) {
        int version = 0;
        const MaybeError trouble = attempt([&] {
            Database database(backup.path, Database::Access::Frozen);
            version = checkedVersion(database, currentSchema());
            checkIntegrity(database);
        });
        if (!trouble && version > 0) {
            return backup;
        }
    }
    return std::nullopt;
}

std::optional<Backup> offeredBackup(const QString& journalPath)
{
    const QList<Backup> offered = backupsIn(offerFolderOf(journalPath));
    return offered.isEmpty() ? std::nullopt : std::optional(offered.last());
}

void offerNewestBackup(const QString& journalPath)
{
    if (const auto backup = newestGoodBackup(journalPath)) {
        const QDir folder = offerFolderOf(journalPath);
        QDir().mkpath(folder.path());
        attempt([&] { linkOrCopy(backup->path, folder.filePath(QFileInfo(backup->path).fileName())); });
    }
}

void withdrawOfferedBackup(const QString& journalPath)
{
    if (const auto backup = offeredBackup(journalPath)) {
        QFile::remove(backup->path);
        QDir().rmdir(offerFolderOf(journalPath).path());
    }
}

void moveOver(const QString& from, const QString& to)
{
    // Windows renames no file that is open, and a virus scanner opens each new one for a moment.
    constexpr bool mayBeHeld = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    for (const QDeadlineTimer deadline(mayBeHeld ? 500 : 0);; QThread::msleep(20)) {
        std::error_code error;
        std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
        if (!error) {
            return;
        }
        if (deadline.hasExpired()) {
            const QFileInfo suspect(QFileInfo::exists(to) ? to : from);
            const bool isHeld = mayBeHeld && suspect.isFile() && suspect.isWritable();
            throw JournalFailure(isHeld ? fileError(JournalFault::Busy, suspect.filePath())
                                        : fileError(JournalFault::ReadOnly, to));
        }
    }
}

void writeSnapshot(Database& journal, const QString& path)
{
    const QString draft = QFileInfo(path).absoluteFilePath() + ".part" +
                          QString::number(QRandomGenerator::global()->generate());
    const MaybeError trouble = attempt([&] {
        journal.run("VACUUM INTO ?", {draft});
        {
            // VACUUM INTO does not flush to the disk, but a commit does.
            Database copy(draft, Database::Access::ReadWrite);
            copy.run("PRAGMA user_version = " + copy.value("PRAGMA user_version").toString());
        }
        moveOver(draft, path);
    });
    if (trouble) {
        QFile::remove(draft);
        const bool targetsFault =
            trouble->fault == JournalFault::DiskFull || trouble->fault == JournalFault::ReadOnly;
        throw JournalFailure(targetsFault ? fileError(trouble->fault, path) : *trouble);
    }
}

void rotateBackups(const QString& journalPath, const QString& justMade)
{
    std::array<int, backupReasons.size()> seen{};
    QSet<QDate> days;
    QSet<QDate> months;
    const auto opens = [](QSet<QDate>& periods, QDate period) {
        if (periods.size() > backupsKept || periods.contains(period)) {
            return false;
        }
        periods << period;
        return true;
    };
    for (const Backup& backup : backupsOf(journalPath)) {
        const QDate day = backup.made.date();
        const bool recent = ++seen.at(static_cast<std::size_t>(backup.reason)) <= backupsKept;
        const bool lastOfDay = opens(days, day);
        const bool lastOfMonth = opens(months, QDate(day.year(), day.month(), 1));
        // With the clock set back, the new backup looks like the oldest.
        if (!recent && !lastOfDay && !lastOfMonth && backup.path != justMade) {
            QFile::remove(backup.path);
        }
    }
    // Left by a program that was killed while it made a backup.
    for (const QFileInfo& draft : QDir(backupFolderOf(journalPath)).entryInfoList({"*.part*"}, QDir::Files)) {
        if (draft.lastModified().daysTo(QDateTime::currentDateTime()) > 1) {
            QFile::remove(draft.filePath());
        }
    }
}

QString addBackup(Database& journal, BackupReason reason, const QDateTime& now)
{
    // A copy of a damaged journal must not push a good backup out.
    checkIntegrity(journal);
    const QDir folder(backupFolderOf(journal.path()));
    QDir().mkpath(folder.path());
    const QString path =
        folder.filePath(QLocale::c().toString(now.toUTC(), backupStamp) + backupSuffix(reason));
    writeSnapshot(journal, path);
    return path;
}

void writeBackup(Database& journal, BackupReason reason, const QDateTime& now)
{
    rotateBackups(journal.path(), addBackup(journal, reason, now));
}

bool changedSinceBackup(const QString& journalPath)
{
    const QList<Backup> backups = backupsOf(journalPath);
    if (backups.isEmpty() || backups.first().made > QDateTime::currentDateTime()) {
        return true;
    }
    const auto changed = [&backups](const QFileInfo& file) {
        return file.size() > 0 && file.lastModified() > backups.first().made;
    };
    return changed(QFileInfo(journalPath)) || changed(QFileInfo(journalPath + "-wal"));
}

} // namespace skylog

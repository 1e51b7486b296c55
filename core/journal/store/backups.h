#pragma once

#include <QDateTime>
#include <QList>
#include <QString>

#include <cstdint>
#include <optional>

namespace skylog {

enum class BackupReason : std::uint8_t { Routine, Import, Migration };

struct Backup {
    QString path;
    QDateTime made;
    BackupReason reason = BackupReason::Routine;
};

QString backupFolderOf(const QString& journalPath);
/// Newest first.
QList<Backup> backupsOf(const QString& journalPath);
/// The newest one that passes a full check.
std::optional<Backup> newestGoodBackup(const QString& journalPath);

} // namespace skylog

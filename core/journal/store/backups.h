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

/// The backup that waits for the player's word, since the journal was found missing or written over. Rotation
/// leaves it alone.
std::optional<Backup> offeredBackup(const QString& journalPath);
/// Does nothing if there is no good one.
void offerNewestBackup(const QString& journalPath);
void withdrawOfferedBackup(const QString& journalPath);

} // namespace skylog

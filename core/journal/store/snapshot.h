#pragma once

#include "core/journal/store/backups.h"

namespace skylog {

class Database;

// These throw `JournalFailure`.

/// Writes a compact copy that is whole by itself. `path` changes only once the copy is complete.
void writeSnapshot(Database& journal, const QString& path);
/// Checks the journal, and copies it to its backup folder. Gives the copy's path.
QString addBackup(Database& journal, BackupReason reason, const QDateTime& now);
/// Removes the backups that are no longer kept.
void rotateBackups(const QString& journalPath, const QString& justMade);
/// Both of these.
void writeBackup(Database& journal, BackupReason reason, const QDateTime& now);
/// Gives `from` the name `to`, in one step, replacing any file of that name.
void moveOver(const QString& from, const QString& to);

/// True if the journal has changed since its newest backup.
bool changedSinceBackup(const QString& journalPath);

} // namespace skylog

#pragma once

#include "core/journal/store/database.h"
#include "core/journal/store/file_locks.h"
#include "core/journal/store/second_names.h"

#include <optional>

namespace skylog {

/// A writer's connection to the file at a journal's path, which knows when that is no longer the file that it
/// has. Its calls throw `JournalFailure`.
class OpenFile {
public:
    /// Makes the file if need be, and writes nothing to it. Hold the `WritersLock` until `startLogging` is
    /// done.
    OpenFile(QString path, std::chrono::milliseconds patience);
    ~OpenFile();
    Q_DISABLE_COPY_MOVE(OpenFile)

    /// Turns to the write-ahead log, once the file is known for a sound journal.
    void startLogging();
    Database& database() const { return *database_; }
    const FileIdentity& identity() const { return identity_; }
    void setPatience(std::chrono::milliseconds patience);
    /// The file or its log was deleted, replaced or written over. SQLite would go on writing without a word.
    bool isDisplaced() const;

    /// Does nothing in a transaction.
    void begin();
    void commit();
    void rollBack();
    /// Those three around `work`.
    void transact(const std::function<void()>& work);
    /// Moves the log's changes into the file, so that the file is whole by itself.
    void checkpoint();
    /// Without this, the log and the second names stay, as after a crash.
    void tidyOnClosing() { tidies_ = true; }

private:
    void vacate() const;

    QString path_;
    SecondNames names_;
    std::chrono::milliseconds patience_;
    FileIdentity identity_;
    FileIdentity log_;
    std::unique_ptr<Database> database_;
    std::optional<InUseMark> inUse_;
    std::optional<WritersLock> writing_;
    bool wrote_ = false;
    bool tidies_ = false;
};

} // namespace skylog

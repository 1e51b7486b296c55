#pragma once

#include <QDateTime>
#include <QString>

#include <chrono>
#include <cstdint>
#include <vector>

namespace skylog {

/// Tells a file from any other that has its name later. All zero if there is none.
struct FileIdentity {
    std::uint64_t device = 0;
    std::uint64_t number = 0;
    QDateTime born{}; ///< The system gives a deleted file's number to the next one.

    bool operator==(const FileIdentity&) const = default;
};

FileIdentity identityOf(const QString& path);

/// One Skylog at a time opens, writes, checkpoints, closes or replaces a journal. SQLite's own locks cannot
/// see to that: they belong to a file and not to its name, and before 3.51.3 they let a write race a
/// checkpoint.
///
/// A thread may take it again. Where it cannot be made, as in a read-only folder, it holds nothing.
class WritersLock {
public:
    /// Throws `Busy`.
    WritersLock(QString journalPath, std::chrono::milliseconds patience);
    ~WritersLock();
    Q_DISABLE_COPY_MOVE(WritersLock)

private:
    bool tryToTake();
    void release();

    QString path_;
    std::intptr_t handle_ = -1;
};

/// Repeats the locks by which SQLite tells other programs that the journal is in use, in a form that lasts.
/// POSIX drops all of a process's locks on a file when any part of it, such as a file dialog, closes that
/// file; the next program to close the journal would then delete the log under us.
class InUseMark {
public:
    explicit InUseMark(const QString& journalPath);
    ~InUseMark();
    Q_DISABLE_COPY_MOVE(InUseMark)

private:
    std::vector<int> descriptors_;
};

} // namespace skylog

#pragma once

#include <QString>

// Real faults from the system, with no mock between SQLite and the disk. They work on Linux only.

namespace skylog {

bool canFaultTheDisk();

/// Until the end of the scope, the system refuses every write of this process to a file.
class FullDisk {
public:
    FullDisk();
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 limitBefore_ = 0;
};

/// Until the end of the scope, the folder and its files can only be read. Root ignores permissions, so a
/// process run by root goes on as an ordinary user for that time.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString folder);
    ~ReadOnlyFolder();
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QString folder_;
    bool wasRoot_ = false;
};

} // namespace skylog

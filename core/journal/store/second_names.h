#pragma once

#include <QStringList>

#include <array>

namespace skylog {

/// What SQLite adds to a journal's name for its files.
inline constexpr std::array journalFileSuffixes{"-shm", "-wal", ""};

/// While a journal is open, and after a crash, its files have second names (hard links) among its backups. So
/// they outlive being deleted or replaced, and a log that belongs to them is never taken for a newcomer's.
/// Hold the `WritersLock` for whatever changes them.
class SecondNames {
public:
    explicit SecondNames(QString journalPath);

    /// Gives the files those that they lack.
    void give() const;
    void drop() const;

    /// Notes the main file's size and time, so that being written over is noticed. Unseal it to checkpoint.
    void seal() const;
    void unseal() const;
    bool isSealBroken() const;

    bool nameTheMainFile() const;
    /// True if they no longer name what the journal's path does.
    bool haveParted() const;
    /// If so, makes a stray of their files, and leaves the path to the newcomer alone. Throws.
    void setAsideIfParted() const;

    /// Former journals of this path, which wait to be merged into it. Each has a folder to itself.
    QStringList strays() const;
    /// Its folder is not made yet.
    QString pathForStray() const;
    /// True if there is anything to bring a missing journal back from.
    bool keepAnything() const;

private:
    QString path_;
    QString folder_;
    QString second_;
    QString seal_;
};

/// Gives a file another name, or where the disk has no such thing, makes a copy. Throws.
void linkOrCopy(const QString& from, const QString& to);

} // namespace skylog

#pragma once

#include "core/exchange/import.h"
#include "core/journal/journal.h"

#include <QTemporaryDir>

namespace skylog {

/// Text that some layer would take for markup, a formula or SQL.
inline const QString hostileText = "=1+1 <b>Żółć’\"&</b>; '); DROP TABLE game;-- %1 \\ _ %\nsecond, line 🎲";

/// A folder for one test's journals and files. Whatever fails here throws, and so fails the test.
class Scratch {
public:
    QString path(const QString& name = "journal.sqlite") const { return folder_.filePath(name); }
    QString folder() const { return folder_.path(); }
    std::unique_ptr<Journal> open(const QString& name = "journal.sqlite") const;
    /// Gives the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;

    /// Plans and applies the import of these bytes.
    ImportCounts import(Journal& journal, const QByteArray& bytes, const QString& name = "file") const;
    /// The message with which an import of these bytes is refused, less the file's name; or "accepted".
    QString refusalOf(const QByteArray& bytes, const QString& name = "file") const;

private:
    QTemporaryDir folder_;
};

ImportCounts importFiles(Journal& journal, const QStringList& paths);
QByteArray bytesOf(const QString& path);
/// A file of tests/journal/files.
QString sampleFile(const QString& name);
/// The journal that release 1 wrote, as these statements leave it. Gives its path.
QString releaseOneJournal(const Scratch& scratch, const QString& name, const QStringList& statements = {});
/// The first events of the won Roswell case.
Record roswellAfter(std::size_t events);
/// Plays that game's next event, and saves.
Saved playNext(Journal& journal, OpenGame& open);
/// Bytes that begin as a PNG file does.
QByteArray photoOf(const QByteArray& content);
/// A clock that stands at this time, at this offset from UTC.
std::function<QDateTime()> clockAt(const QString& isoTime);
/// Each game as "2026-12-25 roswell 1 won", newest first, with "?" for what is unknown.
QStringList outline(const Journal& journal, const GameQuery& query = {});

} // namespace skylog

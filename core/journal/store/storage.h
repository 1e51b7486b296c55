#pragma once

#include "core/journal/store/backups.h"
#include "core/journal/store/open_file.h"
#include "core/journal/store/schema.h"

#include <QObject>
#include <QTimer>

#include <vector>

class QThread;

namespace skylog {

/// Where a journal's rows are: in its file, or, while that cannot be written, in a copy in memory with a list
/// of the changes that the file still lacks.
class Storage : public QObject {
    Q_OBJECT

public:
    using Work = std::function<void(Database&)>;

    /// With an empty path there is no file. Throws for a newer journal or a foreign file.
    explicit Storage(QString path, Schema schema = currentSchema());
    ~Storage() override;
    Q_DISABLE_COPY_MOVE(Storage)

    const QString& path() const { return path_; }
    /// True for the journal's file and SQLite's side files, under any name.
    bool ownsFile(const QString& path) const;
    const MaybeError& savingError() const { return savingError_; }
    bool hasUnsavedChanges() const { return !unsaved_.empty() || displaced_; }
    QDateTime now() const { return clock_(); }
    void setClock(std::function<QDateTime()> clock) { clock_ = std::move(clock); }

    /// `work` starts again on the copy in memory if the file fails it.
    MaybeError read(const Work& work);
    /// What `question` gives, or an empty value if it fails.
    template <typename Question>
    auto ask(const Question& question)
    {
        decltype(question(database())) answer{};
        read([&](Database& rows) { answer = question(rows); });
        return answer;
    }
    /// One transaction. `work` may run again later, on the file, so it must own all that it uses.
    /// False if it reached memory only.
    bool write(const Work& work);
    /// Makes one transaction of the writes in `writes`, which runs once. False if they reached memory only.
    bool together(const std::function<void()>& writes);
    /// One transaction that reaches the file now or not at all, after a backup.
    MaybeError writeImport(const Work& work);
    /// Empty if there is no such photo.
    QByteArray photoBytes(const QString& photoId);
    /// All of the journal, with any unsaved changes.
    MaybeError copyTo(const QString& path);

    bool catchUp();
    /// Notices another program's changes, a file that has gone or been replaced, and one that can be written
    /// again.
    void watch();
    MaybeError backUp(BackupReason reason);
    /// What a timer does now and then, unless nothing has changed.
    void backUpInBackground();
    Expected<QString> recover(const std::optional<Backup>& backup);
    MaybeError restore(const Backup& backup);

signals:
    void savingErrorChanged();
    void reloaded();
    /// The file was deleted or replaced, and has been made whole again.
    void rescued();

private:
    static constexpr std::chrono::milliseconds writersPatience{2000};

    Database& database() const { return file_ ? file_->database() : *memory_; }
    std::unique_ptr<OpenFile> connectToFile(std::chrono::milliseconds patience);
    std::unique_ptr<OpenFile> connectToSettledFile(std::chrono::milliseconds patience, bool writtenOver);
    void takeInStrays(OpenFile& file);
    void adopt(std::unique_ptr<OpenFile> file);
    void change(Database& rows, const Work& work) const;
    MaybeError changeMemory(const Work& work);
    void retreatToMemory(const JournalError& cause);
    void rescueIfDisplaced();
    void report(const MaybeError& trouble);
    /// Retreats to memory if the copying finds damage.
    MaybeError copyFile(const Work& copy);
    void copyUnsavedInto(Database& target);
    void replaceDamagedFile(const std::optional<Backup>& backup, const QString& aside);

    QString path_;
    Schema schema_;
    std::function<QDateTime()> clock_ = [] { return QDateTime::currentDateTime(); };
    std::unique_ptr<OpenFile> file_;
    std::unique_ptr<Database> memory_; ///< In place of the file, while there is trouble or no path.
    MaybeError savingError_;
    QString reported_;
    FileIdentity known_;        ///< The file that was at the path when we last looked.
    bool displaced_ = false;    ///< Memory is not a copy of that file, so all of it is unsaved.
    int depth_ = 0;             ///< Of `together`.
    std::vector<Work> unsaved_; ///< In the open transaction, or in memory alone.
    QVariant seenDataVersion_;
    QTimer watchTimer_;
    QTimer idleTimer_;
    QTimer backupTimer_;
    std::unique_ptr<QThread> backupThread_;
};

} // namespace skylog

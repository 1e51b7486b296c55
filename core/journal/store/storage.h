#pragma once

#include "core/journal/store/backups.h"
#include "core/journal/store/database.h"
#include "core/journal/store/schema.h"

#include <QObject>
#include <QTimer>

#include <array>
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
    const Trouble& trouble() const { return trouble_; }
    bool hasUnsavedChanges() const { return !unsaved_.empty(); }
    QDateTime now() const { return clock_(); }
    void setClock(std::function<QDateTime()> clock) { clock_ = std::move(clock); }

    /// `work` starts again on the copy in memory if the file fails it.
    Trouble read(const Work& work);
    /// What `question` gives, or an empty value if it fails.
    template <typename Question>
    auto ask(const Question& question)
    {
        decltype(question(*database_)) answer{};
        read([&](Database& database) { answer = question(database); });
        return answer;
    }
    /// One transaction. `change` may run again later, on the file, so it must own all that it uses.
    /// False if it reached memory only.
    bool write(const Work& change);
    /// One transaction that reaches the file now or not at all, after a backup.
    Trouble writeImport(const Work& change);
    /// Empty if there is no such photo.
    QByteArray photoBytes(const QString& photoId);
    /// All of the journal, with any unsaved changes.
    Trouble copyTo(const QString& path);

    bool catchUp();
    /// Notices another program's changes, a file that has gone, and one that can be written again.
    void watch();
    Trouble backUp(BackupReason reason);
    /// What a timer does now and then, unless nothing has changed.
    void backUpInBackground();
    Expected<QString> recover(const std::optional<Backup>& backup);

signals:
    void troubleChanged();
    void reloaded();

private:
    static constexpr std::array journalFileSuffixes{"-wal", "-shm", ""};
    static constexpr std::chrono::milliseconds writersPatience{2000};

    std::unique_ptr<Database> connectToFile(std::chrono::milliseconds patience);
    void adopt(std::unique_ptr<Database> file);
    /// SQLite would go on writing to it without a word.
    bool usesDeletedFile() const;
    Trouble commit(const Work& change);
    void retreatToMemory(const JournalError& cause);
    void rescueIfDeleted();
    void report(const Trouble& trouble);
    /// Retreats to memory if the copying finds damage.
    Trouble copyFile(const Work& copy);
    void copyUnsavedInto(Database& target);

    QString path_;
    Schema schema_;
    std::function<QDateTime()> clock_ = [] { return QDateTime::currentDateTime(); };
    std::unique_ptr<Database> database_; ///< The file; or memory, while there is trouble or no path.
    Trouble trouble_;
    bool fileLost_ = false;
    std::vector<Work> unsaved_;
    QVariant seenDataVersion_;
    QTimer watchTimer_;
    QTimer backupTimer_;
    std::unique_ptr<QThread> backupThread_;
};

} // namespace skylog

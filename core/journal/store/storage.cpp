#include "core/journal/store/storage.h"

#include "core/journal/journal_limits.h"
#include "core/journal/store/snapshot.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QThread>

#include <algorithm>
#include <filesystem>

namespace skylog {
namespace {

using namespace std::chrono_literals;

constexpr auto importersPatience = 30'000ms;
constexpr auto retryPatience = 50ms;
constexpr auto watchInterval = 2s;
constexpr auto firstBackupAfter = 10s;
/// A larger journal is checked in the background instead, so that start-up does not grow.
constexpr qint64 checkedOnOpeningUpTo = 2 * mebibyte;

bool refusesJournal(const JournalError& error)
{
    return error.fault == JournalFault::Newer || error.fault == JournalFault::NotAJournal;
}

/// SQLite does not wait for other programs when it first switches to its write-ahead log.
void useWriteAheadLog(Database& file, std::chrono::milliseconds patience)
{
    const QDeadlineTimer deadline(patience);
    while (const Trouble trouble = attempt([&file] { file.run("PRAGMA journal_mode = WAL"); })) {
        if (trouble->fault != JournalFault::Busy || deadline.hasExpired()) {
            throw JournalFailure(*trouble);
        }
        QThread::msleep(5);
    }
}

} // namespace

Storage::Storage(QString path, Schema schema) : path_(std::move(path)), schema_(std::move(schema))
{
    if (path_.isEmpty()) {
        database_ = blankJournal(schema_);
        return;
    }
    if (QFileInfo(path_).isDir()) {
        throw JournalFailure(fileError(JournalFault::NotAJournal, path_));
    }
    if (const Trouble trouble = attempt([this] { adopt(connectToFile(writersPatience)); })) {
        if (!refusesJournal(*trouble)) {
            retreatToMemory(*trouble);
        }
        if (const JournalError cause = trouble_.value_or(*trouble); refusesJournal(cause)) {
            throw JournalFailure(cause);
        }
    }
    connect(&watchTimer_, &QTimer::timeout, this, &Storage::watch);
    watchTimer_.start(watchInterval);
    connect(&backupTimer_, &QTimer::timeout, this, &Storage::backUpInBackground);
    backupTimer_.start(firstBackupAfter);
}

Storage::~Storage()
{
    if (backupThread_) {
        backupThread_->wait();
    }
    blockSignals(true);
    rescueIfDeleted();
    if (hasUnsavedChanges()) {
        catchUp();
    }
}

bool Storage::ownsFile(const QString& path) const
{
    return !path_.isEmpty() && std::ranges::any_of(journalFileSuffixes, [&](const char* suffix) {
        std::error_code missing;
        return std::filesystem::equivalent(path.toStdU16String(), (path_ + suffix).toStdU16String(), missing);
    });
}

std::unique_ptr<Database> Storage::connectToFile(std::chrono::milliseconds patience)
{
    const QFileInfo before(path_);
    const bool existed = before.exists();
    if (existed && !before.isWritable()) {
        throw JournalFailure(fileError(JournalFault::ReadOnly, path_));
    }
    QDir().mkpath(before.absolutePath());
    auto file = std::make_unique<Database>(path_, Database::Access::ReadWrite);
    file->waitForOthers(patience);
    const int version = checkedVersion(*file, schema_);
    // SQLite takes a file of one byte for an empty one; and an empty one with backups once held games.
    if (version == 0 && existed && !trouble_ && (before.size() == 1 || !backupsOf(path_).isEmpty())) {
        throw JournalFailure(fileError(JournalFault::Damaged, path_));
    }
    if (before.size() <= checkedOnOpeningUpTo) {
        checkIntegrity(*file);
    }
    useWriteAheadLog(*file, patience);
    file->run("PRAGMA synchronous = FULL");
    file->run("PRAGMA fullfsync = ON"); // Without it, macOS does not flush.
    file->run("PRAGMA temp_store = MEMORY");
    file->run("PRAGMA journal_size_limit = " + QString::number(4 * mebibyte));
    if (version < schema_.size()) {
        if (version > 0) {
            writeBackup(*file, BackupReason::Migration, now());
        }
        migrate(*file, schema_);
    }
    return file;
}

void Storage::adopt(std::unique_ptr<Database> file)
{
    file->waitForOthers(writersPatience);
    seenDataVersion_ = file->value("PRAGMA data_version");
    database_ = std::move(file);
    unsaved_.clear();
}

void Storage::retreatToMemory(const JournalError& cause)
{
    fileLost_ = !QFileInfo::exists(path_);
    std::unique_ptr<Database> memory;
    const Trouble unread = attempt([&] {
        if (!database_) {
            database_ = openForReading(path_);
        }
        // Photos stay in the file, unless it has been deleted and this connection is the last hold on them.
        const CopyScope scope = fileLost_ ? CopyScope::Everything : CopyScope::WithoutPhotoBytes;
        memory = copyToMemory(*database_, schema_, scope, OnDamage::TakeWhatReads);
    });
    database_ = memory ? std::move(memory) : blankJournal(schema_);
    report(unread && refusesJournal(*unread) ? *unread : cause);
}

void Storage::report(const Trouble& trouble)
{
    const bool same = trouble && trouble_ ? trouble->message == trouble_->message : !trouble && !trouble_;
    trouble_ = trouble;
    if (!same) {
        emit troubleChanged();
    }
}

Trouble Storage::read(const Work& work)
{
    Trouble trouble = attempt([&] { work(*database_); });
    if (!trouble || trouble_ || path_.isEmpty() || trouble->fault != JournalFault::Damaged) {
        return trouble;
    }
    retreatToMemory(*trouble);
    return attempt([&] { work(*database_); });
}

bool Storage::usesDeletedFile() const
{
    return !trouble_ && !path_.isEmpty() && !QFileInfo::exists(path_);
}

Trouble Storage::commit(const Work& change)
{
    if (usesDeletedFile()) {
        return fileError(JournalFault::NotFound, path_);
    }
    return attempt([&] {
        database_->transact([&] {
            checkedVersion(*database_, schema_); // A newer Skylog may have migrated it meanwhile.
            change(*database_);
        });
    });
}

bool Storage::write(const Work& change)
{
    if (path_.isEmpty()) {
        return !commit(change);
    }
    const Trouble trouble = trouble_ ? trouble_ : commit(change);
    if (!trouble) {
        return true;
    }
    unsaved_.push_back(change); // First, for whoever hears of the trouble.
    if (!trouble_) {
        retreatToMemory(*trouble);
    }
    commit(change);
    return false;
}

Trouble Storage::writeImport(const Work& change)
{
    if (!catchUp()) {
        return trouble_;
    }
    QString backup;
    Trouble trouble =
        copyFile([&](Database& file) { backup = addBackup(file, BackupReason::Import, now()); });
    if (!trouble) {
        attempt([this] { database_->waitForOthers(importersPatience); });
        trouble = commit(change);
        attempt([this] { database_->waitForOthers(writersPatience); });
    }
    if (trouble) {
        return trouble;
    }
    // Only now, since what was imported may be the very backup that is due to go.
    if (!backup.isEmpty()) {
        rotateBackups(path_, backup);
    }
    emit reloaded();
    return std::nullopt;
}

QByteArray Storage::photoBytes(const QString& photoId)
{
    QByteArray bytes;
    const auto fetch = [&](Database& database) {
        bytes = database.value("SELECT bytes FROM photo_bytes WHERE photo = ?", {photoId}).toByteArray();
    };
    read(fetch);
    if (bytes.isEmpty() && trouble_) {
        attempt([&] { fetch(*openForReading(path_)); });
    }
    return bytes;
}

bool Storage::catchUp()
{
    if (!trouble_) {
        return true;
    }
    if (trouble_->fault == JournalFault::Damaged) {
        return false;
    }
    report(attempt([this] {
        fileLost_ = fileLost_ || !QFileInfo::exists(path_);
        auto file = connectToFile(retryPatience);
        file->transact([&] {
            // A file that went missing starts again from the whole copy, not from the last few changes.
            if (fileLost_ && !file->value("SELECT 1 FROM game LIMIT 1").isValid()) {
                copyRows(*database_, *file, CopyScope::Everything, OnDamage::Throw);
                return;
            }
            for (const Work& change : unsaved_) {
                change(*file);
            }
        });
        adopt(std::move(file));
    }));
    if (!trouble_) {
        emit reloaded();
    }
    return !trouble_;
}

void Storage::rescueIfDeleted()
{
    if (usesDeletedFile()) {
        unsaved_.emplace_back([](Database&) {}); // No change is waiting, yet the whole journal is unsaved.
        retreatToMemory(fileError(JournalFault::NotFound, path_));
    }
}

void Storage::watch()
{
    rescueIfDeleted();
    if (trouble_) {
        catchUp();
        return;
    }
    QVariant version = seenDataVersion_;
    read([&version](Database& database) { version = database.value("PRAGMA data_version"); });
    if (std::exchange(seenDataVersion_, version) != version) {
        emit reloaded();
    }
}

} // namespace skylog

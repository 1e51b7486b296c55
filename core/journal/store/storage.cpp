#include "core/journal/store/storage.h"

#include "core/journal/store/snapshot.h"

#include <QFileInfo>
#include <QThread>

#include <algorithm>

namespace skylog {
namespace {

using namespace std::chrono_literals;

constexpr auto importersPatience = 30'000ms;
constexpr auto watchInterval = 2s;
constexpr auto idleAfter = 1s;
constexpr auto firstBackupAfter = 10s;

} // namespace

Storage::Storage(QString path, Schema schema) : path_(std::move(path)), schema_(std::move(schema))
{
    if (path_.isEmpty()) {
        memory_ = blankJournal(schema_);
        return;
    }
    if (QFileInfo(path_).isDir()) {
        throw JournalFailure(fileError(JournalFault::NotAJournal, path_));
    }
    idleTimer_.setSingleShot(true);
    idleTimer_.setInterval(idleAfter);
    connect(&idleTimer_, &QTimer::timeout, this, [this] {
        if (file_ && attempt([this] { file_->checkpoint(); })) {
            idleTimer_.start();
        }
    });
    if (const MaybeError trouble = attempt([this] { adopt(connectToFile(writersPatience)); })) {
        if (!refusesJournal(*trouble)) {
            retreatToMemory(*trouble);
        }
        if (const JournalError cause = savingError_.value_or(*trouble); refusesJournal(cause)) {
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
    rescueIfDisplaced();
    if (hasUnsavedChanges()) {
        catchUp();
    }
    if (file_) {
        file_->tidyOnClosing();
    }
}

bool Storage::ownsFile(const QString& path) const
{
    const FileIdentity file = identityOf(path);
    return !path_.isEmpty() && file != FileIdentity{} &&
           std::ranges::any_of(journalFileSuffixes,
                               [&](const char* suffix) { return identityOf(path_ + suffix) == file; });
}

void Storage::report(const MaybeError& trouble)
{
    savingError_ = trouble;
    if (const QString message = trouble ? trouble->message : QString();
        std::exchange(reported_, message) != message) {
        emit savingErrorChanged();
    }
}

MaybeError Storage::read(const Work& work)
{
    MaybeError trouble = attempt([&] { work(database()); });
    if (!trouble || !file_ || trouble->fault != JournalFault::Damaged) {
        return trouble;
    }
    retreatToMemory(*trouble);
    return attempt([&] { work(database()); });
}

void Storage::change(Database& rows, const Work& work) const
{
    checkedVersion(rows, schema_); // A newer Skylog may have migrated it meanwhile.
    work(rows);
}

MaybeError Storage::changeMemory(const Work& work)
{
    return attempt([&] { memory_->transact([&] { work(*memory_); }); });
}

bool Storage::write(const Work& work)
{
    if (path_.isEmpty()) {
        return !changeMemory(work);
    }
    return together([&] {
        unsaved_.push_back(work);
        if (!file_) {
            changeMemory(work);
        } else if (const MaybeError trouble = attempt([&] {
                       file_->begin();
                       change(file_->database(), work);
                   })) {
            retreatToMemory(*trouble);
        }
    });
}

bool Storage::together(const std::function<void()>& writes)
{
    ++depth_;
    writes();
    if (--depth_ > 0) {
        return !savingError_;
    }
    if (file_ && !unsaved_.empty()) {
        if (const MaybeError trouble = attempt([this] { file_->commit(); })) {
            retreatToMemory(*trouble);
        } else {
            unsaved_.clear();
            idleTimer_.start();
            rescueIfDisplaced();
        }
    }
    return displaced_ && reported_.isEmpty() ? catchUp() : !savingError_;
}

MaybeError Storage::writeImport(const Work& work)
{
    rescueIfDisplaced();
    if (!catchUp()) {
        return savingError_;
    }
    QString backup;
    MaybeError trouble =
        copyFile([&](Database& file) { backup = addBackup(file, BackupReason::Import, now()); });
    if (!trouble && !file_) {
        trouble = changeMemory(work);
    } else if (!trouble) {
        trouble = attempt([&] {
            file_->setPatience(importersPatience);
            file_->transact([&] { change(file_->database(), work); });
        });
        attempt([this] { file_->setPatience(writersPatience); });
        idleTimer_.start();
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
    const auto fetch = [&](Database& rows) {
        bytes = rows.value("SELECT bytes FROM photo_bytes WHERE photo = ?", {photoId}).toByteArray();
    };
    read(fetch);
    if (bytes.isEmpty() && savingError_) {
        attempt([&] { fetch(*openForReading(path_)); });
    }
    return bytes;
}

void Storage::watch()
{
    rescueIfDisplaced();
    if (savingError_) {
        catchUp();
        return;
    }
    QVariant version = seenDataVersion_;
    read([&version](Database& rows) { version = rows.value("PRAGMA data_version"); });
    if (std::exchange(seenDataVersion_, version) != version) {
        emit reloaded();
    }
}

} // namespace skylog

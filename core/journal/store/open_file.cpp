#include "core/journal/store/open_file.h"

#include "core/journal/journal_limits.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QThread>

namespace skylog {
namespace {

constexpr qint64 largestLog = 4 * mebibyte;

} // namespace

OpenFile::OpenFile(QString path, std::chrono::milliseconds patience)
    : path_(std::move(path)), names_(path_), patience_(patience)
{
    const QFileInfo before(path_);
    QDir().mkpath(before.absolutePath());
    if (!before.exists()) {
        const Database made(path_, Database::Access::ReadWrite);
    } else if (!before.isWritable()) {
        throw JournalFailure(fileError(JournalFault::ReadOnly, path_));
    }
    // Before connecting: if another file slips in between, this one counts as displaced.
    identity_ = identityOf(path_);
    database_ = std::make_unique<Database>(path_, Database::Access::ReadWrite);
    database_->waitForOthers(patience_);
}

OpenFile::~OpenFile()
{
    rollBack();
    std::optional<WritersLock> lock;
    const bool locked = !attempt([&] { lock.emplace(path_, std::chrono::milliseconds(250)); });
    const bool displaced = isDisplaced();
    if (!locked || displaced || (!tidies_ && names_.keepAnything())) {
        // With the mark standing SQLite does not checkpoint, which could write our log into another file.
        if (!inUse_) {
            inUse_.emplace(path_);
        }
        database_.reset();
        if (locked && displaced && !names_.haveParted()) {
            vacate();
        }
        return;
    }
    if (wrote_) {
        attempt([this] { checkpoint(); });
    }
    names_.unseal();
    inUse_.reset();
    database_.reset();
    if (QFileInfo::exists(path_ + "-wal")) {
        names_.seal();
    } else {
        names_.drop();
    }
}

/// For when the second names, which would tell the next program whose log this is, have gone too.
void OpenFile::vacate() const
{
    if (const FileIdentity there = identityOf(path_ + "-wal"); there == log_ || there == FileIdentity{}) {
        QFile::remove(path_ + "-shm");
        QFile::remove(path_ + "-wal");
    }
}

void OpenFile::startLogging()
{
    // SQLite does not wait for other programs when it first switches to its log.
    const QDeadlineTimer deadline(patience_);
    while (const MaybeError trouble = attempt([this] { database_->run("PRAGMA journal_mode = WAL"); })) {
        if (trouble->fault != JournalFault::Busy || deadline.hasExpired()) {
            throw JournalFailure(*trouble);
        }
        QThread::msleep(5);
    }
    database_->run("PRAGMA synchronous = FULL");
    database_->run("PRAGMA fullfsync = ON"); // Without it, macOS does not flush.
    database_->run("PRAGMA temp_store = MEMORY");
    database_->run("PRAGMA wal_autocheckpoint = 0");
    database_->run("PRAGMA journal_size_limit = " + QString::number(largestLog));
    database_->run("SELECT 1 FROM sqlite_master"); // Opens the log.
    log_ = identityOf(path_ + "-wal");
    inUse_.emplace(path_);
    if (isDisplaced()) {
        throw JournalFailure(fileError(JournalFault::Busy, path_));
    }
    names_.give();
}

void OpenFile::setPatience(std::chrono::milliseconds patience)
{
    patience_ = patience;
    database_->waitForOthers(patience);
}

bool OpenFile::isDisplaced() const
{
    return identityOf(path_) != identity_ || (inUse_ && identityOf(path_ + "-wal") != log_) ||
           names_.haveParted();
}

void OpenFile::begin()
{
    if (writing_) {
        return;
    }
    writing_.emplace(path_, patience_);
    if (isDisplaced()) {
        throw JournalFailure(fileError(JournalFault::NotFound, path_));
    }
    names_.give();
    database_->run("BEGIN IMMEDIATE");
}

void OpenFile::commit()
{
    if (!writing_) {
        return;
    }
    database_->run("COMMIT");
    wrote_ = true;
    if (QFileInfo(path_ + "-wal").size() > largestLog) {
        attempt([this] { checkpoint(); });
    }
    writing_.reset();
}

void OpenFile::rollBack()
{
    if (writing_) {
        // After some faults SQLite has rolled back by itself, and refuses to do it again.
        attempt([this] { database_->run("ROLLBACK"); });
        writing_.reset();
    }
}

void OpenFile::transact(const std::function<void()>& work)
{
    try {
        begin();
        work();
        commit();
    } catch (...) {
        rollBack();
        throw;
    }
}

void OpenFile::checkpoint()
{
    const WritersLock lock(path_, {});
    if (isDisplaced()) {
        return;
    }
    names_.unseal();
    const MaybeError trouble = attempt([this] { database_->run("PRAGMA wal_checkpoint(PASSIVE)"); });
    names_.seal();
    wrote_ = trouble.has_value();
}

} // namespace skylog

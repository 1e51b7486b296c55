// Getting hold of the file, letting go of it, and getting back to it.

#include "core/journal/journal_limits.h"
#include "core/journal/merge/merge.h"
#include "core/journal/store/salvage.h"
#include "core/journal/store/snapshot.h"
#include "core/journal/store/storage.h"

#include <QDir>
#include <QFileInfo>

namespace skylog {
namespace {

constexpr std::chrono::milliseconds retryPatience{50};
/// A larger journal is checked in the background instead, so that start-up does not grow.
constexpr qint64 checkedOnOpeningUpTo = 2 * mebibyte;

} // namespace

std::unique_ptr<OpenFile> Storage::connectToFile(std::chrono::milliseconds patience)
{
    const WritersLock lock(path_, patience);
    const SecondNames names(path_);
    const bool writtenOver =
        names.isSealBroken() && names.nameTheMainFile() && QFileInfo::exists(path_ + "-wal");
    names.setAsideIfParted();
    try {
        return connectToSettledFile(patience, writtenOver);
    } catch (const JournalFailure&) {
        // A file that was replaced just now only looks damaged, beside the log of the one before.
        if (names.haveParted()) {
            throw JournalFailure(fileError(JournalFault::Busy, path_));
        }
        throw;
    }
}

std::unique_ptr<OpenFile> Storage::connectToSettledFile(std::chrono::milliseconds patience, bool writtenOver)
{
    const SecondNames names(path_);
    const QFileInfo before(path_);
    const bool existed = before.exists();
    const qint64 size = before.size();
    const bool comesBack = displaced_ || !names.strays().isEmpty();
    if (writtenOver || (!existed && !comesBack)) {
        offerNewestBackup(path_);
    }

    auto file = std::make_unique<OpenFile>(path_, patience);
    const int version = checkedVersion(file->database(), schema_);
    // SQLite takes a file of one byte for an empty one; and an empty one with backups once held games.
    if (version == 0 && existed && !savingError_ && !comesBack && !offeredBackup(path_) &&
        (size == 1 || !backupsOf(path_).isEmpty())) {
        throw JournalFailure(fileError(JournalFault::Damaged, path_));
    }
    if (size <= checkedOnOpeningUpTo) {
        checkIntegrity(file->database());
    }
    file->startLogging();
    if (version < schema_.size()) {
        if (version > 0) {
            writeBackup(file->database(), BackupReason::Migration, now());
        }
        migrate(file->database(), schema_);
        file->checkpoint();
    }
    takeInStrays(*file);
    return file;
}

void Storage::takeInStrays(OpenFile& file)
{
    for (const QString& stray : SecondNames(path_).strays()) {
        const QString folder = QFileInfo(stray).path();
        std::unique_ptr<Database> rows;
        const MaybeError unread = !QFileInfo::exists(stray) ? MaybeError() : attempt([&] {
            const auto former = openForReading(stray);
            checkIntegrity(*former);
            rows = copyToMemory(*former, schema_, CopyScope::Everything, OnDamage::Throw);
        });
        if (!unread) {
            if (rows) {
                file.transact([&] { mergeJournal(*rows, file.database(), now().toMSecsSinceEpoch()); });
            }
            QFile::remove(stray); // First, so that a kill never leaves it without its log.
            QDir(folder).removeRecursively();
        } else if (unread->fault == JournalFault::Damaged || unread->fault == JournalFault::NotAJournal) {
            offerNewestBackup(path_);
            moveOver(folder, backupFolderOf(path_) + "/damaged-" + folder.section('-', -1));
        }
    }
}

void Storage::adopt(std::unique_ptr<OpenFile> file)
{
    file->setPatience(writersPatience);
    seenDataVersion_ = file->database().value("PRAGMA data_version");
    known_ = file->identity();
    file_ = std::move(file);
    memory_.reset();
    unsaved_.clear();
    displaced_ = false;
    idleTimer_.start();
}

void Storage::retreatToMemory(const JournalError& cause)
{
    if (file_) {
        file_->rollBack();
        displaced_ = file_->isDisplaced();
    } else {
        known_ = identityOf(path_);
    }
    const MaybeError unread = attempt([&] {
        const auto reader = file_ ? nullptr : openForReading(path_);
        // Photos stay in the file, unless this connection may be the last hold on it.
        memory_ = copyToMemory(reader ? *reader : file_->database(), schema_,
                               displaced_ ? CopyScope::Everything : CopyScope::WithoutPhotoBytes,
                               OnDamage::TakeWhatReads);
    });
    file_.reset();
    if (!memory_) {
        memory_ = blankJournal(schema_);
    }
    for (const Work& work : unsaved_) {
        changeMemory(work);
    }
    const JournalError& told = unread && refusesJournal(*unread) && !displaced_ ? *unread : cause;
    // A file that is only displaced is usually made good at once, with no need to alarm anyone.
    if (displaced_) {
        savingError_ = fileError(JournalFault::NotFound, path_);
    } else {
        report(told);
    }
}

void Storage::rescueIfDisplaced()
{
    if (file_ && file_->isDisplaced()) {
        // Looks again under the lock, since another program's checkpoint can look the same.
        attempt([this] {
            const WritersLock lock(path_, writersPatience);
            if (file_->isDisplaced()) {
                retreatToMemory({});
            }
        });
    }
}

bool Storage::catchUp()
{
    if (!savingError_ || depth_ > 0) {
        return !savingError_;
    }
    const FileIdentity there = identityOf(path_);
    if (savingError_->fault == JournalFault::Damaged && there == known_ && !SecondNames(path_).haveParted()) {
        return false;
    }
    displaced_ = displaced_ || (there != known_ && known_ != FileIdentity{});
    known_ = there;
    bool merged = false;
    report(attempt([&] {
        auto file = connectToFile(displaced_ ? writersPatience : retryPatience);
        displaced_ = displaced_ || (file->identity() != known_ && known_ != FileIdentity{});
        file->transact([&] {
            if (!displaced_) {
                for (const Work& work : unsaved_) {
                    work(file->database());
                }
                return;
            }
            memory_->transact([this] { mendSalvagedGames(*memory_, now().toMSecsSinceEpoch()); });
            mergeJournal(*memory_, file->database(), now().toMSecsSinceEpoch());
        });
        if (file->isDisplaced()) {
            throw JournalFailure(fileError(JournalFault::Busy, path_));
        }
        merged = displaced_;
        adopt(std::move(file));
    }));
    if (!savingError_) {
        emit reloaded();
        if (merged) {
            emit rescued();
        }
    }
    return !savingError_;
}

MaybeError Storage::restore(const Backup& backup)
{
    return writeImport([&](Database& rows) {
        Database frozen(backup.path, Database::Access::Frozen);
        mergeJournal(*copyToMemory(frozen, schema_, CopyScope::Everything, OnDamage::Throw), rows,
                     now().toMSecsSinceEpoch());
    });
}

} // namespace skylog

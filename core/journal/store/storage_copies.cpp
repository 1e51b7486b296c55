// Whole copies of a journal: backups, archives, and the way back from damage.

#include "core/journal/store/salvage.h"
#include "core/journal/store/snapshot.h"
#include "core/journal/store/storage.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QThread>

namespace skylog {
namespace {

constexpr std::chrono::minutes backupInterval{20};

} // namespace

MaybeError Storage::backUp(BackupReason reason)
{
    return copyFile([&](Database& file) { writeBackup(file, reason, now()); });
}

MaybeError Storage::copyFile(const Work& copy)
{
    if (savingError_ || path_.isEmpty()) {
        return savingError_;
    }
    MaybeError trouble = attempt([&] { copy(database()); });
    if (trouble && trouble->fault == JournalFault::Damaged) {
        retreatToMemory(*trouble);
    }
    return trouble;
}

void Storage::backUpInBackground()
{
    backupTimer_.start(backupInterval);
    if (savingError_ || (backupThread_ && backupThread_->isRunning()) || !changedSinceBackup(path_)) {
        return;
    }
    backupThread_.reset(QThread::create([this, path = path_, made = now()] {
        const MaybeError trouble = attempt([&] {
            Database file(path, Database::Access::ReadOnly);
            writeBackup(file, BackupReason::Routine, made);
        });
        if (trouble && trouble->fault == JournalFault::Damaged) {
            const auto retreat = [this, cause = *trouble] {
                if (!savingError_) {
                    retreatToMemory(cause);
                }
            };
            QMetaObject::invokeMethod(this, retreat, Qt::QueuedConnection);
        }
    }));
    backupThread_->start(QThread::LowPriority);
}

void Storage::copyUnsavedInto(Database& target)
{
    migrate(target, schema_);
    std::unique_ptr<Database> file;
    attempt([&] { file = openForReading(path_); });
    target.transact([&] {
        if (file) {
            copyRows(*file, target, CopyScope::PhotoBytes, OnDamage::TakeWhatReads);
        }
        copyRows(*memory_, target, CopyScope::Everything, OnDamage::Throw);
        if (savingError_ && savingError_->fault == JournalFault::Damaged) {
            mendSalvagedGames(target, now().toMSecsSinceEpoch());
        }
    });
}

MaybeError Storage::copyTo(const QString& path)
{
    return read([&](Database& rows) {
        if (!savingError_) {
            writeSnapshot(rows, path);
            return;
        }
        Database whole(QString(), Database::Access::Memory);
        copyUnsavedInto(whole);
        writeSnapshot(whole, path);
    });
}

Expected<QString> Storage::recover(const std::optional<Backup>& backup)
{
    const QString aside = path_ + ".damaged-" + QLocale::c().toString(now(), "yyyyMMdd-HHmmss-zzz");
    bool replaced = false;
    const MaybeError trouble = attempt([&] {
        const WritersLock lock(path_, writersPatience);
        // Another window may have recovered it while this one was asking.
        if (catchUp()) {
            return;
        }
        if (savingError_->fault != JournalFault::Damaged) {
            throw JournalFailure(*savingError_);
        }
        replaceDamagedFile(backup, aside);
        adopt(connectToFile(writersPatience));
        replaced = true;
    });
    if (trouble) {
        return *trouble;
    }
    if (!replaced) {
        return QString();
    }
    report(std::nullopt);
    emit reloaded();
    return aside;
}

/// At every moment the path has a file, and from the first that harms it a stray holds the mended journal.
void Storage::replaceDamagedFile(const std::optional<Backup>& backup, const QString& aside)
{
    const SecondNames names(path_);
    const QString stray = names.pathForStray();
    const QString draft = stray + ".part";
    QDir folder = QFileInfo(stray).dir();
    QDir().mkpath(folder.path());
    const MaybeError trouble = attempt([&] {
        if (backup) {
            Database good(backup->path, Database::Access::Frozen);
            writeSnapshot(good, draft);
        }
        {
            Database mended(draft, Database::Access::ReadWrite);
            copyUnsavedInto(mended);
            writeSnapshot(mended, stray);
        }
        linkOrCopy(path_, aside);
        names.drop();
        for (const char* side : {"-shm", "-wal"}) {
            if (QFileInfo::exists(path_ + side)) {
                moveOver(path_ + side, aside + side);
            }
        }
        moveOver(draft, path_);
    });
    if (!trouble || !QFileInfo::exists(aside)) {
        folder.removeRecursively();
    }
    if (trouble) {
        throw JournalFailure(*trouble);
    }
}

} // namespace skylog

#include "core/journal/journal.h"

#include "core/journal/battles.h"
#include "core/journal/merge/versions.h"
#include "core/journal/store/storage.h"

#include <QFileInfo>

namespace skylog {

Expected<std::unique_ptr<Journal>> Journal::open(const QString& path)
{
    if (path.isEmpty()) {
        return fileError(JournalFault::NotAJournal, path);
    }
    // Through any link, so that side files and backups lie beside the real file.
    const QFileInfo file(path);
    try {
        auto storage =
            std::make_unique<Storage>(file.exists() ? file.canonicalFilePath() : file.absoluteFilePath());
        return std::unique_ptr<Journal>(new Journal(std::move(storage)));
    } catch (const JournalFailure& failure) {
        return failure.error();
    }
}

bool Journal::existsAt(const QString& path)
{
    return QFileInfo::exists(path) || SecondNames(path).keepAnything();
}

std::unique_ptr<Journal> Journal::inMemory()
{
    return std::unique_ptr<Journal>(new Journal(std::make_unique<Storage>(QString())));
}

Journal::Journal(std::unique_ptr<Storage> storage) : storage_(std::move(storage))
{
    connect(storage_.get(), &Storage::savingErrorChanged, this, &Journal::savingErrorChanged);
    connect(storage_.get(), &Storage::rescued, this, &Journal::rescued);
    connect(storage_.get(), &Storage::reloaded, this, [this] {
        emit reloaded();
        emit gameChanged({});
        emit campaignChanged({});
        emit factChanged({});
    });
}

Journal::~Journal() = default;

QString Journal::path() const
{
    return storage_->path();
}

MaybeError Journal::savingError() const
{
    return storage_->savingError();
}

bool Journal::hasUnsavedChanges() const
{
    return storage_->hasUnsavedChanges();
}

bool Journal::retrySaving()
{
    return storage_->catchUp();
}

void Journal::lookForChanges()
{
    storage_->watch();
}

Expected<QString> Journal::recover(const std::optional<Backup>& backup)
{
    return storage_->recover(backup);
}

MaybeError Journal::backUp(BackupReason reason)
{
    return storage_->backUp(reason);
}

std::optional<Backup> Journal::offeredBackup() const
{
    return path().isEmpty() ? std::nullopt : skylog::offeredBackup(path());
}

MaybeError Journal::restoreOfferedBackup()
{
    const auto backup = offeredBackup();
    MaybeError trouble = backup ? storage_->restore(*backup) : MaybeError();
    if (!trouble) {
        declineOfferedBackup();
    }
    return trouble;
}

void Journal::declineOfferedBackup() const
{
    withdrawOfferedBackup(path());
}

bool Journal::together(const std::function<void()>& changes)
{
    if (std::exchange(changing_, true)) {
        changes();
        return !savingError();
    }
    const bool onDisk = storage_->together([&] {
        changes();
        for (const auto& [signal, id] : QList(news_)) {
            if (signal != &Journal::factChanged && !id.isEmpty()) {
                const auto followed = std::make_shared<QString>();
                storage_->write(
                    [followed, changed = id, now = storage_->now().toMSecsSinceEpoch()](Database& database) {
                        *followed = followBattle(database, changed, now);
                    });
                if (!followed->isEmpty()) {
                    announce(&Journal::campaignChanged, *followed);
                    announce(&Journal::gameChanged, {});
                }
            }
        }
    });
    changing_ = false;
    for (const auto& [signal, id] : std::exchange(news_, {})) {
        announce(signal, id);
    }
    return onDisk;
}

void Journal::announce(Signal signal, const QString& id)
{
    if (!changing_) {
        emit(this->*signal)(id);
    } else if (!news_.contains(std::pair{signal, id})) {
        news_.append({signal, id});
    }
}

void Journal::setClock(std::function<QDateTime()> clock)
{
    storage_->setClock(std::move(clock));
}

QString Journal::fact(const QString& key, const QString& fallback) const
{
    const QVariant value = storage_->ask(
        [&key](Database& database) { return database.value("SELECT value FROM fact WHERE key = ?", {key}); });
    return value.isValid() ? value.toString() : fallback;
}

QMap<QString, QString> Journal::facts(const QString& prefix) const
{
    return storage_->ask([&prefix](Database& database) {
        QMap<QString, QString> found;
        database.each("SELECT key, value FROM fact WHERE key >= ? AND key < ? || char(1114111)",
                      {prefix, prefix}, [&](const QSqlQuery& row) {
                          found.insert(row.value(0).toString().mid(prefix.size()), row.value(1).toString());
                      });
        return found;
    });
}

void Journal::setFact(const QString& key, const QString& value)
{
    storage_->write([key, value](Database& database) { editFact(database, key, value); });
    announce(&Journal::factChanged, key);
}

void Journal::addToFact(const QString& key, int amount)
{
    storage_->write([key, amount](Database& database) {
        const qint64 before = database.value("SELECT value FROM fact WHERE key = ?", {key}).toInt();
        editFact(database, key, QString::number(before + amount));
    });
    announce(&Journal::factChanged, key);
}

void Journal::removeFact(const QString& key)
{
    storage_->write([key](Database& database) { editFact(database, key, std::nullopt); });
    announce(&Journal::factChanged, key);
}

void Journal::purgeDeleted()
{
    storage_->write([](Database& database) {
        for (const QString& id : firstColumn(database, "SELECT id FROM game WHERE deleted")) {
            eraseGame(database, id);
        }
        for (const QString& id : firstColumn(database, "SELECT id FROM campaign WHERE deleted")) {
            eraseCampaign(database, id);
        }
        database.run("DELETE FROM photo WHERE deleted");
        eraseLeftovers(database);
    });
    emit gameChanged({});
    emit campaignChanged({});
    emit factChanged({});
}

} // namespace skylog

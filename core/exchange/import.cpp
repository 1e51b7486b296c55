#include "core/exchange/import.h"

#include "core/exchange/reading.h"
#include "core/journal/journal.h"
#include "core/journal/merge/merge.h"
#include "core/journal/store/storage.h"

#include <QCoreApplication>

namespace skylog {
namespace {

void beginImportSteps(JobProgress* progress, qint64 steps)
{
    if (progress != nullptr) {
        progress->setProgressRange(0, steps > 1 ? static_cast<int>(steps) : 0);
    }
}

void takeImportStep(JobProgress* progress)
{
    if (progress == nullptr) {
        return;
    }
    if (progress->isCanceled()) {
        throw JournalFailure(JournalFault::Other,
                             QCoreApplication::translate("Journal", "The import was cancelled."));
    }
    progress->setProgressValue(progress->future().progressValue() + 1);
}

/// Merges afresh, since the journal may have changed while the player was reading the plan.
Storage::Work mergingOf(const ImportPlan& plan, qint64 now, const std::shared_ptr<ImportPlan>& done,
                        JobProgress* progress = nullptr)
{
    return [parcel = plan.parcel, now, done, progress](Database& database) {
        Merge merge(database, *parcel, now, [progress] { takeImportStep(progress); });
        merge.write();
        *done = merge.plan();
    };
}

} // namespace

Expected<ImportPlan> planImport(const Journal& journal, const QStringList& paths, JobProgress* progress)
{
    beginImportSteps(progress, paths.size());
    const auto parcel = std::make_shared<Parcel>();
    Trouble trouble = attempt([&] {
        for (const QString& path : paths) {
            // Closing a second handle on the journal's own file would drop SQLite's locks on it.
            if (!journal.storage().ownsFile(path)) {
                readFile(path, *parcel);
            }
            takeImportStep(progress);
        }
    });
    ImportPlan plan;
    if (!trouble) {
        trouble = journal.storage().read([&](Database& database) {
            plan = Merge(database, *parcel, 0, [progress] { takeImportStep(progress); }).plan();
        });
    }
    if (trouble) {
        return *trouble;
    }
    plan.parcel = parcel;
    return plan;
}

Expected<ImportPlan> applyImport(Journal& journal, const ImportPlan& plan, JobProgress* progress)
{
    if (plan.counts.addsNothing()) {
        if (plan.writes) {
            Storage& storage = journal.storage();
            storage.write(mergingOf(plan, storage.now().toMSecsSinceEpoch(), std::make_shared<ImportPlan>()));
        }
        return plan;
    }
    // Each game is compared and then written; each new photo is copied.
    beginImportSteps(progress, plan.parcel->gameCount() + plan.counts.games + plan.counts.photos);
    Storage& storage = journal.storage();
    const auto done = std::make_shared<ImportPlan>();
    if (const Trouble trouble =
            storage.writeImport(mergingOf(plan, storage.now().toMSecsSinceEpoch(), done, progress))) {
        return *trouble;
    }
    return *done;
}

Expected<QString> importRecord(Journal& journal, const QString& path)
{
    const auto plan = planImport(journal, {path});
    if (!plan) {
        return plan.error();
    }
    const auto& games = plan->parcel->games;
    if (games.size() != 1 || games.front().row.summary.kind != GameKind::Moves ||
        !plan->parcel->journals.empty()) {
        return JournalError{
            JournalFault::BadInput,
            QCoreApplication::translate("Journal", "“%1” is not the record of a game. Import it instead.")
                .arg(path)};
    }
    if (const auto done = applyImport(journal, *plan)) {
        return done->gameIds.first();
    }
    // The file cannot be written, but the player can still play.
    const auto done = std::make_shared<ImportPlan>(*plan);
    journal.storage().write(mergingOf(*plan, journal.storage().now().toMSecsSinceEpoch(), done));
    emit journal.gameChanged({});
    return done->gameIds.first();
}

QStringList describeImport(const ImportCounts& counts)
{
    QStringList lines;
    const auto say = [&lines](int count, const QString& line) {
        if (count > 0) {
            lines << line.arg(count);
        }
    };
    if (counts.addsNothing()) {
        lines << QCoreApplication::translate("Journal", "There is nothing new to add.");
    }
    say(counts.games, QCoreApplication::translate("Journal", "New games: %1"));
    say(counts.campaigns, QCoreApplication::translate("Journal", "New campaigns: %1"));
    say(counts.continued,
        QCoreApplication::translate("Journal", "Games and campaigns brought up to date: %1"));
    say(counts.notes, QCoreApplication::translate("Journal", "Notes added or changed: %1"));
    say(counts.photos, QCoreApplication::translate("Journal", "Photos added or changed: %1"));
    say(counts.facts, QCoreApplication::translate("Journal", "Items of progress and settings: %1"));
    say(counts.deleted, QCoreApplication::translate("Journal", "Deleted items, which stay deleted: %1"));
    say(counts.removed,
        QCoreApplication::translate("Journal", "Deleted in the other journal, and so here too: %1"));
    say(counts.known, QCoreApplication::translate("Journal", "Games already in the journal: %1"));
    say(counts.otherPlays, QCoreApplication::translate("Journal", "Plays of other games, left out: %1"));
    return lines;
}

} // namespace skylog

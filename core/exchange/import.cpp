#include "core/exchange/import.h"

#include "core/exchange/plays/known_plays.h"
#include "core/exchange/reading.h"
#include "core/journal/journal.h"
#include "core/journal/merge/merge.h"
#include "core/journal/store/storage.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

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

/// Reads the files into one parcel, each with its name before whatever is said of it.
class Gathering {
public:
    Gathering(const Journal& journal, const ImportChoices& choices) : journal_(&journal), choices_(&choices)
    {
    }

    MaybeError take(const QString& path, QList<FileReport>& reports)
    {
        Reading reading{.choices = *choices_, .parcel = *parcel_, .report = {.path = path}};
        const auto warned = parcel_->warnings.size();
        MaybeError trouble = attempt([&] { readFile(path, reading); });
        if (!trouble && !reading.plays.empty() && !known_) {
            trouble = journal_->storage().read([this](Database& database) { known_.emplace(database); });
        }
        if (!trouble && known_) {
            trouble = attempt([&] { known_->take(reading); });
        }
        reports << reading.report;
        const QString name = QDir::toNativeSeparators(path) + ": ";
        parcel_->warnings << reading.remarks.sentences();
        for (auto index = warned; index < parcel_->warnings.size(); ++index) {
            parcel_->warnings[index].prepend(name);
        }
        // The other faults name their file themselves.
        if (trouble && trouble->fault == JournalFault::BadInput) {
            trouble->message.prepend(name);
        }
        return trouble;
    }

    const std::shared_ptr<Parcel>& parcel() const { return parcel_; }

private:
    const Journal* journal_;
    const ImportChoices* choices_;
    std::shared_ptr<Parcel> parcel_ = std::make_shared<Parcel>();
    std::optional<KnownPlays> known_;
};

/// The first few that are new or mended.
QList<GameSummary> firstGamesOf(const Parcel& parcel, Database& journal)
{
    constexpr qsizetype shown = 10;
    QList<GameSummary> games;
    const auto take = [&](const GameSummary& game, bool mends) {
        if (games.size() < shown && !game.deleted &&
            (mends ||
             !journal.value("SELECT 1 FROM game WHERE id = ? AND NOT deleted", {game.id}).isValid())) {
            games.removeIf([&game](const GameSummary& earlier) { return earlier.id == game.id; });
            games << game;
        }
    };
    for (const IncomingGame& game : parcel.games) {
        take(game.row.summary, game.mends);
    }
    for (const OtherJournal& other : parcel.journals) {
        for (const GameVersion& game : other.games) {
            take(game.row.summary, false);
        }
    }
    return games;
}

} // namespace

ImportPreview previewImport(const Journal& journal, const QStringList& paths, const ImportChoices& choices,
                            JobProgress* progress)
{
    beginImportSteps(progress, paths.size());
    const auto step = [progress] { takeImportStep(progress); };
    ImportPreview preview;
    Gathering gathering(journal, choices);
    MaybeError trouble;
    for (const QString& path : paths) {
        // Closing a second handle on the journal's own file would drop SQLite's locks on it.
        if (!trouble && !journal.storage().ownsFile(path)) {
            trouble = gathering.take(path, preview.files);
        }
        trouble = trouble ? trouble : attempt(step);
    }
    ImportPlan plan;
    if (!trouble) {
        trouble = journal.storage().read([&](Database& database) {
            plan = Merge(database, *gathering.parcel(), 0, step).plan();
            preview.firstGames = firstGamesOf(*gathering.parcel(), database);
        });
    }
    plan.parcel = gathering.parcel();
    preview.plan = trouble ? Expected<ImportPlan>(*trouble) : plan;
    return preview;
}

Expected<ImportPlan> planImport(const Journal& journal, const QStringList& paths, JobProgress* progress)
{
    return previewImport(journal, paths, {}, progress).plan;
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
    if (const MaybeError trouble =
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
    if (games.size() != 1 || games.front().row.summary.kind == GameKind::ResultOnly ||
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

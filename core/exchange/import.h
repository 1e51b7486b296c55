#pragma once

#include "core/exchange/file_report.h"
#include "core/exchange/import_choices.h"
#include "core/journal/journal_error.h"
#include "core/journal/merge/import_plan.h"

#include <QFuture>
#include <QPromise>
#include <QStringList>

namespace skylog {

class Journal;
/// How far a long job has come. Another thread may watch its future, and cancel that.
using JobProgress = QPromise<void>;

/// What an import would do, and how it has read the files.
struct ImportPreview {
    Expected<ImportPlan> plan = JournalError{};
    QList<FileReport> files{};       ///< Up to the one that failed.
    QList<GameSummary> firstGames{}; ///< As they will be stored. Some may draw on sealed chapters.
};

/// Reads records, archives, CSV, BG Stats and BoardGameGeek files, telling them apart by their content.
/// Changes nothing. One bad file fails the whole plan, with its name, the place and the cause.
ImportPreview previewImport(const Journal& journal, const QStringList& paths, const ImportChoices& choices,
                            JobProgress* progress = nullptr);
/// The same, with nothing chosen.
Expected<ImportPlan> planImport(const Journal& journal, const QStringList& paths,
                                JobProgress* progress = nullptr);
/// Backs the journal up, then adds everything or nothing. Gives what was really added. Like the plan, it
/// fails once `progress` is cancelled.
Expected<ImportPlan> applyImport(Journal& journal, const ImportPlan& plan, JobProgress* progress = nullptr);
/// Both steps for one record file, as `skylog RECORD` needs. Gives the id of the game to open.
/// Unlike `applyImport`, it works while the journal is in memory.
Expected<QString> importRecord(Journal& journal, const QString& path);

/// A line for each count that is not 0, as "New games: 3". It names no city, character or scenario.
QStringList describeImport(const ImportCounts& counts);

} // namespace skylog

#include "core/exchange/import.h"
#include "app/cli/command_table.h"
#include "app/cli/journal_file.h"
#include "core/journal/merge/parcel.h"
#include "core/journal/opened_content.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace skylog {
namespace {

class ImportCommand {
    Q_DECLARE_TR_FUNCTIONS(ImportCommand)

public:
    static Command describe()
    {
        return {
            .name = "import",
            .summary = tr("Add records, archives, CSV, BG Stats or BoardGameGeek files to the journal."),
            .operands = tr("FILE..."),
            .leastOperands = 1,
            .mostOperands = Command::anyNumber,
            .options =
                {{"dry-run", tr("Say what would be added, and add nothing.")},
                 {"keep-broken", tr("Accept records that break a rule part-way.")},
                 {"column",
                  tr("What a sheet's column holds, by its heading or its letter: %1.").arg(meaningNames()),
                  tr("HEADING=MEANING")},
                 {"value", tr("What a value means, as “draw=lost”, or in one column, as “Level:hard=3”."),
                  tr("TEXT=MEANING")},
                 {"dates", tr("The order of dates such as 01/02/26."), "dmy|mdy|ymd"},
                 {"year", tr("The year of dates that have none."), "N"},
                 {"encoding", tr("Read text in this encoding, such as Windows-1252."), tr("NAME")},
                 {"changed",
                  tr("A play that differs from the journal's mends it where that loses nothing, replaces it, "
                     "or is added."),
                  "mend|replace|add"},
                 {"all-players", tr("Also take plays in which the file's owner had no part.")},
                 {"wins-unmarked", tr("If nobody wins any play in a file, the results are unknown.")},
                 {"anyway", tr("Keep in the notes the cells that would stop the import.")}},
            .run = run};
    }

private:
    static QString keyOf(CsvColumn meaning)
    {
        return QString(columnMeanings().at(static_cast<qsizetype>(meaning)).english).toLower();
    }

    static QString meaningNames()
    {
        QStringList names;
        for (const auto& word : columnMeanings()) {
            names << keyOf(word.meaning);
        }
        return names.join(", ");
    }

    /// Gives why not, if an option is amiss.
    static QString takeMeanings(const Invocation& invocation, ImportChoices& choices)
    {
        const auto meanings = columnMeanings();
        for (const QString& pair : invocation.values("column")) {
            const QString name = ImportChoices::keyOf(pair.section('=', -1));
            const auto found = std::ranges::find_if(meanings, [&name](const auto& word) {
                return name == ImportChoices::keyOf(word.english) ||
                       name == ImportChoices::keyOf(word.polish);
            });
            if (!pair.contains('=') || found == meanings.end()) {
                return tr("--column takes a heading, “=” and one of these: %1.").arg(meaningNames());
            }
            choices.columns.insert(ImportChoices::keyOf(pair.section('=', 0, -2)), found->meaning);
        }
        for (const QString& pair : invocation.values("value")) {
            if (!pair.contains('=')) {
                return tr("--value takes a text, “=” and what it means, as in “draw=lost”.");
            }
            choices.values.insert(ImportChoices::keyOf(pair.section('=', 0, -2)),
                                  pair.section('=', -1).trimmed());
        }
        return {};
    }

    /// Otherwise reports why not.
    static std::optional<ImportChoices> choicesOf(const Invocation& invocation)
    {
        const auto order = QStringList{"dmy", "mdy", "ymd"}.indexOf(invocation.value("dates").toLower());
        const auto changed =
            QStringList{"mend", "replace", "add"}.indexOf(invocation.value("changed").toLower());
        const auto year = invocation.has("year") ? invocation.number("year", 1970, 2199) : 0;
        if (!year) {
            return std::nullopt;
        }
        ImportChoices choices{
            .encoding = invocation.value("encoding"),
            .dateOrder = order < 0 ? std::nullopt : std::optional(static_cast<DateOrder>(order)),
            .year = static_cast<int>(*year),
            .changed = changed < 0 ? ChangedPlays::Mend : static_cast<ChangedPlays>(changed),
            .everyonesPlays = invocation.has("all-players"),
            .winsUnmarked = invocation.has("wins-unmarked"),
            .anyway = invocation.has("anyway")};
        QString complaint = takeMeanings(invocation, choices);
        if (invocation.has("dates") && order < 0) {
            complaint = tr("--dates takes dmy, mdy or ymd.");
        } else if (invocation.has("changed") && changed < 0) {
            complaint = tr("--changed takes mend, replace or add.");
        }
        if (!complaint.isEmpty()) {
            std::ignore = invocation.fail(complaint);
            return std::nullopt;
        }
        return choices;
    }

    /// The options by which the player can answer what the files have raised. Empty if there are none.
    static QString adviceOn(const QList<FileReport>& files)
    {
        QStringList options;
        const auto offer = [&options](bool helps, const char* option) {
            options << (helps ? QStringList{option} : QStringList());
        };
        for (const FileReport& file : files) {
            offer(!file.columns.isEmpty(), "--column");
            offer(!file.columns.isEmpty(), "--value");
            offer(file.datesCanTurn, "--dates");
            offer(file.datesLackYear, "--year");
            offer(!file.encoding.isEmpty() && !file.encoding.startsWith("UTF"), "--encoding");
            offer(file.hasChangedPlays, "--changed");
            offer(file.hasOthersPlays, "--all-players");
            offer(file.hasNoWinner, "--wins-unmarked");
            offer(file.hasUnreadCells, "--anyway");
        }
        options.removeDuplicates();
        return options.isEmpty()
                   ? QString()
                   : tr("These options change how the files are read: %1. See “skylog-cli import --help”.")
                         .arg(options.join(", "));
    }

    static void printFirstGames(const QList<GameSummary>& games, const Spoilers& opened)
    {
        for (const GameSummary& game : games) {
            QStringList cells;
            for (const auto& column : csvColumns) {
                const QString cell = excerpt(csvCellOf(game, column.meaning, currentLanguage()));
                const bool shows = opened.showsChapter(game.chapter) || column.meaning == CsvColumn::Date ||
                                   column.meaning == CsvColumn::Result;
                if (shows && !cell.isEmpty() && column.meaning != CsvColumn::Id &&
                    (column.meaning != CsvColumn::Hints || game.hintsUsed)) {
                    cells << column.in(currentLanguage()) + ": " + cell;
                }
            }
            printLine("  " + cells.join(" | "));
        }
    }

    static ExitCode run(const Invocation& invocation)
    {
        const auto choices = choicesOf(invocation);
        const bool dry = invocation.has("dry-run");
        const auto journal =
            choices ? openJournal(invocation, dry ? JournalUse::Read : JournalUse::Write) : nullptr;
        if (!journal) {
            return ExitCode::BadInput;
        }
        const ImportPreview preview = previewImport(*journal, invocation.operands(), *choices);
        const auto& plan = preview.plan;
        if (!plan) {
            const QString advice = adviceOn(preview.files.mid(preview.files.size() - 1));
            return report(invocation, {plan.error().fault, (plan.error().message + '\n' + advice).trimmed()});
        }
        if (plan->brokenRecords > 0 && !invocation.has("keep-broken")) {
            const QString advice =
                tr("Nothing was added. Correct the record, or pass --keep-broken to keep it as it is.");
            return invocation.fail((plan->warnings + QStringList{advice}).join('\n'), ExitCode::Refused,
                                   "broken-record");
        }
        const auto done = dry ? plan : applyImport(*journal, *plan);
        if (!done) {
            return report(invocation, done.error());
        }
        if (invocation.json()) {
            printAsJson(*done, preview.files, dry);
            return ExitCode::Success;
        }
        for (const QString& warning : done->warnings) {
            printNote(warning);
        }
        if (const QString advice = adviceOn(preview.files); !advice.isEmpty() && !done->warnings.isEmpty()) {
            printNote(advice);
        }
        printLine(describeImport(done->counts).join('\n'));
        if (dry) {
            printFirstGames(preview.firstGames, openedContent(*journal));
            printLine(tr("This was a dry run: the journal is unchanged."));
        }
        return ExitCode::Success;
    }

    static QJsonArray filesAsJson(const QList<FileReport>& files)
    {
        QJsonArray list;
        for (const FileReport& file : files) {
            QJsonArray columns;
            for (const ColumnReport& column : file.columns) {
                columns.append(QJsonObject{{"name", column.name}, {"meaning", keyOf(column.meaning)}});
            }
            list.append(QJsonObject{{"file", file.path},
                                    {"format", file.format},
                                    {"encoding", file.encoding},
                                    {"columns", columns}});
        }
        return list;
    }

    static void printAsJson(const ImportPlan& plan, const QList<FileReport>& files, bool dry)
    {
        const ImportCounts& counts = plan.counts;
        printJson(QJsonDocument(QJsonObject{{"games", counts.games},
                                            {"campaigns", counts.campaigns},
                                            {"continued", counts.continued},
                                            {"notes", counts.notes},
                                            {"photos", counts.photos},
                                            {"facts", counts.facts},
                                            {"deleted", counts.deleted},
                                            {"removed", counts.removed},
                                            {"known", counts.known},
                                            {"other_plays", counts.otherPlays},
                                            {"ids", QJsonArray::fromStringList(plan.gameIds)},
                                            {"warnings", QJsonArray::fromStringList(plan.warnings)},
                                            {"files", filesAsJson(files)},
                                            {"dry_run", dry}}));
    }
};

} // namespace

Command importCommand()
{
    return ImportCommand::describe();
}

} // namespace skylog

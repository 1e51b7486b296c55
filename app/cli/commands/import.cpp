#include "core/exchange/import.h"

#include "app/cli/command_table.h"
#include "app/cli/journal_file.h"

#include <QJsonArray>
#include <QJsonObject>

namespace skylog {
namespace {

class ImportCommand {
    Q_DECLARE_TR_FUNCTIONS(ImportCommand)

public:
    static Command describe()
    {
        return {.name = "import",
                .summary = tr("Add records, archives, CSV, BG Stats or BoardGameGeek files to the journal."),
                .operands = tr("FILE..."),
                .leastOperands = 1,
                .mostOperands = Command::anyNumber,
                .options = {{"dry-run", tr("Say what would be added, and add nothing.")},
                            {"keep-broken", tr("Accept records that break a rule part-way.")}},
                .run = run};
    }

private:
    static ExitCode run(const Invocation& invocation)
    {
        const bool dry = invocation.has("dry-run");
        const auto journal = openJournal(invocation, dry ? JournalUse::Read : JournalUse::Write);
        if (!journal) {
            return ExitCode::BadInput;
        }
        const auto plan = planImport(*journal, invocation.operands());
        if (!plan) {
            return report(invocation, plan.error());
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
            printAsJson(*done, dry);
            return ExitCode::Success;
        }
        for (const QString& warning : done->warnings) {
            printNote(warning);
        }
        printLine(describeImport(done->counts).join('\n'));
        if (dry) {
            printLine(tr("This was a dry run: the journal is unchanged."));
        }
        return ExitCode::Success;
    }

    static void printAsJson(const ImportPlan& plan, bool dry)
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
                                            {"dry_run", dry}}));
    }
};

} // namespace

Command importCommand()
{
    return ImportCommand::describe();
}

} // namespace skylog

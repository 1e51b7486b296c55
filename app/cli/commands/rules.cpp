#include "app/cli/command_table.h"
#include "app/cli/journal_file.h"
#include "core/ask/rules_search.h"
#include "core/ask/worded_reference.h"
#include "core/journal/opened_content.h"

#include <QJsonArray>
#include <QJsonObject>

namespace skylog {
namespace {

class RulesCommand {
    Q_DECLARE_TR_FUNCTIONS(RulesCommand)

public:
    static Command describe()
    {
        return {.name = "rules",
                .summary = tr("Answer a question about the rules, asked in your own words."),
                .operands = tr("QUESTION"),
                .leastOperands = 1,
                .mostOperands = Command::anyNumber,
                .options = {},
                .run = run};
    }

private:
    static ExitCode run(const Invocation& invocation)
    {
        const QString question = invocation.operands().join(' ');
        if (question.size() > RulesSearch::longestQuestion) {
            return invocation.fail(
                tr("A question may be at most %1 characters long.").arg(RulesSearch::longestQuestion));
        }
        const auto journal = openJournal(invocation, JournalUse::Read);
        if (!journal) {
            return ExitCode::BadInput;
        }
        const teach::Reference reference = wordedReference(openedContent(*journal));
        const std::vector<FoundAnswer> found =
            RulesSearch{reference, abilitiesInPlay(*journal)}.ask(question);
        if (invocation.json()) {
            printAsJson(found);
        } else {
            printAsText(found);
        }
        return ExitCode::Success;
    }

    static QString sentenceOf(const FoundAnswer& found) { return inLanguage(found.answer.text).remove("**"); }

    static void printAsJson(const std::vector<FoundAnswer>& found)
    {
        QJsonArray list;
        for (const FoundAnswer& each : found) {
            list.append(QJsonObject{{"entry", QString::fromStdString(each.entry->id)},
                                    {"title", inLanguage(each.entry->title)},
                                    {"answer", sentenceOf(each)}});
        }
        printJson(QJsonDocument{list});
    }

    static void printAsText(const std::vector<FoundAnswer>& found)
    {
        constexpr std::size_t mostPrinted = 3;
        if (found.empty()) {
            printLine(tr("The rules that you have opened say nothing about that. Try other words."));
        }
        for (std::size_t index = 0; index < std::min(found.size(), mostPrinted); ++index) {
            printLine(inLanguage(found[index].entry->title) + "\n    " + sentenceOf(found[index]));
        }
    }
};

} // namespace

Command rulesCommand()
{
    return RulesCommand::describe();
}

} // namespace skylog

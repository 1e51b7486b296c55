#include "app/cli/command_table.h"
#include "core/record/record_text.h"
#include "core/teach/puzzle.h"
#include "core/wording/names.h"

namespace skylog {
namespace {

class PuzzlesCommand {
    Q_DECLARE_TR_FUNCTIONS(PuzzlesCommand)

public:
    static Command describe()
    {
        Command command;
        command.name = "puzzles";
        command.summary = tr("List the puzzles, or print one as a record with its solution.");
        command.options = {{"number", tr("Print only puzzle N, as a record."), "N"}};
        command.run = run;
        return command;
    }

private:
    static ExitCode run(const Invocation& invocation)
    {
        std::span<const teach::Puzzle> chosen = teach::puzzles();
        if (invocation.has("number")) {
            const auto number = invocation.number("number", 1, std::ssize(chosen));
            if (!number) {
                return ExitCode::BadInput;
            }
            chosen = chosen.subspan(static_cast<std::size_t>(*number - 1), 1);
        }
        if (invocation.json()) {
            printLine(QString::fromStdString(teach::writePuzzles(chosen)));
        } else if (invocation.has("number")) {
            printRecord(chosen.front());
        } else {
            printList(chosen);
        }
        return ExitCode::Success;
    }

    static QString aimOf(const teach::Puzzle& puzzle)
    {
        return puzzle.aim == teach::Aim::Win ? tr("Win this round") : tr("Survive this round");
    }

    static void printList(std::span<const teach::Puzzle> puzzles)
    {
        const std::array gradeNames{tr("Easy"), tr("Medium"), tr("Hard")};
        int number = 0;
        for (const teach::Puzzle& puzzle : puzzles) {
            printLine(QString("%1  %2 · %3 · %4")
                          .arg(++number, 3)
                          .arg(gradeNames[indexOf(puzzle.grade())], aimOf(puzzle),
                               wording::setupLine(puzzle.exercise.record.setup)));
        }
    }

    /// The solution is in comments, so that the text opens on the puzzle's position.
    static void printRecord(const teach::Puzzle& puzzle)
    {
        printLine(QString::fromStdString(writeRecord(puzzle.exercise.record)));
        printLine("# " + aimOf(puzzle));
        for (const Event& event : puzzle.exercise.solution) {
            printLine("# " + QString::fromStdString(writeEvent(event)));
        }
    }
};

} // namespace

Command puzzlesCommand()
{
    return PuzzlesCommand::describe();
}

} // namespace skylog

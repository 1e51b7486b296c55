#include "app/cli/command_table.h"
#include "core/teach/miner.h"

#include <utility>

namespace skylog {
namespace {

class MineCommand {
    Q_DECLARE_TR_FUNCTIONS(MineCommand)

public:
    static Command describe()
    {
        const teach::MiningPlan usual;
        Command command;
        command.name = "mine";
        command.summary = tr("Find new puzzles in games that the coach plays, and print them as JSON.");
        command.options = {
            {"seed", tr("The same seed finds the same puzzles."), "S", QString::number(usual.seed)},
            {"count", tr("How many to find of each goal in each grade."), "N",
             QString::number(usual.perKind)},
            {"games", tr("Give up after so many games."), "N", QString::number(usual.maxGames)},
            {"easy", tr("Find only easy ones.")},
        };
        command.run = run;
        return command;
    }

private:
    static ExitCode run(const Invocation& invocation)
    {
        constexpr qint64 mostOfAKind = 1000;
        constexpr qint64 mostGames = 10'000'000;
        const auto seed = invocation.number("seed", 0);
        const auto count = seed ? invocation.number("count", 1, mostOfAKind) : std::nullopt;
        const auto games = count ? invocation.number("games", 1, mostGames) : std::nullopt;
        if (!games) {
            return ExitCode::BadInput;
        }
        const teach::MiningPlan plan{static_cast<std::uint64_t>(*seed), static_cast<int>(*count),
                                     static_cast<int>(*games), invocation.has("easy")};
        int reported = 0;
        const auto puzzles = teach::minePuzzles(plan, [&reported](int played, int found) {
            if (std::exchange(reported, found) != found) {
                printNote(tr("Games played: %1. Puzzles found: %2.").arg(played).arg(found));
            }
        });
        printLine(QString::fromStdString(teach::writePuzzles(puzzles)));
        return ExitCode::Success;
    }
};

} // namespace

Command mineCommand()
{
    return MineCommand::describe();
}

} // namespace skylog

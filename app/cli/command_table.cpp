#include "app/cli/command_table.h"

namespace skylog {

QList<Command> commandTable()
{
    return {listCommand(),    importCommand(),   exportCommand(), replayCommand(),
            hintCommand(),    reviewCommand(),   oddsCommand(),   ratingCommand(),
            puzzlesCommand(), simulateCommand(), trainCommand(),  mineCommand()};
}

} // namespace skylog

#include "app/cli/command_table.h"

namespace skylog {

QList<Command> commandTable()
{
    return {listCommand(),     importCommand(), exportCommand(), replayCommand(), hintCommand(),
            reviewCommand(),   oddsCommand(),   ratingCommand(), rulesCommand(),  puzzlesCommand(),
            simulateCommand(), trainCommand(),  mineCommand()};
}

} // namespace skylog

#include "app/cli/command_table.h"

namespace skylog {

QList<Command> commandTable()
{
    QList<Command> commands;
    commands.append(replayCommand());
    commands.append(hintCommand());
    commands.append(reviewCommand());
    commands.append(simulateCommand());
    commands.append(trainCommand());
    commands.append(replayCommand());
    commands.append(listCommand());
    commands.append(exportCommand());
    commands.append(importCommand());
    commands.append(puzzlesCommand());
    commands.append(mineCommand());
    return commands;
}

} // namespace skylog

#include "app/cli/command_table.h"

namespace skylog {

QList<Command> commandTable()
{
    QList<Command> commands;
    return commands;
}

} // namespace skylog

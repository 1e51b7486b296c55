#pragma once

#include "app/cli/command.h"

#include <QList>

namespace skylog {

// Each is defined in its own file under commands/.
Command replayCommand();
Command hintCommand();
Command reviewCommand();
Command oddsCommand();
Command ratingCommand();
Command listCommand();
Command exportCommand();
Command importCommand();
Command rulesCommand();
Command puzzlesCommand();
Command mineCommand();
Command simulateCommand();
Command trainCommand();

/// Every command, described in the current language.
QList<Command> commandTable();

} // namespace skylog

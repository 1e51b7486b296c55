#pragma once

#include <QString>

namespace skylog {

class Database;

// A campaign follows the game of its latest battle: that game's end, and that end's being undone or restated.
// The caller holds the transaction in which the game changed. Both throw `JournalFailure`.

/// After a change to the game or the campaign with this id. Gives the id of the campaign that changed, if one
/// did.
QString followBattle(Database& database, const QString& changedId, qint64 now);
void followAllBattles(Database& database, qint64 now);

} // namespace skylog

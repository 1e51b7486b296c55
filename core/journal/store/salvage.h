#pragma once

#include <QtGlobal>

namespace skylog {

class Database;

/// After damage, a game's row and its record may each be missing, or come from an older backup. Makes the
/// most of whichever is left. The caller holds the transaction. Throws `JournalFailure`.
void mendSalvagedGames(Database& database, qint64 now);

} // namespace skylog

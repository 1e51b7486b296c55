#pragma once

namespace skylog {

class Database;

/// Fills in what SQL alone cannot work out from rows of version 1. It runs after the last step, on today's
/// tables, in the caller's transaction. Throws `JournalFailure`.
void completeVersion1Rows(Database& database);

} // namespace skylog

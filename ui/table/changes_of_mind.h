#pragma once

namespace skylog {

class TablePage;

/// Gives the page its ways out of logging move by move: tracks only, catching up, and mending the set-up.
void addChangesOfMind(TablePage& page);

} // namespace skylog

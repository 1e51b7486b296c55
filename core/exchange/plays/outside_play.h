#pragma once

#include "core/journal/entries.h"

namespace skylog {

/// A play as a sheet or another program has it, before it is matched with the journal's games.
struct OutsidePlay {
    GameSummary game{}; ///< Its id is the one that it gets if it is new.
    /// What Skylog and the services know it by, in any file. A row of the player's own has none.
    QStringList ids{};
    bool isFromSkylog = false; ///< Its first id is one that an export gave it.
    bool knowsSide = false;
    qint64 line = 0;
};

} // namespace skylog

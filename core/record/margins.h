#pragma once

#include "core/record/record.h"

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace skylog {

/// Events by their index in a record.
using EventIndexes = std::set<std::size_t>;

/// A way that a game went, before the player went back and played otherwise. It has all its events from the
/// start, so it means the same beside any version of that game.
struct CutLines {
    Events events{};
    EventIndexes joined{};
    EventIndexes hinted{};

    bool operator==(const CutLines&) const = default;
};

/// What the journal keeps beside a record: how its events were entered, and what was cut off.
struct Margins {
    EventIndexes joined{};        ///< Logged in one step with the event before.
    EventIndexes hinted{};        ///< Chosen with the coach's help.
    std::vector<CutLines> cuts{}; ///< The oldest first.

    bool operator==(const Margins&) const = default;
};

/// Leaves out the lines that it cannot understand.
Margins readMargins(std::string_view text);
/// Empty margins are an empty text.
std::string writeMargins(const Margins& margins);

} // namespace skylog

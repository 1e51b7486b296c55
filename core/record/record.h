#pragma once

#include "core/rules/events/event.h"
#include "core/rules/position/setup.h"

#include <string>

namespace skylog {

/// A game as it is stored: its set-up and its events. Everything else is derived by replaying them.
struct Record {
    Setup setup;
    Events events{};
    std::string id{};   ///< Lower-case letters, digits and hyphens; empty if the game has no identity yet.
    std::string date{}; ///< The calendar day of play, as 2026-12-25; empty if unknown.

    bool operator==(const Record&) const = default;
};

} // namespace skylog

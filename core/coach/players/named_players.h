#pragma once

#include "core/coach/players/simulated_player.h"

#include <optional>
#include <span>
#include <string_view>

namespace skylog {

struct NamedPlayer {
    std::string_view name;
    Style style;
};

/// A ladder from "beginner" to "expert", some ways of thinking, and then a player for each quirk, named after
/// it: "digs-late".
std::span<const NamedPlayer> namedPlayers();
std::optional<Style> styleNamed(std::string_view name);

} // namespace skylog

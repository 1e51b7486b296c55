#pragma once

#include <string>
#include <string_view>

namespace skylog {

class Game;

/// Answers a case's question about the position, such as "energy", "robots" or "ship c3".
std::string factOf(const Game& game, std::string_view question);

} // namespace skylog

#pragma once

#include "core/record/game.h"

#include <QString>

#include <string>
#include <string_view>

namespace skylog {

/// Replays record lines, which need no "skylog 1". A string may hold several, parted by newlines or
/// semicolons. A line that does not parse, or that the rules refuse, throws and so fails the test.
Game playLines(std::string_view lines);

template <typename... Lines>
Game play(const Lines&... lines)
{
    return playLines(((std::string{lines} + '\n') + ...));
}

/// Plays more lines in a game, as `playLines` does.
void playOn(Game& game, std::string_view lines);

/// Parses one record line, and throws if it is none.
Event eventFrom(std::string_view line);
/// The code with which the rules would refuse a line, or "legal".
std::string verdictOn(const Game& game, std::string_view line);

/// Records beside their expected output.
QString casesFolder();
/// One of them, as loadCase("won-roswell").
Record loadCase(const QString& name);

} // namespace skylog

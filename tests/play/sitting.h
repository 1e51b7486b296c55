#pragma once

#include "core/play/play.h"
#include "core/player/player.h"

#include <string_view>

namespace skylog {

/// A player with a journal in memory, who plays by inputs and reads moments.
struct Sitting {
    explicit Sitting(const Record& record);
    explicit Sitting(std::string_view lines);

    /// '\n' is Enter, '\b' Backspace, '\x1b' Escape, '<' undo and '>' redo.
    void type(std::string_view keys);
    /// Throws, and so fails the test, if the moment has no such button.
    void press(const QString& button);
    Verdict take(std::string_view line);

    const Moment& moment() const { return play.moment(); }
    const Prompt& prompt() const { return moment().prompt; }
    QString moves() const { return sentencesOf(moment().moves.text.lines); }
    QString lastLines(std::size_t count = 1) const;

    Player player;
    Play play{player};
};

void typeInto(Play& play, std::string_view keys);
/// The latest events in force, as record lines parted by semicolons.
QString lastLinesOf(const Game& game, std::size_t count);

} // namespace skylog

#pragma once

#include "core/record/game.h"
#include "core/record/record_text.h"
#include "core/tracks/tracks.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace skylog {

/// A time during which a game was followed by its tracks alone.
struct TrackStretch {
    std::size_t movesBefore = 0; ///< How many of the record's events were in force when it began.
    std::vector<Tracks> steps{}; ///< As it began, and after each change. Never empty.
    bool ended = false;          ///< The player went back to logging moves.

    bool operator==(const TrackStretch&) const = default;
};

/// What is kept of the tracks, beside a record that has the set-up and any moves.
struct TrackLog {
    std::vector<TrackStretch> stretches{};

    /// Whether the game is followed by its tracks now.
    bool isOpen() const { return !stretches.empty() && !stretches.back().ended; }
    /// There must be a stretch.
    const Tracks& now() const { return stretches.back().steps.back(); }
    /// Whether any step of the current round has moved energy up.
    bool energyRoseThisRound() const;

    bool operator==(const TrackLog&) const = default;
};

/// The tracks as each round ended, or as the last one stands, whether its moves or only its tracks were
/// logged. Rounds that a catch-up jumped over are left out.
std::vector<Tracks> tracksByRound(const Game& game, const TrackLog& log);

/// Reads the lines that begin with "tracks", out of a whole record or on their own.
std::variant<TrackLog, SyntaxError> readTracks(std::string_view text, const Rules& rules);
/// A line for each step; nothing for an empty log.
std::string writeTracks(const TrackLog& log);

} // namespace skylog

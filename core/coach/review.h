#pragma once

#include "core/coach/coach.h"
#include "core/record/record.h"

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace skylog {

/// A move where the player had a real choice.
struct Decision {
    std::size_t index = 0; ///< Of the event; `Game::stateAt(index)` is the position that the player faced.
    int round = 1;
    RatedMove played;
    RatedMove best;

    /// The chance of winning that it gave away; 0 for the best move.
    double loss() const { return best.win - played.win; }
};

/// The chance of winning once `events` events are played.
struct ChancePoint {
    std::size_t events = 0;
    int round = 1;
    double win = 0;
};

/// Chances run from 0 to 1. Where all was judged, first chance + `luck` - `givenAway()` = last chance.
struct Review {
    std::vector<ChancePoint> chances;
    std::vector<Decision> decisions; ///< In the order of play. Forced moves are left out.
    std::optional<double> luck;      ///< What rolls and tokens added. Empty if the rolls were not logged.
    int unjudgedMoves = 0;           ///< Made with dice that the record does not show.
    int fixes = 0;                   ///< What they changed counts as neither luck nor skill.
    bool calibrated = false;

    double givenAway() const;
    /// The chance given away by an average decision.
    double errorRate() const;
    /// The worst first. Losses too small to tell from the coach's own noise are left out.
    std::vector<Decision> costliest(std::size_t count) const;
};

/// Told of the work done so far, one call at a time, from any thread. Returning false cancels.
using Progress = std::function<bool(std::size_t done, std::size_t total)>;

/// Judges a record as far as it replays. Empty if it was cancelled.
std::optional<Review> reviewGame(const Record& record, Effort effort = Effort::Full,
                                 const Progress& progress = {});

} // namespace skylog

#pragma once

#include "core/coach/coach.h"
#include "core/coach/review/habit.h"
#include "core/coach/review/pace.h"
#include "core/record/record.h"

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace skylog {

/// What is always worth showing, however little of the chance it lost.
enum class Blunder : std::uint8_t { None, MissedWin, WastedRound };

/// A move where the player had a real choice.
struct Decision {
    std::size_t index = 0; ///< Of the event.
    int round = 1;
    State faced{}; ///< The lines start here.
    RatedMove played{};
    RatedMove best{};         ///< For the player.
    RatedMove coachsChoice{}; ///< If the coach were to play the rest.
    Blunder blunder = Blunder::None;
    int diceWasted = 0; ///< By a wasted round.
    /// All the dice of a round whose rolls are not known, judged by their values, as one move.
    bool wholeRound = false;

    /// The player's chance of winning that it gave away; 0 for the best move.
    double loss() const { return best.yours - played.yours; }
    /// Of one of its moves: the first event, or all the dice of a whole round. The rest is the coach's way
    /// on.
    Events judgedPartOf(const RatedMove& move) const
    {
        return {move.line.begin(), move.line.begin() + (wholeRound ? faced.hand.size() : 1)};
    }
    double coachsLoss() const { return coachsChoice.win - played.win; }
};

/// The chances of winning once `events` events are played.
struct ChancePoint {
    std::size_t events = 0;
    int round = 1;
    double win = 0;
    double yours = 0;
};

/// What moved a chance from the first position to the last, but for corrections.
struct LuckAndSkill {
    std::optional<double> luck; ///< Rolls and tokens. Empty unless every roll was logged.
    double skill = 0;
};

/// Chances run from 0 to 1.
struct Review {
    Rating rating; ///< Of the player for whom it was made.
    std::vector<ChancePoint> chances;
    std::vector<Decision> decisions; ///< In the order of play. Forced moves are left out.
    /// The player's chance expects their usual mistakes, so skill is above 0 in a game that had fewer.
    LuckAndSkill yours;
    LuckAndSkill coachs;            ///< Skill is the sum of the coach's losses, as a negative number.
    std::vector<HabitShown> habits; ///< The one or two that cost most.
    std::vector<Headway> headway;
    std::optional<Pace> pace;
    std::vector<int> unjudgedRounds; ///< Their dice could be judged neither one by one nor together.
    int unjudgedMoves = 0;           ///< Made with dice that the record does not show.
    int fixes = 0;                   ///< What they changed counts as neither luck nor skill.
    bool calibrated = false;

    /// What an average decision lost of the coach's own chance.
    double errorRate() const;
    /// The worst missed win and the worst wasted round, and then the greatest losses. Those too small to tell
    /// from the coach's own noise are left out.
    std::vector<Decision> costliest(std::size_t count) const;
};

/// Told of the work done so far, one call at a time, from any thread. Returning false cancels.
using Progress = std::function<bool(std::size_t done, std::size_t total)>;

/// Judges a record as far as it replays, for a player of this rating. Empty if it was cancelled.
std::optional<Review> reviewGame(const Record& record, Rating rating = {}, Effort effort = Effort::Full,
                                 const Progress& progress = {});

} // namespace skylog

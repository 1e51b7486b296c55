#pragma once

#include "core/record/game.h"
#include "core/teach/goal.h"

#include <cstdint>
#include <optional>

namespace skylog::teach {

/// An answer to an exercise's question.
struct Option {
    Text label;
    Text objection; ///< Why it is wrong; empty for the right one.
};

/// What the learner does.
enum class Activity : std::uint8_t {
    Plays,
    Answers, ///< The right option plays the solution.
    Watches, ///< The solution plays by itself.
};

/// A position, and something to achieve in it: a lesson's task, or a puzzle.
struct Exercise {
    Record record;
    Goal goal;
    Events solution;
    /// If there are any, the first move must be one of these, and the goal's conditions are not asked.
    Events goodMoves{};
    Activity activity = Activity::Plays;
    std::vector<Option> options{};
};

enum class Outcome : std::uint8_t {
    Open,
    Solved,
    Missed,
    Lost,     ///< The game ended in a loss.
    Rerolled, ///< It now waits for a roll, and the goal was to do without luck.
};

struct Judgement {
    Outcome outcome = Outcome::Open;
    Text reason{}; ///< From the first condition that is out of reach, if it has one.

    bool failed() const { return outcome != Outcome::Open && outcome != Outcome::Solved; }
};

enum class Foresight : std::uint8_t {
    None,     ///< For puzzles, where telling of a dead end would give the answer away.
    DeadEnds, ///< The attempt fails as soon as a short search proves that it must.
};

/// Judges the moves that `attempt`, which began as the exercise's record, has made since.
Judgement judge(const Exercise& exercise, const Game& attempt, Foresight foresight);

/// A move towards the goal. Empty if a short search finds none, so that the player had better go back.
std::optional<Event> hintFor(const Exercise& exercise, const Game& attempt);

} // namespace skylog::teach

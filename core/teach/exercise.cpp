#include "core/teach/exercise.h"

#include "core/record/chance.h"
#include "core/teach/solver.h"

#include <algorithm>

namespace skylog::teach {
namespace {

/// Enough for two dice and the rooms after them, and too little for a player to notice the wait.
constexpr std::size_t foresightBudget = 5000;
/// Enough for three dice.
constexpr std::size_t hintBudget = 60'000;

bool isOutOfReach(const Rules& rules, const Goal& goal, const Standing& standing)
{
    return solve(rules, goal, standing, foresightBudget).proof == Proof::Impossible;
}

/// Conditions with no text of their own only say when the task is over, so they always count.
Text reasonForMissing(const Rules& rules, const Goal& goal, const Standing& standing)
{
    Goal part = goal;
    std::erase_if(part.conditions, [](const Condition& condition) { return !condition.otherwise.empty(); });
    for (const Condition& condition : goal.conditions) {
        if (condition.otherwise.empty()) {
            continue;
        }
        part.conditions.push_back(condition);
        if (isOutOfReach(rules, part, standing)) {
            return condition.otherwise;
        }
    }
    return {};
}

/// Moves after the goal was reached, or its horizon passed, do not count.
Standing standingOf(const Exercise& exercise, const Game& attempt)
{
    const Goal& goal = exercise.goal;
    std::size_t index = exercise.record.events.size();
    Standing standing{attempt.stateAt(index)};
    for (; index < attempt.cursor() && goal.isOpen(standing) && !goal.isReached(standing); ++index) {
        standing = goal.after(attempt.rules(), standing, attempt.record().events[index]);
    }
    return standing;
}

Outcome failureIn(const State& state, const Goal& goal)
{
    if (state.isOver() && state.result != Result::Won) {
        return Outcome::Lost;
    }
    return awaitsChance(state) && state.round == goal.round ? Outcome::Rerolled : Outcome::Missed;
}

} // namespace

Judgement judge(const Exercise& exercise, const Game& attempt, Foresight foresight)
{
    if (exercise.activity == Activity::Watches) {
        return {Outcome::Solved};
    }
    const std::size_t first = exercise.record.events.size();
    if (attempt.cursor() <= first) {
        return {};
    }
    const Events& events = attempt.record().events;
    if (!exercise.goodMoves.empty()) {
        const bool good = std::ranges::find(exercise.goodMoves, events[first]) != exercise.goodMoves.end();
        return {good ? Outcome::Solved : Outcome::Missed};
    }

    const Rules& rules = attempt.rules();
    const Goal& goal = exercise.goal;
    const Standing standing = standingOf(exercise, attempt);
    if (goal.isReached(standing)) {
        return {Outcome::Solved};
    }
    if (goal.isOpen(standing) && (foresight == Foresight::None || !isOutOfReach(rules, goal, standing))) {
        return {};
    }
    return {failureIn(standing.state, goal), reasonForMissing(rules, goal, standing)};
}

std::optional<Event> hintFor(const Exercise& exercise, const Game& attempt)
{
    const Events played = attempt.played().events;
    const auto [made, next] =
        std::ranges::mismatch(played.begin() + std::ssize(exercise.record.events), played.end(),
                              exercise.solution.begin(), exercise.solution.end());
    if (made == played.end() && next != exercise.solution.end()) {
        return *next;
    }
    const Solution solution =
        solve(attempt.rules(), exercise.goal, standingOf(exercise, attempt), hintBudget);
    return solution.line.empty() ? std::nullopt : std::optional{solution.line.front()};
}

} // namespace skylog::teach

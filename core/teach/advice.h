#pragma once

#include "core/coach/review/review.h"
#include "core/teach/lesson.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skylog::teach {

/// One of a game's costliest decisions, as kept after its review.
struct CostlyMove {
    std::size_t index = 0; ///< Of the event.
    int points = 0;        ///< Of the chance of winning, in a hundred.
    std::string lesson;    ///< The one nearest to what the better move would have gained.
    std::string played;    ///< The record line, which tells whether the game was changed since.

    bool operator==(const CostlyMove&) const = default;
};

std::vector<CostlyMove> costlyMovesOf(const Review& review);
/// The first line is the format's version.
std::string writeCostlyMoves(const std::vector<CostlyMove>& costlyMoves);
/// Leaves out what it cannot understand.
std::vector<CostlyMove> readCostlyMoves(std::string_view text);

/// "Try again": the position before a costly move, where any move about as good as the coach's best passes.
/// Empty if the game no longer holds that move, or the coach now finds no fault with it.
std::optional<Exercise> retryOf(Record record, const CostlyMove& costly, Rating rating = {},
                                Effort effort = Effort::Full);

/// What speaks for taking one lesson.
struct Evidence {
    bool taken = false;
    int refusals = 0;   ///< Illegal moves against its rules, since it was last taken.
    int pointsLost = 0; ///< In costly moves on its subject, likewise.
};

enum class Reason : std::uint8_t { NotTaken, Refusals, CostlyMoves };

struct Suggestion {
    const Lesson* lesson = nullptr;
    Reason reason = Reason::NotTaken;
    Evidence evidence;
};

/// The lesson that would help most, of those that `chapter` has opened. `evidence` goes by lesson id.
std::optional<Suggestion> suggestLesson(const std::map<std::string, Evidence>& evidence, int chapter);

} // namespace skylog::teach

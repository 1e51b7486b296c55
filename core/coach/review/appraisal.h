#pragma once

#include "core/coach/rating/rating.h"
#include "core/coach/review/habit.h"
#include "core/record/margins.h"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skylog {

/// What one game says of its player: all that the rating and the habits across games need of it. It takes a
/// small part of the time of a review.
struct Appraisal {
    Performance performance{};
    std::array<double, allHabits.size()> habitWeights{}; ///< As `HabitShown::weight`, to a hundredth.

    double weightOf(Habit habit) const { return habitWeights[static_cast<std::size_t>(habit)]; }
    bool operator==(const Appraisal&) const = default;
};

/// The moves in `hinted` say nothing of the player's strength.
Appraisal appraise(const Record& record, const EventIndexes& hinted);

/// One line.
std::string writeAppraisal(const Appraisal& appraisal);
/// Empty if the text is not one, or is from a coach with another scale.
std::optional<Appraisal> readAppraisal(std::string_view text);

struct HabitTrends {
    std::optional<Habit> next{}; ///< What costs most in the latest games, if anything costs much.
    std::vector<Habit> fading{}; ///< Once costly, and in the latest games at half of that; never `next`.
    int games = 0;               ///< The latest ones, which `next` goes by.
    int gamesShowingNext = 0;
};

/// The games come oldest first.
HabitTrends trendsOf(std::span<const Appraisal> games);

} // namespace skylog

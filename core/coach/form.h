#pragma once

#include "core/coach/review.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace skylog {

/// How well one game was played: what the journal keeps of a review.
struct Form {
    double errorRate = 0;
    /// What the decisions cost in log-odds. Unlike points, it does not shrink when the game is easy.
    double oddsLost = 0;
};

/// Empty unless every move was judged, by a calibrated coach.
std::optional<Form> formOf(const Review& review);

/// Also writes down that a review gave no form, which reads back as empty.
std::string writeForm(const std::optional<Form>& form);
std::optional<Form> readForm(std::string_view text);

inline constexpr std::size_t gamesForASuggestion = 3;

/// The highest threat level at which such a player would win at least half of the base games, going by the
/// latest few forms. They come oldest first. Empty with fewer than `gamesForASuggestion`.
std::optional<int> suggestThreat(std::span<const Form> forms);

} // namespace skylog

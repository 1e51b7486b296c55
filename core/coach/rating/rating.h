#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace skylog {

/// How strong a player is. At 1000, the default, half of all first games are won: Roswell at threat 0. Each
/// 100 points multiply the odds of that game by e.
class Rating {
public:
    static constexpr double lowest = 500;
    static constexpr double usual = 1000;
    static constexpr double highest = 2200;

    constexpr Rating() = default;
    /// Points beyond the scale count as its end.
    constexpr explicit Rating(double points) : points_(std::clamp(points, lowest, highest)) {}
    static constexpr Rating ofTheCoach() { return Rating{highest}; }
    static constexpr Rating ofStrength(double strength) { return Rating{usual + (strength * pointsPerUnit)}; }

    constexpr double points() const { return points_; }
    /// The same on the networks' scale: the log-odds of winning the first game.
    constexpr double strength() const { return (points_ - usual) / pointsPerUnit; }

    constexpr auto operator<=>(const Rating&) const = default;

    static constexpr double pointsPerUnit = 100;

private:
    double points_ = usual;
};

/// From `Cadet` on, each grade has an even base game at about one threat level more.
enum class Grade : std::uint8_t { Recruit, Cadet, Lieutenant, Captain, Major, Colonel, General };
Grade gradeOf(Rating rating);
/// Where the grade begins.
Rating leastRatingOf(Grade grade);

/// What the decisions of one game say of its player. See `performanceOf`.
struct Performance {
    double strength = 0; ///< As `Rating::strength`, but not held to the scale.
    int decisions = 0;   ///< That it rests on. With none, it says nothing.

    bool operator==(const Performance&) const = default;
};
/// One short line, with no line break.
std::string writePerformance(const Performance& performance);
/// Empty if the text is not one, or was written by a coach with another scale: judge the game again then.
std::optional<Performance> readPerformance(std::string_view text);

struct RatingEstimate {
    Rating rating;
    double margin = 0; ///< In points. The true rating is this near, 19 times in 20.
    int games = 0;     ///< That count. With none, the rating is only assumed.
};

/// The games come oldest first. Older ones fade, since players learn.
RatingEstimate estimateRating(std::span<const Performance> games);
/// The estimate after each of the games.
std::vector<RatingEstimate> ratingHistory(std::span<const Performance> games);

} // namespace skylog

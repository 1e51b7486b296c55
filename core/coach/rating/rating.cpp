#include "core/coach/rating/rating.h"

#include <array>
#include <cmath>
#include <sstream>

namespace skylog {
namespace {

/// It goes up with weights that rate games differently.
constexpr int performanceVersion = 2;
constexpr double performanceScale = 1000;

// Spreads are standard deviations of strength.
constexpr double spreadOfPlayers = 3;
/// Of a performance that rests on one decision.
constexpr double spreadOfADecision = 9;
/// What no number of games removes: players who decide equally well do not win equally often.
constexpr double spreadOfStyles = 0.5;
/// By so much may a player change from one game to the next.
constexpr double driftInAGame = 0.12;

constexpr std::array gradeFloors{Rating::lowest, 900.0, 1075.0, 1225.0, 1375.0, 1525.0, 1750.0};

/// A Kalman filter with one number in it.
class Belief {
public:
    void add(const Performance& game)
    {
        if (game.decisions <= 0) {
            return;
        }
        variance_ += driftInAGame * driftInAGame;
        const double gain =
            variance_ / (variance_ + (spreadOfADecision * spreadOfADecision / game.decisions));
        strength_ += gain * (game.strength - strength_);
        variance_ *= 1 - gain;
        ++games_;
    }

    RatingEstimate estimate() const
    {
        const double spread = std::sqrt(variance_ + (spreadOfStyles * spreadOfStyles));
        return {Rating::ofStrength(strength_), 1.96 * spread * Rating::pointsPerUnit, games_};
    }

private:
    double strength_ = 0;
    double variance_ = spreadOfPlayers * spreadOfPlayers;
    int games_ = 0;
};

} // namespace

Grade gradeOf(Rating rating)
{
    return static_cast<Grade>(std::ranges::upper_bound(gradeFloors, rating.points()) - gradeFloors.begin() -
                              1);
}

Rating leastRatingOf(Grade grade)
{
    return Rating{gradeFloors[static_cast<std::size_t>(grade)]};
}

std::string writePerformance(const Performance& performance)
{
    return std::to_string(performanceVersion) + " " +
           std::to_string(std::lround(performance.strength * performanceScale)) + " " +
           std::to_string(performance.decisions);
}

std::optional<Performance> readPerformance(std::string_view text)
{
    constexpr int wildest = 100'000;
    std::istringstream words{std::string{text}};
    int version = 0;
    int strength = 0;
    int decisions = 0;
    if (!(words >> version >> strength >> decisions) || version != performanceVersion || decisions < 0 ||
        decisions > wildest || strength < -wildest || strength > wildest) {
        return std::nullopt;
    }
    return Performance{strength / performanceScale, decisions};
}

RatingEstimate estimateRating(std::span<const Performance> games)
{
    return games.empty() ? Belief{}.estimate() : ratingHistory(games).back();
}

std::vector<RatingEstimate> ratingHistory(std::span<const Performance> games)
{
    std::vector<RatingEstimate> history;
    Belief belief;
    for (const Performance& game : games) {
        belief.add(game);
        history.push_back(belief.estimate());
    }
    return history;
}

} // namespace skylog

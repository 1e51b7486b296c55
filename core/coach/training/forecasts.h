#pragma once

#include "core/coach/coach.h"
#include "core/coach/evaluation/network.h"

#include <array>
#include <vector>

namespace skylog {

/// A game of the coach's, with the chances that it gave itself along the way.
struct ForecastGame {
    bool won = false;
    std::vector<Forecast> forecasts;
};

struct ForecastPlan {
    Family family = Family::BaseGame;
    std::size_t games = 0;
    std::uint64_t seed = 0;
    int threads = 1; ///< The games are the same however many there are.
};

/// Plays set-ups of a family, at every threat level, at full effort. Most games are taken over after a
/// setback, so that the forecasts cover the whole scale.
std::vector<ForecastGame> playForForecasts(const Network& network, const ForecastPlan& plan);

/// How the forecasts that fell in one tenth of the scale came true.
class Tenth {
public:
    /// One game's forecasts in this tenth: how many, and their sum.
    void addGame(int forecasts, double promised, bool won);
    Tenth& operator+=(const Tenth& other);

    int games() const { return games_; }
    int forecasts() const { return forecasts_; }
    // These need a forecast.
    double shown() const { return promised_ / forecasts_; }
    double won() const { return static_cast<double>(won_) / forecasts_; }
    /// How far `won` strays from `shown` by luck alone, 19 times in 20. A game's forecasts share its result,
    /// so they count as one sample.
    double margin() const;

private:
    int games_ = 0;
    int forecasts_ = 0;
    int won_ = 0;
    double promised_ = 0;
    double squaredMisses_ = 0;
};
using Tenths = std::array<Tenth, 10>;

void addToTenths(const ForecastGame& game, Tenths& tenths);

} // namespace skylog

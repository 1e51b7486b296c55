#include "core/coach/training/forecasts.h"

#include "core/coach/battles.h"
#include "core/coach/parallel.h"
#include "core/coach/search/budget.h"
#include "core/coach/training/setback.h"

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

constexpr std::size_t gamesForEachFreshStart = 8;

Setup drawOfFamily(Family family, Random& random)
{
    if (family == Family::BaseGame) {
        Setup setup = drawBaseGame(random.between(0, maxThreat), random);
        setup.damaged = random.below(10) == 0;
        return setup;
    }
    if (family == Family::Campaign) {
        Setup setup = drawCampaignBattle(random.between(0, maxThreat), random);
        setup.damaged = setup.damaged || random.below(10) == 0;
        return setup;
    }
    Setup setup = drawAnySetup(builtInCatalogue(), random);
    setup.house = {};
    return setup;
}

Setup drawExactlyOfFamily(Family family, Random& random)
{
    Setup setup = drawOfFamily(family, random);
    while (familyOf(setup) != family) {
        setup = drawOfFamily(family, random);
    }
    return setup;
}

} // namespace

std::vector<ForecastGame> playForForecasts(const Network& network, const ForecastPlan& plan)
{
    std::vector<ForecastGame> games(plan.games);
    Tickets tickets{games.size()};
    onThreads(plan.threads, [&] {
        for (std::size_t index = 0; tickets.take(index);) {
            Random random = randomForGame(plan.seed, index);
            Coach coach{drawExactlyOfFamily(plan.family, random), budgetFor(Effort::Full), network};
            const State start = index % gamesForEachFreshStart == 0
                                    ? coach.rules().start()
                                    : drawSetback(coach.rules(), network, random);
            ForecastGame& game = games[index];
            game.won = coach.playOut(start, random, nullptr, &game.forecasts).result == Result::Won;
        }
    });
    return games;
}

void Tenth::addGame(int forecasts, double promised, bool won)
{
    const int cameTrue = won ? forecasts : 0;
    ++games_;
    forecasts_ += forecasts;
    won_ += cameTrue;
    promised_ += promised;
    squaredMisses_ += (cameTrue - promised) * (cameTrue - promised);
}

Tenth& Tenth::operator+=(const Tenth& other)
{
    games_ += other.games_;
    forecasts_ += other.forecasts_;
    won_ += other.won_;
    promised_ += other.promised_;
    squaredMisses_ += other.squaredMisses_;
    return *this;
}

double Tenth::margin() const
{
    return 1.96 * std::sqrt(squaredMisses_) / forecasts_;
}

void addToTenths(const ForecastGame& game, Tenths& tenths)
{
    for (std::size_t tenth = 0; tenth < tenths.size(); ++tenth) {
        int count = 0;
        double promised = 0;
        for (const Forecast& forecast : game.forecasts) {
            if (std::min(tenths.size() - 1, static_cast<std::size_t>(forecast.win * 10)) == tenth) {
                ++count;
                promised += forecast.win;
            }
        }
        if (count > 0) {
            tenths[tenth].addGame(count, promised, game.won);
        }
    }
}

} // namespace skylog

#include "core/coach/rating/even_game.h"

#include "core/coach/battles.h"
#include "core/coach/coach.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skylog {

ThreatChances chancesByThreat(const Setup& setup, Rating rating)
{
    ThreatChances chances{};
    for (int threat = 0; threat <= maxThreat; ++threat) {
        const std::vector<Setup> skies = everySkyOf(setup, threat);
        for (const Setup& sky : skies) {
            Coach coach{sky, rating};
            chances[indexOf(threat)] +=
                coach.yourChance(coach.rules().start()).value_or(0) / static_cast<double>(skies.size());
        }
    }
    // Among hopeless chances the network's noise could make a harder level look the better one.
    std::partial_sum(chances.begin(), chances.end(), chances.begin(),
                     [](double easier, double chance) { return std::min(easier, chance); });
    return chances;
}

int evenThreat(const ThreatChances& chances)
{
    const auto distance = [](double chance) { return std::abs(chance - 0.5); };
    return static_cast<int>(std::ranges::min_element(chances, {}, distance) - chances.begin());
}

} // namespace skylog

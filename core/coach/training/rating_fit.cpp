#include "core/coach/training/rating_fit.h"

#include "core/coach/battles.h"
#include "core/coach/rating/performance.h"
#include "core/coach/training/solve.h"

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

/// The formula is meant for a few games together. Fitted to single ones, it would pull everyone to the
/// middle.
constexpr std::size_t gamesInASitting = 8;

/// People play above and below their level, and the level must not give their strength away.
Setup drawRatedSetup(Family family, double strength, Random& random)
{
    const bool campaign = family == Family::Campaign;
    const int near =
        static_cast<int>(std::lround((strength - (campaign ? 2 : 0)) / 1.3)) + random.between(-1, 1);
    const int threat = random.below(3) == 0 ? random.between(0, 2) : std::clamp(near, 0, maxThreat);
    return campaign ? drawCampaignBattle(threat, random) : drawBaseGame(threat, random);
}

RatingFormula measureSitting(const Network& network, const Style& style, Family family, double strength,
                             Random& random)
{
    RatingFormula sums{};
    double decisions = 0;
    for (std::size_t game = 0; game < gamesInASitting; ++game) {
        const DecisionMeasures measures =
            measureDecisions(playGame(drawRatedSetup(family, strength, random), style, random), {}, network);
        decisions += measures.decisions;
        for (std::size_t term = 0; term < sums.size(); ++term) {
            sums[term] += measures.means[term] * measures.decisions;
        }
    }
    for (double& sum : sums) {
        sum /= std::max(1.0, decisions);
    }
    return sums;
}

} // namespace

RatingFormula fitRatingFormula(const Network& network, const Population& population, std::size_t gamesEach,
                               Random& random)
{
    // Measures that say nearly the same would otherwise get huge weights of opposite signs.
    constexpr double pullToZero = 0.5;
    std::array<RatingFormula, std::tuple_size_v<RatingFormula>> products{};
    RatingFormula withStrength{};
    for (std::size_t term = 0; term < products.size(); ++term) {
        products[term][term] = pullToZero;
    }
    for (std::size_t sitting = 0; sitting < 2 * (gamesEach / gamesInASitting); ++sitting) {
        const std::size_t player = (sitting / 2) % population.size();
        const Family family = sitting % 2 == 0 ? Family::BaseGame : Family::Campaign;
        const double strength = population.strengthOf(player, family);
        const RatingFormula means =
            measureSitting(network, population.styleOf(player), family, strength, random);
        for (std::size_t row = 0; row < means.size(); ++row) {
            withStrength[row] += means[row] * strength;
            for (std::size_t column = 0; column < means.size(); ++column) {
                products[row][column] += means[row] * means[column];
            }
        }
    }
    return solve(products, withStrength);
}

} // namespace skylog

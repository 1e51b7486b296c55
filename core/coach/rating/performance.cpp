#include "core/coach/rating/performance.h"

#include "core/coach/battles.h"
#include "core/coach/evaluation/evaluator.h"
#include "core/coach/search/sensible_moves.h"
#include "core/record/game.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skylog {
namespace {

/// Sums up how moves compare with those of a player of one strength. No single measure would do: losses in
/// chance are what decides games, but are noisy; ranks are steady, but flatter a player who seldom blunders.
class Yardstick {
public:
    static constexpr std::size_t measures = 7;

    Yardstick(const Rules& rules, const Network& network, double strength) : evaluator_(rules, network)
    {
        evaluator_.setStrength(strength);
    }

    void addPlacement(const State& state, const State& played, std::span<const State> choices)
    {
        const double usual = logOdds(state);
        const double own = logOdds(played);
        values_.resize(choices.size());
        std::ranges::transform(choices, values_.begin(),
                               [this](const State& choice) { return logOdds(choice); });
        const double best = std::max(own, std::ranges::max(values_));
        // Where the game is decided, players stop caring and the network stops knowing.
        const double weight = 0.1 + (4 * chanceOf(usual) * (1 - chanceOf(usual)));
        weights_ += weight;
        logOddsLost_ += weight * std::min(best - own, 0.6);
        logOddsGained_ += weight * std::clamp(own - usual, -0.5, 0.5);
        traps_ += weight * std::min(lossOfAPlausibleMove(best), 1.0);
        chanceLost_ += chanceOf(best) - chanceOf(own);
        chanceGained_ += chanceOf(own) - chanceOf(usual);
        ranks_ += std::log1p(std::ranges::count_if(values_, [own](double value) { return value > own; }));
    }

    void addOtherMove(const State& state, const State& played)
    {
        chanceGainedElsewhere_ += chanceOf(logOdds(played)) - chanceOf(logOdds(state));
    }

    /// Scaled so that each varies between players by about 1.
    std::array<double, measures> means(int decisions) const
    {
        return {20 * logOddsLost_ / weights_,    20 * logOddsGained_ / weights_,
                20 * traps_ / weights_,          100 * chanceLost_ / decisions,
                100 * chanceGained_ / decisions, 100 * chanceGainedElsewhere_ / decisions,
                5 * ranks_ / decisions};
    }

private:
    double logOdds(const State& state) { return std::clamp(evaluator_.evaluate(state), -7.0F, 7.0F); }

    /// How hard the choice was.
    double lossOfAPlausibleMove(double best) const
    {
        double appeals = 1e-9;
        double loss = 0;
        for (const double value : values_) {
            const double appeal = std::exp(3 * (value - best));
            appeals += appeal;
            loss += appeal * (best - value);
        }
        return loss / appeals;
    }

    Evaluator evaluator_;
    std::vector<double> values_;
    double weights_ = 0;
    double logOddsLost_ = 0;
    double logOddsGained_ = 0;
    double traps_ = 0;
    double chanceLost_ = 0;
    double chanceGained_ = 0;
    double chanceGainedElsewhere_ = 0;
    double ranks_ = 0;
};

bool isRatedMove(const Rules& rules, const State& state, const Event& event)
{
    const bool repeatsSpawn = std::holds_alternative<Spawn>(event) && state.step != Step::Spawn;
    return !awaitsChance(state) && !repeatsSpawn && rules.rollsIn(state) != Rolls::Unlogged &&
           !std::holds_alternative<Fix>(event) && !std::holds_alternative<WholeRound>(event);
}

std::vector<State> choicesIn(const Rules& rules, const State& state)
{
    Events moves;
    sensibleMoves(rules, state, false, moves);
    std::vector<State> choices(moves.size(), state);
    for (std::size_t index = 0; index < moves.size(); ++index) {
        rules.applyLegal(choices[index], moves[index]);
    }
    return choices;
}

} // namespace

DecisionMeasures measureDecisions(const Record& record, const std::set<std::size_t>& hinted,
                                  const Network& network)
{
    const Game game{record};
    std::array<Yardstick, 2> yardsticks{{{game.rules(), network, 0}, {game.rules(), network, strengthSpan}}};
    DecisionMeasures measures;
    for (std::size_t index = 0; index < game.reach(); ++index) {
        const State& state = game.stateAt(index);
        const Event& event = record.events[index];
        if (hinted.contains(index) || !isRatedMove(game.rules(), state, event)) {
            continue;
        }
        const std::vector<State> choices =
            std::holds_alternative<Place>(event) ? choicesIn(game.rules(), state) : std::vector<State>{};
        measures.decisions += choices.size() > 1 ? 1 : 0;
        for (Yardstick& yardstick : yardsticks) {
            if (choices.size() > 1) {
                yardstick.addPlacement(state, game.stateAt(index + 1), choices);
            } else {
                yardstick.addOtherMove(state, game.stateAt(index + 1));
            }
        }
    }
    if (measures.decisions > 0) {
        measures.means = {1, record.setup.scenario == Ability::None ? 0.0 : 1.0};
        std::ranges::copy(yardsticks[0].means(measures.decisions), &measures.means[2]);
        std::ranges::copy(yardsticks[1].means(measures.decisions), &measures.means[2 + Yardstick::measures]);
    }
    return measures;
}

Performance performanceOf(const Record& record, const std::set<std::size_t>& hinted)
{
    /// One game, however wild, may say no more than this.
    constexpr double farthest = 12;
    if (!familyOf(record.setup)) {
        return {};
    }
    const Network& network = shippedPlayerNetwork();
    const DecisionMeasures measures = measureDecisions(record, hinted, network);
    const double strength =
        std::inner_product(measures.means.begin(), measures.means.end(), network.ratingFormula.begin(), 0.0);
    return {std::clamp(strength, -farthest, farthest), measures.decisions};
}

} // namespace skylog

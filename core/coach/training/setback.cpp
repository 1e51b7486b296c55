#include "core/coach/training/setback.h"

#include "core/coach/evaluation/evaluator.h"
#include "core/coach/search/beam_search.h"
#include "core/coach/search/sensible_moves.h"

#include <optional>

namespace skylog {
namespace {

constexpr Beam carelessBeam{.width = 2, .margin = 0.3F};
/// Log-odds below the aim. A worse slip would throw the game away, and is not made.
constexpr double deepestSlip = 0.6;

class CarelessPlayer {
public:
    CarelessPlayer(const Rules& rules, const Network& network, double aim, Random& random)
        : evaluator_(rules, network), search_(evaluator_), aim_(aim), random_(&random)
    {
    }

    /// Empty if the game ends before it falls to the aim.
    std::optional<State> play(int slipsInHundred)
    {
        const Rules& rules = evaluator_.rules();
        for (State state = rules.start(); !state.isOver();) {
            if (awaitsChance(state)) {
                rules.applyLegal(state, drawChance(rules, state, *random_));
                continue;
            }
            if (search_.run(state, carelessBeam) < aim_) {
                return state;
            }
            for (const Event& move : search_.lineTo(search_.endings().front())) {
                if (random_->between(1, 100) <= slipsInHundred && slip(state)) {
                    break;
                }
                rules.applyLegal(state, move);
            }
        }
        return std::nullopt;
    }

private:
    bool slip(State& state)
    {
        sensibleMoves(evaluator_.rules(), state, false, moves_);
        State after = state;
        evaluator_.rules().applyLegal(after, random_->pick(moves_));
        if (evaluator_.evaluate(after) < aim_ - deepestSlip) {
            return false;
        }
        state = after;
        return true;
    }

    Evaluator evaluator_;
    BeamSearch search_;
    double aim_;
    Random* random_;
    Events moves_;
};

} // namespace

State drawSetback(const Rules& rules, const Network& network, Random& random)
{
    CarelessPlayer player{rules, network, logOddsOf(random.between(10, 85) / 100.0), random};
    // Few slips spoil a game late, and many early.
    for (int slips = random.between(4, 40); slips <= 100; slips += 10) {
        if (const std::optional<State> spoilt = player.play(slips)) {
            return *spoilt;
        }
    }
    return rules.start();
}

} // namespace skylog

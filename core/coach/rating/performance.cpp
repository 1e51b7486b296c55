#include "core/coach/rating/performance.h"

#include "core/coach/battles.h"
#include "core/coach/evaluation/evaluator.h"
#include "core/coach/search/sensible_moves.h"
#include "core/coach/unlogged_dice.h"
#include "core/record/game.h"

namespace skylog {

Performance performanceOf(const Record& record, const std::set<std::size_t>& hinted)
{
    if (!familyOf(record.setup)) {
        return {};
    }
    const Game game{record};
    Evaluator evaluator{game.rules(), shippedPlayerNetwork()};
    Events moves;
    double lost = 0;
    int decisions = 0;
    for (std::size_t index = 0; index < game.reach(); ++index) {
        const State& state = game.stateAt(index);
        if (hinted.contains(index) || holdsUnknownDice(state) ||
            !std::holds_alternative<Place>(record.events[index])) {
            continue;
        }
        const float played = evaluator.evaluate(game.stateAt(index + 1));
        float best = played;
        sensibleMoves(game.rules(), state, false, moves);
        for (const Event& move : moves) {
            State after = state;
            game.rules().applyLegal(after, move);
            best = std::max(best, evaluator.evaluate(after));
        }
        lost += std::min(best - played, 2.0F);
        ++decisions;
    }
    return decisions == 0 ? Performance{} : Performance{8 - (35 * lost / decisions), decisions};
}

} // namespace skylog

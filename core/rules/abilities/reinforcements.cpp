#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/phases/sky.h"

namespace skylog::abilities {
namespace {

void foldReinforcements(Traits& traits, bool /*strong*/)
{
    traits.roundsWithoutOneGrey = tokenCount;
    traits.tokensInPlay = tokenCount;
}

Question askRoundToken(const Rules& /*rules*/, const State& state)
{
    const bool due = state.step == Step::RoundStart && state.round <= tokenCount &&
                     state.tokensAt(TokenSpot::Active).empty() && hasPooledToken(state);
    return due ? Question::Token : Question::None;
}

void dropUnguardedColumn(Turn& turn)
{
    for (const int number : turn.state.tokensAt(TokenSpot::Active)) {
        for (const Column column : allColumns) {
            if (!turn.state.base.workers().meets(spacesIn(column))) {
                descendColumn(turn, column, {number, Ability::Reinforcements, true});
            }
        }
    }
    discardActiveToken(turn, Ability::Reinforcements);
}

} // namespace

const Hooks reinforcements{
    .fold = foldReinforcements,
    .setUp = [](Turn& turn) { poolTokens(turn.state, 1, tokenCount); },
    .dicePhaseEnded = dropUnguardedColumn,
    .roundEnds = [](Turn& turn) { discardActiveToken(turn, Ability::Reinforcements); },
    .asks = askRoundToken,
    .tokenTurned = [](Turn& turn,
                      int number) { turn.moveToken(number, {TokenSpot::Active}, Ability::Reinforcements); },
};

} // namespace skylog::abilities

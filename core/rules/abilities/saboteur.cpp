#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/phases/base.h"
#include "core/rules/phases/sky.h"

namespace skylog::abilities {
namespace {

void foldSaboteur(Traits& traits, bool /*strong*/)
{
    traits.tokensInPlay = columnCount;
    traits.activeTokenPinsColumn = true;
}

Question askSabotagedColumn(const Rules& /*rules*/, const State& state)
{
    const bool due =
        state.step == Step::DiceEnd && state.tokensAt(TokenSpot::Active).empty() && hasPooledToken(state);
    return due ? Question::Token : Question::None;
}

void sabotage(Turn& turn, int number)
{
    turn.moveToken(number, {TokenSpot::Active}, Ability::Saboteur);
    if ((activeTokenColumn(turn.state) & turn.state.base.workers()).meets(turn.board.guns())) {
        descendColumn(turn, static_cast<Column>(number - 1), {1, Ability::Saboteur});
    }
}

void weakenWorkers(const Rules& /*rules*/, const State& state, SpaceSet spaces, RoomType /*type*/,
                   RoomValue& value)
{
    value.scenario -= (spaces & state.base.workers() & activeTokenColumn(state)).size();
}

bool digDieIsSabotaged(const State& state, Space digDie)
{
    return activeTokenColumn(state).contains(digDie) &&
           state.base.at(digDie).pips == stepsBetween(state.excavator, digDie);
}

void reshuffleIfOneIsLeft(Turn& turn)
{
    discardActiveToken(turn, Ability::Saboteur);
    if (turn.state.tokensAt(TokenSpot::Pool).size() > 1) {
        return;
    }
    for (int number = 1; number <= columnCount; ++number) {
        if (turn.state.token(number).spot != TokenSpot::Pool) {
            turn.moveToken(number, {TokenSpot::Pool}, Ability::Saboteur);
        }
    }
}

} // namespace

const Hooks saboteur{
    .fold = foldSaboteur,
    .setUp = [](Turn& turn) { poolTokens(turn.state, 1, columnCount); },
    .roomValue = weakenWorkers,
    .shortensDig = digDieIsSabotaged,
    .roundEnds = reshuffleIfOneIsLeft,
    .asks = askSabotagedColumn,
    .tokenTurned = sabotage,
};

} // namespace skylog::abilities

#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"

namespace skylog::abilities {
namespace {

void foldEvacuation(Traits& traits, bool /*strong*/)
{
    traits.tokensInPlay = tokenCount;
    traits.faceDownTokenRows = {1, 3, 5, 7, 9};
}

void setUpEvacuation(Turn& turn)
{
    poolTokens(turn.state, 1, tokenCount);
    turn.state.tokensToTurnUp = 1;
}

void evacuate(Turn& turn, Space space)
{
    const int number = turn.state.base.at(space).pips;
    if (turn.board.guns().contains(space) && turn.state.token(number).spot == TokenSpot::City) {
        turn.moveToken(number, {}, Ability::Evacuation);
    }
}

void loseEvacuees(Turn& turn)
{
    State& state = turn.state;
    const int lost = state.tokensAt(TokenSpot::City).size() + state.tokensToTurnUp;
    for (const int number : state.tokensAt(TokenSpot::City)) {
        turn.moveToken(number, {}, Ability::Evacuation);
    }
    // A token that arrived during this very event is gone before anyone needs its number.
    for (; state.tokensToTurnUp > 0; --state.tokensToTurnUp) {
        turn.report(TokenMoved{0, {TokenSpot::City}, {}}, Ability::Evacuation);
    }
    turn.takeDamage(lost, Ability::Evacuation);
}

void sendTokenToCity(Turn& turn)
{
    if (turn.traits.faceDownTokenRows.contains(turn.state.mothership)) {
        ++turn.state.tokensToTurnUp;
        turn.report(TokenMoved{0, {TokenSpot::Pool}, {TokenSpot::City}}, Ability::Evacuation);
    }
}

Question askCityToken(const Rules& /*rules*/, const State& state)
{
    return state.tokensToTurnUp > 0 && hasPooledToken(state) ? Question::Token : Question::None;
}

void turnUpCityToken(Turn& turn, int number)
{
    --turn.state.tokensToTurnUp;
    turn.moveToken(number, {TokenSpot::City}, Ability::Evacuation);
}

} // namespace

const Hooks evacuation{
    .fold = foldEvacuation,
    .setUp = setUpEvacuation,
    .workerPlaced = evacuate,
    .cityHit = loseEvacuees,
    .mothershipMoved = sendTokenToCity,
    .asks = askCityToken,
    .tokenTurned = turnUpCityToken,
};

} // namespace skylog::abilities

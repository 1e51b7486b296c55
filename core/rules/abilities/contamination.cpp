#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"

#include <algorithm>

namespace skylog::abilities {
namespace {

void sufferContamination(Turn& turn, Space space)
{
    const auto liesThere = [space](const TokenPlace& place) {
        return place.spot == TokenSpot::Base && place.space == space;
    };
    if (std::ranges::any_of(turn.state.tokens, liesThere)) {
        turn.takeDamage(1, Ability::Contamination);
    }
}

void spreadContamination(Turn& turn, Space space)
{
    const State& state = turn.state;
    sufferContamination(turn, space);
    if (state.thisRound.placed) {
        return;
    }
    if (hasPooledToken(state)) {
        turn.moveToken(state.tokensAt(TokenSpot::Pool).first(), {TokenSpot::Base, {}, space},
                       Ability::Contamination);
        return;
    }
    for (const int number : state.tokensAt(TokenSpot::Base)) {
        if (!state.token(number).faceDown) {
            turn.moveToken(number, {TokenSpot::Base, {}, space, true}, Ability::Contamination);
            return;
        }
    }
}

} // namespace

const Hooks contamination{
    .fold = [](Traits& traits, bool /*strong*/) { traits.tokensInPlay = tokenCount; },
    .setUp = [](Turn& turn) { poolTokens(turn.state, 1, tokenCount); },
    .workerPlaced = spreadContamination,
    .dieArrived = sufferContamination,
};

} // namespace skylog::abilities

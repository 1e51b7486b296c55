#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"

namespace skylog::abilities {
namespace {

void leakOrCool(Turn& turn)
{
    const BitSet<int> onTrack = turn.state.tokensAt(TokenSpot::Track);
    const int latest = onTrack.empty() ? 0 : onTrack.last();
    if (turn.state.thisRound.energyRose) {
        if (latest < tokenCount) {
            turn.moveToken(latest + 1, {TokenSpot::Track}, Ability::ReactorLeak);
        }
    } else if (latest > 0) {
        turn.moveToken(latest, {TokenSpot::Pool}, Ability::ReactorLeak);
    }
}

} // namespace

const Hooks reactorLeak{
    .fold = [](Traits& traits, bool /*strong*/) { traits.tokensInPlay = tokenCount; },
    .setUp = [](Turn& turn) { poolTokens(turn.state, 1, tokenCount); },
    .roundEnds = leakOrCool,
};

} // namespace skylog::abilities

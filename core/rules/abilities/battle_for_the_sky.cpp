#include "core/rules/abilities/abilities.h"
#include "core/rules/phases/turn.h"

namespace skylog::abilities {
namespace {

void addWaitingShips(Turn& turn)
{
    turn.state.waitingShips[indexOf(ShipColour::Orange)] = 1;
    turn.state.waitingShips[indexOf(ShipColour::White)] = 1;
}

} // namespace

const Hooks battleForTheSky{
    .fold = [](Traits& traits, bool /*strong*/) { traits.orangeCountsAs = ShipColour::Purple; },
    .setUp = addWaitingShips,
};

} // namespace skylog::abilities

#include "core/rules/abilities/abilities.h"
#include "core/rules/phases/turn.h"

namespace skylog::abilities {
namespace {

void fillFirstRow(Turn& turn)
{
    for (const Column column : allColumns) {
        turn.state.ships.put({column, 1}, column == Column::C ? ShipColour::Orange : ShipColour::White);
    }
}

} // namespace

const Hooks finalBattle{
    .fold = [](Traits& traits, bool /*strong*/) { traits.orangeCountsAs = ShipColour::White; },
    .setUp = fillFirstRow,
};

} // namespace skylog::abilities

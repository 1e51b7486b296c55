#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/phases/mothership_phase.h"
#include "core/rules/phases/sky.h"

namespace skylog::abilities {
namespace {

void diveTwoRows(Turn& turn, Cell ship)
{
    int rows = 2;
    while (rows > 0 && turn.state.ships.occupies({ship.column, ship.row + rows})) {
        --rows;
    }
    descend(turn, ship.column, {ship.row}, {rows, Ability::CommandShip});
}

void giveOrders(Turn& turn)
{
    for (const Cell ship : shipsInSky(turn.state)) {
        if (turn.state.ships.at(ship) != ShipColour::Orange) {
            continue;
        }
        const ActionKind action = turn.board.skyRow(ship.row).action.kind;
        if (action == ActionKind::None || action == ActionKind::Skull) {
            diveTwoRows(turn, ship);
        } else {
            applyRowAction(turn, ship.row, Ability::CommandShip);
        }
        return;
    }
}

Question askCommandShip(const Rules& /*rules*/, const State& state)
{
    return awaitsOrangeColumn(state) ? Question::OrangeColumn : Question::None;
}

} // namespace

const Hooks commandShip{
    .fold = [](Traits& traits, bool /*strong*/) { foldOrangeLeader(traits); },
    .actionApplied = giveOrders,
    .asks = askCommandShip,
    .tokenTurned = putOrangeOnDropPoint,
};

} // namespace skylog::abilities

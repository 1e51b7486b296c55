#include "core/rules/phases/mothership_phase.h"

#include "core/rules/phases/base.h"
#include "core/rules/phases/sky.h"

#include <algorithm>

namespace skylog {
namespace {

void callWhiteShips(Turn& turn, int wanted, Cause cause)
{
    State& state = turn.state;
    const int white = std::min(wanted, state.whiteSupply());
    const bool orangeJoins = white < wanted && turn.traits.orangeCountsAs == ShipColour::White &&
                             state.inPlay(ShipColour::Orange) == 0;
    state.waitingShips[indexOf(ShipColour::White)] += static_cast<std::uint8_t>(white);
    if (white > 0 || !orangeJoins) {
        turn.report(ShipsJoined{ShipColour::White, white}, cause);
    }
    if (orangeJoins) {
        ++state.waitingShips[indexOf(ShipColour::Orange)];
        turn.report(ShipsJoined{ShipColour::Orange, 1}, cause);
    }
}

void clearBase(Turn& turn)
{
    BaseDice& base = turn.state.base;
    for (const Space space : base.workers()) {
        removeWorker(turn, space, false, Rule::RoomValue);
    }
    if (const SpaceSet resting = base.exhausted(); !resting.empty()) {
        for (const Space space : resting) {
            base.setExhausted(space, false);
        }
        turn.report(RobotsReadied{resting}, Rule::Robots);
    }
}

} // namespace

Verdict judge(const Rules& /*rules*/, const State& state, const End& /*end*/)
{
    return state.phase() == Phase::Rooms ? Verdict{} : Refusal{Fault::WrongPhase, Rule::MothershipDescends};
}

void perform(Turn& turn, const End& /*end*/)
{
    clearBase(turn);
    turn.state.step = Step::Spawn;
    lowerMothership(turn, Rule::MothershipDescends);
    if (turn.result() == Result::None) {
        applyRowAction(turn, turn.state.mothership, Ability::None);
    }
    if (turn.result() == Result::None) {
        turn.tell(&Hooks::actionApplied);
    }
}

void applyRowAction(Turn& turn, int row, Ability by)
{
    const RowAction action = turn.board.skyRow(row).action;
    const Cause cause{Rule::RowAction, by};
    if (action.kind != ActionKind::None) {
        turn.report(RowActionApplied{row, action}, cause);
    }
    switch (action.kind) {
    case ActionKind::White: callWhiteShips(turn, action.amount, cause); break;
    case ActionKind::Excavator:
        moveExcavator(turn,
                      std::max(turn.board.excavatorStart(), stepAlong(turn.state.excavator, -action.amount)),
                      cause);
        break;
    case ActionKind::Research: turn.setBackResearch(action.amount, cause); break;
    case ActionKind::Damage: turn.takeDamage(1, cause); break;
    case ActionKind::Descend:
        for (const Column column : allColumns) {
            descendColumn(turn, column, {action.amount, cause});
        }
        break;
    case ActionKind::None:
    case ActionKind::Skull: break;
    }
}

} // namespace skylog

#include "core/rules/phases/base.h"

#include <algorithm>

namespace skylog {

Die liftDie(State& state, Space space)
{
    if (state.digDie == space) {
        state.digDie.reset();
    }
    state.thisRound.transferred.remove(space);
    return state.base.take(space);
}

void removeWorker(Turn& turn, Space space, bool used, Cause cause)
{
    turn.report(WorkerRemoved{liftDie(turn.state, space), space, used}, cause);
}

void removeRobot(Turn& turn, Space space, RobotFate fate, Cause cause)
{
    liftDie(turn.state, space);
    turn.report(RobotRemoved{space, fate}, cause);
}

void buildRobot(Turn& turn, Space space, int value, bool ready, Cause cause)
{
    const Pips pips{std::min(value, maxPips)};
    turn.state.base.put(space, {DieColour::Robot, pips});
    turn.state.base.setExhausted(space, !ready);
    turn.report(RobotBuilt{space, pips, ready}, cause);
    turn.tell(&Hooks::dieArrived, space);
    turn.tell(&Hooks::robotBuilt, space);
}

void transferDie(Turn& turn, Space from, Space to, Cause cause)
{
    const bool exhausted = turn.state.base.exhausted().contains(from);
    const Die die = liftDie(turn.state, from);
    turn.state.base.put(to, die);
    turn.state.base.setExhausted(to, exhausted);
    turn.report(DieTransferred{die, from, to}, cause);
    turn.tell(&Hooks::dieArrived, to);
}

void moveExcavator(Turn& turn, Space to, Cause cause)
{
    State& state = turn.state;
    turn.report(ExcavatorMoved{state.excavator, to}, cause);
    state.excavator = to;
    for (const Space buried : state.base.robots() - state.excavated()) {
        removeRobot(turn, buried, RobotFate::Buried, Rule::Robots);
    }
}

bool hasFreeRobotDie(const Rules& rules, const State& state)
{
    return state.base.robots().size() < rules.traits().robotDice;
}

SpaceSet robotSites(const Rules& rules, const State& state)
{
    return state.emptyExcavated() - rules.board().spacesOf(RoomType::Command);
}

SpaceSet freeWorkers(const Rules& rules, const State& state)
{
    return state.base.workers() -
           (rules.traits().activeTokenPinsColumn ? activeTokenColumn(state) : SpaceSet{});
}

SpaceSet activeTokenColumn(const State& state)
{
    const BitSet<int> active = state.tokensAt(TokenSpot::Active);
    if (active.empty() || active.first() > columnCount) {
        return {};
    }
    return spacesIn(static_cast<Column>(active.first() - 1));
}

} // namespace skylog

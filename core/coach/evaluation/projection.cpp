#include "core/coach/evaluation/projection.h"

#include <algorithm>

namespace skylog {
namespace {

struct Laboratory {
    int value = 0;
    int cost = 0;
    auto operator<=>(const Laboratory&) const = default;
};
using Laboratories = FixedList<Laboratory, 4>;

ColumnSet openColumnsOf(const Rules& rules, const State& state)
{
    if (state.step == Step::Rooms) {
        return {};
    }
    SpaceSet workers = state.base.workers();
    if (state.digDie && rules.traits().digDieIgnoresColumns) {
        workers.remove(*state.digDie);
    }
    ColumnSet open = allColumns;
    for (const Space space : workers) {
        open.remove(columnOf(space));
    }
    return open;
}

bool hasSettledTarget(const Rules& rules, const State& state, ColumnSet open, int fighters)
{
    for (const Column column : allColumns - open) {
        for (const int row : state.ships.rows(column)) {
            if (withinReach(rules, state, Cell{column, row}, fighters)) {
                return true;
            }
        }
    }
    return false;
}

void addFullRoom(const Rules& rules, const State& state, const Room& room, Projection& projection,
                 Laboratories& labs)
{
    bool useful = false;
    for (const RoomType type : room.effects) {
        const int value = rules.roomValue(state, room, type).total();
        switch (type) {
        case RoomType::Energy:
            projection.energy += value;
            useful = useful || value > 0;
            break;
        case RoomType::Research:
            if (!labs.full()) {
                labs.add({value, room.effects.size() == 1 ? room.cost : 0});
            }
            useful = useful || room.effects.size() > 1;
            break;
        case RoomType::Fighter:
            projection.fighters = std::max(projection.fighters, value);
            useful = useful || (!projection.openColumns.empty() && room.spaces.meets(state.base.workers())) ||
                     hasSettledTarget(rules, state, projection.openColumns, value);
            break;
        case RoomType::Robot:
            projection.robot = std::max(projection.robot, value);
            useful = useful || value > 0;
            break;
        case RoomType::Command:
            projection.command += value;
            useful = useful || value > 0;
            break;
        }
    }
    projection.energy -= useful ? room.cost : 0;
}

void addResearch(const Rules& rules, Laboratories labs, Projection& projection)
{
    if (rules.traits().joinsRooms && labs.size() > 1) {
        Laboratory joined{rules.traits().joinedRoomsBonus, 0};
        for (const Laboratory lab : labs) {
            joined = {joined.value + lab.value, joined.cost + lab.cost};
        }
        labs = {joined};
    }
    const int from = projection.research;
    int bestCost = 0;
    // Going through the orders ends on the sorted one, without the allocation or bulk of a general sort.
    while (std::ranges::next_permutation(labs).found) {
    }
    bool moreOrders = !labs.empty();
    while (moreOrders) {
        int reached = from;
        int cost = 0;
        for (const Laboratory lab : labs) {
            const int steps = rules.board().researchSteps(reached, lab.value);
            reached += steps;
            cost += steps > 0 ? lab.cost : 0;
        }
        if (reached > projection.research || (reached == projection.research && cost < bestCost)) {
            projection.research = reached;
            bestCost = cost;
        }
        moreOrders = std::ranges::next_permutation(labs).found;
    }
    projection.energy -= bestCost;
}

bool canStillFill(const State& state, SpaceSet missing, ColumnSet open)
{
    SpaceSet reachable;
    for (const Column column : open) {
        reachable |= spacesIn(column);
    }
    return (reachable & state.excavated()).containsAll(missing);
}

} // namespace

int finishingDepth(const Board& board)
{
    int depth = spaceCount;
    for (const Room& room : board.rooms()) {
        if (room.has(RoomType::Research) &&
            (room.spaces.size() * maxPips) + room.modifier >= board.researchTrack().back().cost) {
            depth = std::min(depth, static_cast<int>(room.spaces.last()) + 1);
        }
    }
    return depth;
}

bool withinReach(const Rules& rules, const State& state, Cell cell, int fighters)
{
    const SkyMark mark = rules.board().mark(cell);
    if (!mark.isExplosion() || mark.number > fighters || cell.row <= state.mothership) {
        return false;
    }
    return !rules.traits().skyTokensBlankTheirCell || rules.markAt(state, cell).isExplosion();
}

Projection projectionOf(const Rules& rules, const State& state)
{
    Projection projection;
    projection.openColumns = openColumnsOf(rules, state);
    projection.energy = state.energy;
    projection.research = state.research;
    projection.excavator = state.excavator;

    SpaceSet usable = (state.base.occupied() - state.base.exhausted()) & state.excavated();
    if (state.digDie) {
        usable.remove(*state.digDie);
        if (*state.digDie > state.excavator) {
            projection.excavator = stepAlong(*state.digDie, rules.traits().digBonus);
            --projection.energy;
        }
    }
    Laboratories labs;
    for (SpaceSet left = usable - rules.board().guns() - rules.board().tunnels(); !left.empty();) {
        const Room& room = *rules.board().roomAt(left.first());
        left = left - room.spaces;
        const SpaceSet missing = room.spaces - usable;
        if (missing.empty()) {
            addFullRoom(rules, state, room, projection, labs);
        } else if (canStillFill(state, missing, projection.openColumns) && !projection.unfinished.full()) {
            const RoomValue value = rules.roomValue(state, room, room.effects[0]);
            projection.unfinished.add({&room, missing.size(), value.dice + value.city});
        }
    }
    addResearch(rules, labs, projection);
    projection.energy = std::min(projection.energy, rules.board().maxEnergy());
    return projection;
}

} // namespace skylog

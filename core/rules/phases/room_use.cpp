#include "core/rules/phases/room_use.h"

#include "core/rules/phases/room_group.h"
#include "core/rules/phases/sky.h"

namespace skylog {
namespace {

Verdict judgeRoom(const Board& board, const State& state, Space space)
{
    const Room* room = board.roomAt(space);
    const SpaceSet spaces = room != nullptr ? room->spaces : SpaceSet{space};
    if (!spaces.meets(state.base.occupied())) {
        return Refusal{Fault::NoDieInRoom, Rule::RoomValue, space};
    }
    if (room == nullptr) {
        return Refusal{Fault::NoEffect, Rule::Digging, space};
    }
    if (const SpaceSet buried = spaces - state.excavated(); !buried.empty()) {
        return Refusal{Fault::NotExcavated, Rule::Digging, buried.first()};
    }
    if (const SpaceSet empty = spaces - state.base.occupied(); !empty.empty()) {
        return Refusal{Fault::RoomIncomplete, Rule::RoomValue, empty.first(), spaces.size(),
                       spaces.size() - empty.size()};
    }
    if (const SpaceSet resting = spaces & state.base.exhausted(); !resting.empty()) {
        return Refusal{Fault::RobotExhausted, Rule::Robots, resting.first()};
    }
    return std::nullopt;
}

ShipCells extraShotTargets(const Rules& rules, const State& state, const RoomGroup& group, bool red)
{
    const int reach = rules.traits().extraShotReach;
    if (reach == 0 || !group.has(RoomType::Fighter)) {
        return {};
    }
    const int value = group.value(RoomType::Fighter).total();
    return exposedShips(rules, state, red, value + 1, value + reach);
}

Verdict judgeOptions(const Rules& rules, const State& state, const RoomGroup& group, const Use& use)
{
    const bool redIsPossible = group.has(RoomType::Fighter) && rules.board().hasRedExplosions();
    if ((use.steps && !group.has(RoomType::Research)) || (use.red && !redIsPossible) ||
        (use.also && !group.has(RoomType::Fighter)) || (use.first && !group.has(*use.first))) {
        return Refusal{Fault::WrongEffect, Rule::RoomValue, use.room};
    }
    if (use.also && !extraShotTargets(rules, state, group, use.red).contains(*use.also)) {
        return Refusal{Fault::AbilityNotSo, rules.setup().city.ability};
    }
    return std::nullopt;
}

Verdict judgeRobot(const Rules& rules, const State& state, const RoomGroup& group, Space site)
{
    if (!state.excavated().contains(site)) {
        return Refusal{Fault::NotExcavated, Rule::RobotRoom, site};
    }
    if (!group.has(RoomType::Robot)) {
        return Refusal{Fault::NotRobotRoom, Rule::RobotRoom, group.anchors().first()};
    }
    if (group.robotValue() == 0) {
        return Refusal{Fault::RobotValueZero, Rule::RobotRoom, group.anchors().first()};
    }
    if (!group.leavesRobotDieFree()) {
        const int dice = rules.traits().robotDice;
        const Cause cause{Rule::RobotRoom,
                          dice == robotDiceInBox ? Ability::None : rules.setup().city.ability};
        return Refusal{Fault::NoRobotDie, cause, site, dice + 1, dice};
    }
    if (rules.board().spacesOf(RoomType::Command).contains(site)) {
        return Refusal{Fault::RobotInCommandRoom, {Rule::RobotRoom, Ability::Command}, site};
    }
    if ((state.base.occupied() - group.vacated()).contains(site)) {
        return Refusal{Fault::SpaceOccupied, Rule::RobotRoom, site};
    }
    return std::nullopt;
}

/// Adds, for each `Use` from `first` on, a copy for each option.
template <typename Options, typename Change>
void branchUses(Events& events, std::size_t first, const Options& options, Change change)
{
    const std::size_t last = events.size();
    for (std::size_t index = first; index < last; ++index) {
        for (const auto option : options) {
            Use use = std::get<Use>(events[index]);
            change(use, option);
            events.emplace_back(use);
        }
    }
}

void listVariants(const Rules& rules, const State& state, const RoomGroup& group, Events& events)
{
    if (group.cost() > state.energy) {
        return;
    }
    const std::size_t first = events.size();
    const Space anchor = group.anchors().first();
    for (const bool red : {false, true}) {
        if (red && !(group.has(RoomType::Fighter) && rules.board().hasRedExplosions())) {
            break;
        }
        events.emplace_back(Use{.room = anchor, .red = red, .with = group.anchors() - SpaceSet{anchor}});
        branchUses(events, events.size() - 1, extraShotTargets(rules, state, group, red),
                   [](Use& use, Cell cell) { use.also = cell; });
    }
    if (group.has(RoomType::Research)) {
        const int full = rules.board().researchSteps(state.research, group.value(RoomType::Research).total());
        branchUses(events, first, BitSet<int>::fromBits((1U << indexOf(full)) - 1),
                   [](Use& use, int steps) { use.steps = static_cast<std::uint8_t>(steps); });
    }
    if (group.has(RoomType::Robot) && group.robotValue() > 0 && group.leavesRobotDieFree()) {
        const SpaceSet sites =
            (state.emptyExcavated() | group.vacated()) - rules.board().spacesOf(RoomType::Command);
        branchUses(events, first, sites, [](Use& use, Space site) { use.robot = site; });
    }
}

} // namespace

Verdict judge(const Rules& rules, const State& state, const Use& use)
{
    if (state.phase() != Phase::Rooms) {
        return Refusal{Fault::WrongPhase, Rule::RoomValue};
    }
    if ((!use.with.empty() && !rules.traits().joinsRooms) ||
        (use.also && rules.traits().extraShotReach == 0)) {
        return Refusal{Fault::AbilityAbsent, use.also ? Rule::FighterRoom : Rule::RoomValue};
    }
    const SpaceSet named = use.with | SpaceSet{use.room};
    for (const Space space : named) {
        if (const Verdict refusal = judgeRoom(rules.board(), state, space)) {
            return refusal;
        }
    }
    const RoomGroup group{rules, state, named};
    if (!group.isLinked()) {
        return Refusal{Fault::AbilityNotSo, rules.setup().city.ability};
    }
    if (group.cost() > state.energy) {
        return Refusal{Fault::NotEnoughEnergy, Rule::RoomValue, use.room, group.cost(), state.energy};
    }
    if (const Verdict refusal = judgeOptions(rules, state, group, use)) {
        return refusal;
    }
    return use.robot ? judgeRobot(rules, state, group, *use.robot) : Verdict{};
}

void listUses(const Rules& rules, const State& state, Events& events)
{
    const SpaceSet usable = (state.base.occupied() & state.excavated()) - state.base.exhausted();
    SpaceSet ready;
    for (const Space space : usable) {
        const Room* room = rules.board().roomAt(space);
        if (room != nullptr && room->anchor == space && usable.containsAll(room->spaces)) {
            ready.add(space);
            listVariants(rules, state, {rules, state, {space}}, events);
        }
    }
    if (!rules.traits().joinsRooms) {
        return;
    }
    for (unsigned subset = ready.bits(); subset != 0; subset = (subset - 1) & ready.bits()) {
        const RoomGroup group{rules, state, SpaceSet::fromBits(subset)};
        if (group.anchors().size() > 1 && group.isLinked()) {
            listVariants(rules, state, group, events);
        }
    }
}

ShipCells exposedShips(const Rules& rules, const State& state, bool red, int least, int most)
{
    ShipCells exposed;
    for (const Cell cell : shipsInSky(state)) {
        const SkyMark mark = rules.markAt(state, cell);
        if (mark.symbol == (red ? SkySymbol::RedExplosion : SkySymbol::Explosion) && mark.number >= least &&
            mark.number <= most) {
            exposed.add(cell);
        }
    }
    return exposed;
}

} // namespace skylog

#include "core/rules/phases/rooms_phase.h"

#include "core/rules/phases/base.h"
#include "core/rules/phases/room_group.h"
#include "core/rules/phases/room_use.h"
#include "core/rules/phases/sky.h"

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr int digCost = 1;

/// What the effects need to know of the dice, noted before those are taken away.
struct Crew {
    std::array<RoomValue, roomTypes.size()> values{};
    int robotValue = 0;
    std::optional<Place> pilot;
};

Crew noteCrew(const Turn& turn, const RoomGroup& group)
{
    Crew crew;
    for (const RoomType type : roomTypes) {
        if (group.has(type)) {
            crew.values[indexOf(type)] = group.value(type);
        }
    }
    crew.robotValue = group.has(RoomType::Robot) ? group.robotValue() : 0;
    const SpaceSet pilots =
        group.spaces() & turn.board.spacesOf(RoomType::Fighter) & freeWorkers(turn.rules, turn.state);
    if (!pilots.empty()) {
        crew.pilot = Place{turn.state.base.at(pilots.first()), pilots.first()};
    }
    return crew;
}

void wearRobot(Turn& turn, Space space)
{
    const int from = turn.state.base.at(space).pips;
    const int to = robotValueAfterUse(turn.traits, from);
    const Cause cause{Rule::Robots, to == from - 1 ? Ability::None : turn.city()};
    if (to == 0) {
        removeRobot(turn, space, RobotFate::UsedUp, cause);
        return;
    }
    turn.state.base.turn(space, to);
    turn.state.base.setExhausted(space, true);
    turn.report(RobotUsed{space, from, to}, cause);
}

void resolveResearch(Turn& turn, const Use& use, int value)
{
    const int from = turn.state.research;
    const int full = turn.board.researchSteps(from, value);
    const int steps = use.steps ? std::min<int>(*use.steps, full) : full;
    int unused = value;
    for (const ResearchSpace& space : turn.board.researchTrack().subspan(indexOf(from), indexOf(steps))) {
        unused -= space.cost;
    }
    turn.advanceResearch(steps, Rule::ResearchRoom, unused);
}

void resolveFighters(Turn& turn, const Use& use, int value, std::optional<Place> pilot)
{
    ShipCells targets = exposedShips(turn.rules, turn.state, use.red, 1, value);
    if (use.also) {
        targets.add(*use.also);
    }
    shootDown(turn, targets, {Rule::FighterRoom, use.also ? turn.city() : Ability::None});
    turn.tell(&Hooks::fightersFired, pilot, targets.size());
}

void resolveRobot(Turn& turn, Space site, int value)
{
    Cause cause{Rule::RobotRoom, turn.traits.robotsStartReady ? turn.city() : Ability::None};
    if (turn.rules.setup().house.contains(HouseRule::RobotDieValue)) {
        cause.house = HouseRule::RobotDieValue;
    }
    buildRobot(turn, site, value, turn.traits.robotsStartReady, cause);
}

void resolveEffect(Turn& turn, const Use& use, RoomType type, const Crew& crew)
{
    const int value = crew.values[indexOf(type)].total();
    switch (type) {
    case RoomType::Energy: turn.gainEnergy(value, Rule::EnergyRoom); break;
    case RoomType::Research: resolveResearch(turn, use, value); break;
    case RoomType::Fighter: resolveFighters(turn, use, value, crew.pilot); break;
    case RoomType::Robot:
        if (use.robot) {
            resolveRobot(turn, *use.robot, crew.robotValue);
        }
        break;
    case RoomType::Command: turn.state.offers.command = static_cast<std::uint8_t>(value); break;
    }
}

FixedList<RoomType, roomTypes.size()> orderOfEffects(const Board& board, const RoomGroup& group,
                                                     const Use& use)
{
    FixedList<RoomType, roomTypes.size()> order;
    if (use.first) {
        order.add(*use.first);
    }
    for (const Space anchor : group.anchors()) {
        for (const RoomType type : board.roomAt(anchor)->effects) {
            if (!order.contains(type)) {
                order.add(type);
            }
        }
    }
    return order;
}

} // namespace

void perform(Turn& turn, const Use& use)
{
    State& state = turn.state;
    const RoomGroup group{turn.rules, state, use.with | SpaceSet{use.room}};
    const Crew crew = noteCrew(turn, group);
    state.thisRound.roomsBegun = true;
    turn.pay(group.cost(), Rule::RoomValue);
    for (const Space space : group.spaces()) {
        if (state.base.robots().contains(space)) {
            wearRobot(turn, space);
        } else {
            removeWorker(turn, space, true, Rule::RoomValue);
        }
    }
    for (const RoomType type : orderOfEffects(turn.board, group, use)) {
        const SpaceSet rooms = group.anchorsOf(type);
        turn.report(RoomResolved{rooms, type, crew.values[indexOf(type)]},
                    {Rule::RoomValue, rooms.size() > 1 ? turn.city() : Ability::None});
        resolveEffect(turn, use, type, crew);
    }
}

Verdict judge(const Rules& /*rules*/, const State& state, const Dig& /*dig*/)
{
    if (state.phase() != Phase::Rooms) {
        return Refusal{Fault::WrongPhase, Rule::Digging};
    }
    if (!state.digDie) {
        return Refusal{Fault::NoDigDie, Rule::Digging};
    }
    if (state.energy < digCost) {
        return Refusal{Fault::NotEnoughEnergy, Rule::Digging, state.digDie, digCost, state.energy};
    }
    return std::nullopt;
}

void perform(Turn& turn, const Dig& /*dig*/)
{
    State& state = turn.state;
    const Space die = state.digDie.value_or(state.excavator);
    int beyond = turn.traits.digBonus;
    Cause cause{Rule::Digging, beyond > 0 ? turn.city() : Ability::None};
    for (const ActiveAbility& ability : turn.rules.abilities()) {
        if (ability.hooks->shortensDig != nullptr && ability.hooks->shortensDig(state, die)) {
            --beyond;
            cause.ability = ability.ability;
        }
    }
    state.thisRound.roomsBegun = true;
    state.thisRound.dug = true;
    turn.pay(digCost, Rule::Digging);
    removeWorker(turn, die, true, Rule::Digging);
    moveExcavator(turn, std::max(state.excavator, stepAlong(die, beyond)), cause);
}

Verdict judge(const Rules& /*rules*/, const State& state, const Skip& skip)
{
    if (state.phase() != Phase::Rooms) {
        return Refusal{Fault::WrongPhase, Rule::RoomValue};
    }
    if (!state.base.workers().contains(skip.space)) {
        return Refusal{Fault::NoWorker, Rule::RoomValue, skip.space};
    }
    return std::nullopt;
}

void perform(Turn& turn, const Skip& skip)
{
    turn.state.thisRound.roomsBegun = true;
    removeWorker(turn, skip.space, false, Rule::RoomValue);
}

Verdict judge(const Rules& /*rules*/, const State& state, const Scrap& scrap)
{
    if (!state.base.robots().contains(scrap.space)) {
        return Refusal{Fault::NoRobotThere, Rule::Robots, scrap.space};
    }
    return std::nullopt;
}

void perform(Turn& turn, const Scrap& scrap)
{
    removeRobot(turn, scrap.space, RobotFate::Scrapped, Rule::Robots);
}

} // namespace skylog

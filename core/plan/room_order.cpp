#include "core/plan/room_order.h"

#include <algorithm>
#include <cstddef>
#include <unordered_set>
#include <utility>
#include <vector>

namespace skylog {
namespace {

/// Orders multiply only where command rooms meet joined rooms; this keeps even those within a blink.
constexpr std::size_t positionLimit = 20'000;

struct Attempt {
    State state;
    int robotsBuilt = 0;
    std::size_t parent = 0;
    Event last{};
};

struct StateHash {
    std::size_t operator()(const State& state) const
    {
        std::size_t hash = state.base.occupied().bits();
        const auto mix = [&hash](int part) { hash = (hash * 31U) + static_cast<std::size_t>(part); };
        mix(state.energy);
        mix(state.research);
        mix(state.offers.command);
        mix(state.waiting(ShipColour::Purple));
        for (const Space space : state.base.occupied() - state.base.exhausted()) {
            mix(state.base.at(space).pips);
        }
        return hash;
    }
};

bool survivesTheRound(const Rules& rules, State state)
{
    if (!state.isOver() && rules.apply(state, End{})) {
        return true;
    }
    return state.result == Result::None || state.result == Result::Won;
}

OrderMerit meritOf(const Rules& rules, const Attempt& attempt)
{
    const State& state = attempt.state;
    if (state.result == Result::Won) {
        return {.won = true};
    }
    if (state.isOver()) {
        return {.research = -1};
    }
    return {.survives = survivesTheRound(rules, state),
            .research = state.research,
            .dug = static_cast<int>(state.excavator),
            .undamaged = -state.damage,
            .shipsGone = -state.ships.cells().size(),
            .robotsBuilt = attempt.robotsBuilt,
            .energy = state.energy};
}

bool isStepOfAnOrder(const Event& event)
{
    if (const auto* use = std::get_if<Use>(&event)) {
        return !use->robot;
    }
    if (const auto* act = std::get_if<Act>(&event)) {
        return act->by == Ability::Command;
    }
    return std::holds_alternative<Dig>(event);
}

bool anyRobotSpace(const Rules& rules, const State& state, Use use, const auto& accepts)
{
    const Room* room = rules.board().roomAt(use.room);
    if (room == nullptr || !room->has(RoomType::Robot)) {
        return false;
    }
    for (const Space space : state.excavated()) {
        use.robot = space;
        if (accepts(rules.check(state, use))) {
            return true;
        }
    }
    return false;
}

Events stepsWithRobotsLast(const Rules& rules, const State& state)
{
    Events steps;
    Events robotRooms;
    for (const Event& event : rules.legalEvents(state)) {
        if (isStepOfAnOrder(event)) {
            (couldBuildRobot(rules, state, event) ? robotRooms : steps).push_back(event);
        }
    }
    steps.insert(steps.end(), robotRooms.begin(), robotRooms.end());
    return steps;
}

Events orderLeadingTo(const std::vector<Attempt>& attempts, std::size_t index)
{
    Events order;
    for (; index != 0; index = attempts[index].parent) {
        order.push_back(attempts[index].last);
    }
    std::ranges::reverse(order);
    return order;
}

std::pair<Events, OrderMerit> searchOrders(const Rules& rules, const State& state)
{
    // Breadth first, so that of equal outcomes the shortest order is met first and no robot is worn in vain.
    std::vector<Attempt> attempts{{state}};
    std::unordered_set<State, StateHash> seen{state};
    std::size_t best = 0;
    OrderMerit topMerit = meritOf(rules, attempts.front());
    for (std::size_t index = 0; index < attempts.size() && attempts.size() < positionLimit; ++index) {
        const Attempt from = attempts[index];
        for (const Event& step : stepsWithRobotsLast(rules, from.state)) {
            Attempt next{from.state, from.robotsBuilt, index, step};
            rules.applyLegal(next.state, step);
            if (!seen.insert(next.state).second) {
                continue;
            }
            if (couldBuildRobot(rules, from.state, step)) {
                ++next.robotsBuilt;
            }
            if (const OrderMerit merit = meritOf(rules, next); merit > topMerit) {
                topMerit = merit;
                best = attempts.size();
            }
            attempts.push_back(next);
        }
    }
    return {orderLeadingTo(attempts, best), topMerit};
}

} // namespace

bool couldBuildRobot(const Rules& rules, const State& state, const Event& event)
{
    const auto* use = std::get_if<Use>(&event);
    if (use == nullptr ||
        !anyRobotSpace(rules, state, *use, [](const Verdict& verdict) { return !verdict; })) {
        return false;
    }
    State after = state;
    return rules.apply(after, event) || after.result != Result::Won;
}

Events proposeOrder(const Rules& rules, const State& state)
{
    if (state.phase() != Phase::Rooms) {
        return {};
    }
    return searchOrders(rules, state).first;
}

OrderMerit bestMerit(const Rules& rules, const State& state)
{
    return searchOrders(rules, state).second;
}

Events unusedRooms(const Rules& rules, const State& state)
{
    Events unused = proposeOrder(rules, state);
    std::erase_if(unused, [](const Event& event) { return std::holds_alternative<Act>(event); });
    // A worker in a robot room was put there for a robot, even if an old one must be scrapped first.
    const auto lacksOnlyADie = [](const Verdict& verdict) {
        return verdict && verdict->fault == Fault::NoRobotDie;
    };
    for (const Room& room : rules.board().rooms()) {
        const Use use{room.anchor};
        if (room.spaces.meets(state.base.workers()) && anyRobotSpace(rules, state, use, lacksOnlyADie) &&
            std::ranges::find(unused, Event{use}) == unused.end()) {
            unused.emplace_back(use);
        }
    }
    return unused;
}

} // namespace skylog

#include "core/play/draft/accepted_order.h"

#include "core/plan/lapses.h"
#include "core/plan/room_order.h"

#include <algorithm>

namespace skylog {
namespace {

bool wastesNewOffer(const Rules& rules, const State& state, const Event& next, const Abilities& known)
{
    return std::ranges::any_of(abilitiesLostBy(rules, state, {next}), [&known](Ability ability) {
        return ability != Ability::Command && std::ranges::find(known, ability) == known.end();
    });
}

} // namespace

Events AcceptedOrder::run(const Rules& rules, const State& state, Events decided)
{
    if (rest_.empty()) {
        return decided;
    }
    const Abilities known = offeredAbilities(rules, state);
    State reached = state;
    for (const Event& event : decided) {
        rules.applyLegal(reached, event);
    }
    while (!rest_.empty()) {
        const Event next = rest_.front();
        const bool wastesRoom = std::holds_alternative<End>(next) && !unusedRooms(rules, reached).empty();
        if (wastesRoom || rules.check(reached, next) || wastesNewOffer(rules, reached, next, known)) {
            rest_.clear();
        } else if (couldBuildRobot(rules, reached, next)) {
            stoppedAt_ = reached;
            break;
        } else {
            rules.applyLegal(reached, next);
            decided.push_back(next);
            rest_.erase(rest_.begin());
        }
    }
    return decided;
}

MoveList AcceptedOrder::takeRobotQuestion(const Rules& rules, const State& state)
{
    if (std::exchange(stoppedAt_, std::nullopt) != state) {
        rest_.clear();
        return {};
    }
    const Use planned = std::get<Use>(rest_.front());
    rest_.erase(rest_.begin());
    MoveList ways = waysToResolve(rules, state, planned.room, true);
    std::erase_if(ways, [&planned](const Events& way) {
        Use use = std::get<Use>(way.back());
        use.robot.reset();
        return use != planned;
    });
    return ways;
}

} // namespace skylog

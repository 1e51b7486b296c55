#pragma once

#include "core/play/draft/choice.h"
#include "core/rules/rules.h"

#include <optional>
#include <utility>

namespace skylog {

/// An order of rooms that the player has accepted. It is logged in runs, since it stops wherever the player
/// has something to say: where a robot goes, or whether to use an ability that the last room brought up.
class AcceptedOrder {
public:
    AcceptedOrder() = default;
    explicit AcceptedOrder(Events order) : rest_(std::move(order)) {}

    /// `decided`, and as much of the order after it as needs no question.
    Events run(const Rules& rules, const State& state, Events decided = {});
    /// The ways to build the robot that the order has stopped at, if `state` is where it stopped.
    /// In any other position the order is forgotten.
    MoveList takeRobotQuestion(const Rules& rules, const State& state);

private:
    Events rest_;
    std::optional<State> stoppedAt_;
};

} // namespace skylog

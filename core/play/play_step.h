#pragma once

#include "core/record/game.h"

namespace skylog {

/// What the player did at once: a die, an accepted order, a whole round. It is judged whole, passes every
/// gate, and is one undo.
class PlayStep {
public:
    PlayStep(const Rules& rules, State state, Events events);

    const Events& events() const { return events_; }
    /// The first of the events that the rules refuse.
    const std::optional<Conflict>& refused() const { return refused_; }
    /// The position in which an event is played. Not for those after a refused one.
    const State& before(std::size_t index) const { return before_[index]; }

private:
    Events events_;
    std::vector<State> before_;
    std::optional<Conflict> refused_;
};

} // namespace skylog

#pragma once

#include "core/rules/events/event.h"

namespace skylog {

class Game;

/// Sees each legal move of the player before it is logged, and may hold it back to question it.
/// Fixes, and what the app itself rolls or draws, pass no gate.
class MoveGate {
public:
    MoveGate() = default;
    MoveGate(const MoveGate&) = delete;
    MoveGate& operator=(const MoveGate&) = delete;
    MoveGate(MoveGate&&) = delete;
    MoveGate& operator=(MoveGate&&) = delete;
    virtual ~MoveGate() = default;

    /// `move` is one event, or several that are logged together, as an accepted order of rooms.
    /// A gate that returns true must later call `GameController::resumeHeldMove` or `dropHeldMove`.
    virtual bool holds(const Game& game, const Events& move) = 0;
};

} // namespace skylog

#pragma once

#include "core/rules/phases/turn.h"

namespace skylog {

/// The rooms that one `Use` resolves: usually one, or several as one where the city allows it.
class RoomGroup {
public:
    /// Every space of `named` must belong to a room.
    RoomGroup(const Rules& rules, const State& state, SpaceSet named);

    SpaceSet anchors() const { return anchors_; }
    SpaceSet spaces() const { return spaces_; }
    int cost() const { return cost_; }
    bool has(RoomType type) const { return types_.contains(type); }
    /// Whether shared effect types link all the rooms.
    bool isLinked() const;

    SpaceSet anchorsOf(RoomType type) const { return anchors_ & rules_.board().spacesOf(type); }
    RoomValue value(RoomType type) const;
    /// What a robot built here would show, before the cap of 6.
    int robotValue() const;
    /// The spaces that resolving the rooms leaves empty.
    SpaceSet vacated() const;
    bool leavesRobotDieFree() const;

private:
    const Room& roomAt(Space space) const { return *rules_.board().roomAt(space); }

    const Rules& rules_;
    const State& state_;
    SpaceSet anchors_;
    SpaceSet spaces_;
    RoomTypeSet types_;
    int cost_ = 0;
};

/// What a robot shows after one use; 0 when it is removed (R14).
int robotValueAfterUse(const Traits& traits, int value);

} // namespace skylog

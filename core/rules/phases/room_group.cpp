#include "core/rules/phases/room_group.h"

#include <algorithm>

namespace skylog {

RoomGroup::RoomGroup(const Rules& rules, const State& state, SpaceSet named) : rules_(rules), state_(state)
{
    for (const Space space : named) {
        anchors_.add(roomAt(space).anchor);
    }
    for (const Space anchor : anchors_) {
        const Room& room = roomAt(anchor);
        spaces_ |= room.spaces;
        cost_ += room.cost;
        for (const RoomType type : room.effects) {
            types_.add(type);
        }
    }
}

bool RoomGroup::isLinked() const
{
    SpaceSet linked{anchors_.first()};
    for (int pass = 1; pass < anchors_.size(); ++pass) {
        for (const RoomType type : types_) {
            if (anchorsOf(type).meets(linked)) {
                linked |= anchorsOf(type);
            }
        }
    }
    return linked == anchors_;
}

RoomValue RoomGroup::value(RoomType type) const
{
    const bool joined = anchorsOf(type).size() > 1;
    RoomValue value;
    SpaceSet counted;
    for (const Space anchor : anchorsOf(type)) {
        const Room& room = roomAt(anchor);
        int dice = 0;
        for (const Space space : room.spaces & state_.base.occupied()) {
            dice += state_.base.at(space).pips;
        }
        value.dice += dice;
        // No room is worth less than 0 (R8), so a weak one cannot drag the others down.
        value.modifier += joined ? std::max(room.modifier, -dice) : room.modifier;
        counted |= room.spaces;
    }
    value.city = joined ? rules_.traits().joinedRoomsBonus : 0;
    for (const ActiveAbility& ability : rules_.abilities()) {
        if (ability.hooks->roomValue != nullptr) {
            ability.hooks->roomValue(rules_, state_, counted, type, value);
        }
    }
    return value;
}

int RoomGroup::robotValue() const
{
    const RoomValue parts = value(RoomType::Robot);
    return rules_.setup().house.contains(HouseRule::RobotDieValue) ? parts.dice : parts.total();
}

SpaceSet RoomGroup::vacated() const
{
    SpaceSet left = spaces_;
    for (const Space space : spaces_& state_.base.robots()) {
        if (robotValueAfterUse(rules_.traits(), state_.base.at(space).pips) > 0) {
            left.remove(space);
        }
    }
    return left;
}

bool RoomGroup::leavesRobotDieFree() const
{
    return (state_.base.robots() - vacated()).size() < rules_.traits().robotDice;
}

int robotValueAfterUse(const Traits& traits, int value)
{
    if (traits.robotsLastOneUse) {
        return 0;
    }
    return value <= traits.robotsKeepValueUpTo ? value : value - 1;
}

} // namespace skylog

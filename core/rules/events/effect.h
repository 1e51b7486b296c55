#pragma once

#include "core/rules/events/cause.h"
#include "core/rules/position/state.h"

#include <algorithm>
#include <variant>
#include <vector>

namespace skylog {

/// A room's value for one of its effects, by where each part comes from.
struct RoomValue {
    int dice = 0;
    int modifier = 0;
    int city = 0;
    int character = 0;
    int scenario = 0;

    int total() const { return std::max(0, dice + modifier + city + character + scenario); }
    bool operator==(const RoomValue&) const = default;
};

struct WorkerPlaced {
    Die die;
    Space space{};
    bool digs = false;
};

/// A white die was placed, so the hand is rolled again.
struct RerollDue {
    int grey = 0;
    int white = 0;
};

struct WorkerRemoved {
    Die die;
    Space space{};
    bool used = false; ///< False when it goes without effect.
};

struct DieChanged {
    Die before;
    Die after;
    std::optional<Space> space{}; ///< Empty for a die in hand.
};

struct DieTransferred {
    Die die;
    Space from{};
    Space to{};
};

enum class Motion : std::uint8_t {
    Descent,
    SlowedDescent, ///< One less than the die, because of a gun.
    Arrow,
    Teleport,
    Ride, ///< With the mothership, on its drop point.
    Push, ///< By an ability.
};

struct ShipMoved {
    ShipColour colour = ShipColour::Purple;
    Cell from;
    Cell to;
    Motion motion = Motion::Descent;
};

constexpr bool isDescent(const ShipMoved& move)
{
    return move.motion == Motion::Descent || move.motion == Motion::SlowedDescent;
}

/// The ship stays on its arrow or teleport.
struct ShipBlocked {
    ShipColour colour = ShipColour::Purple;
    Cell cell;
};

enum class Departure : std::uint8_t { HitCity, ShotDown, Swept, Recalled, Replaced, Banished };
enum class ShipPlace : std::uint8_t { Mothership, Supply, Aside };

struct ShipLeft {
    ShipColour colour = ShipColour::Purple;
    Cell from;
    Departure departure = Departure::HitCity;
    ShipPlace to = ShipPlace::Mothership;
};

/// Ships go to wait on the mothership. `count` is 0 when the supply is empty.
struct ShipsJoined {
    ShipColour colour = ShipColour::White;
    int count = 0;
    ShipPlace from = ShipPlace::Supply;
};

struct ShipSpawned {
    ShipColour colour = ShipColour::Purple;
    Cell cell;
};

struct ShipHeldBack {
    ShipColour colour = ShipColour::Purple;
};

struct MothershipMoved {
    int from = 0;
    int to = 0;
};

/// The effects of the action follow.
struct RowActionApplied {
    int row = 0;
    RowAction action;
};

/// One effect of a room; what it achieved follows. `rooms` holds several anchors when they are resolved as
/// one.
struct RoomResolved {
    SpaceSet rooms;
    RoomType type = RoomType::Energy;
    RoomValue value;
};

/// A cost paid (`to` below `from`), or energy gained.
struct EnergyChanged {
    int from = 0;
    int to = 0;
    int wasted = 0;
};

/// `to` equals `from` when the value paid for nothing, or the marker could go no lower.
struct ResearchMoved {
    int from = 0;
    int to = 0;
    int wasted = 0;
};

struct DamageChanged {
    int from = 0;
    int to = 0;
};

/// `to` equals `from` when it could go no farther back.
struct ExcavatorMoved {
    Space from{};
    Space to{};
};

struct RobotBuilt {
    Space space{};
    int value = 0;
    bool ready = false;
};

/// It is exhausted, and shows `to`. One that is used up is reported as `RobotRemoved` instead.
struct RobotUsed {
    Space space{};
    int from = 0;
    int to = 0;
};

enum class RobotFate : std::uint8_t { UsedUp, Scrapped, Buried };

struct RobotRemoved {
    Space space{};
    RobotFate fate = RobotFate::UsedUp;
};

struct RobotsReadied {
    SpaceSet spaces;
};

/// `number` is 0 for a token that is still face down.
struct TokenMoved {
    int number = 0;
    TokenPlace from;
    TokenPlace to;
};

/// A character, or a city's once-a-game ability, is used up; the cause names it.
struct AbilitySpent {};

struct RoundStarted {
    int round = 0;
};

struct GameEnded {
    Result result = Result::None;
};

/// Something that an event caused. An event's effects come in the order in which they happen on the table.
struct Effect {
    using What = std::variant<WorkerPlaced, RerollDue, WorkerRemoved, DieChanged, DieTransferred, ShipMoved,
                              ShipBlocked, ShipLeft, ShipsJoined, ShipSpawned, ShipHeldBack, MothershipMoved,
                              RowActionApplied, RoomResolved, EnergyChanged, ResearchMoved, DamageChanged,
                              ExcavatorMoved, RobotBuilt, RobotUsed, RobotRemoved, RobotsReadied, TokenMoved,
                              AbilitySpent, RoundStarted, GameEnded>;
    What what;
    Cause cause;

    template <typename Kind>
    const Kind* as() const
    {
        return std::get_if<Kind>(&what);
    }
};

using Effects = std::vector<Effect>;

} // namespace skylog

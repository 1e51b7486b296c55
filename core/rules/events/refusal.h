#pragma once

#include "core/rules/events/cause.h"
#include "core/rules/position/geometry.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace skylog {

/// Why an event is refused, finely enough for one sentence each. Several faults share a record code.
enum class Fault : std::uint8_t {
    GameOver,
    WrongPhase,
    WrongDiceCount, ///< `dueRoll` has the right numbers.
    MissingSix,
    AbilityAbsent, ///< `cause.ability` is not in this game; or no ability here joins rooms or shoots an extra
                   ///< ship.
    AbilitySpent,
    AbilityNotNow, ///< It has nothing to offer at this moment.
    AbilityNotSo,  ///< It can be used now, but not on that, or not by so much.
    WrongToken,    ///< That token cannot be the one turned up.
    DieNotInHand,
    NothingToCopy, ///< No placed worker that may be copied shows that value.
    NoDieInRoom,
    NoWorker,
    NoRobotThere,
    NoDigDie,
    ColumnUsed, ///< `space` holds that column's worker.
    ExcavatorSpace,
    SecondDig,       ///< `space` holds the dig die.
    DigTooFar,       ///< It is `needed` steps away; the die shows `available`.
    NoEffect,        ///< A gun or a tunnel.
    WrongEffect,     ///< `steps`, `red`, `also` or `first` asks for an effect that the room or the sky lacks.
    NotExcavated,    ///< `space`, of the room or for the robot.
    RoomIncomplete,  ///< `space` is empty; the room has `needed` spaces and `available` dice.
    RobotExhausted,  ///< On `space`.
    NotEnoughEnergy, ///< It costs `needed`; there is `available`.
    NotRobotRoom,
    RobotValueZero,
    NoRobotDie, ///< All `available` robot dice are in play.
    RobotInCommandRoom,
    SpaceOccupied, ///< `space`.
    BadSpawn,
    FixOffTrack,   ///< The track runs from `needed` to `available`.
    FixLacksPiece, ///< The box, or this game, has no such piece left.
    FixBadPlace,   ///< Nothing is there to move, or the piece cannot stand there.
};

struct Refusal {
    Fault fault = Fault::WrongPhase;
    Cause cause{};
    std::optional<Space> space{};
    int needed = 0;
    int available = 0;

    bool operator==(const Refusal&) const = default;
};

/// Empty when the event is legal.
using Verdict = std::optional<Refusal>;

/// The code that the command line reports, as "column-used".
std::string_view codeOf(Fault fault);

} // namespace skylog

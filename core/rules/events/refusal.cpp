#include "core/rules/events/refusal.h"

namespace skylog {

std::string_view codeOf(Fault fault)
{
    switch (fault) {
    case Fault::GameOver: return "game-over";
    case Fault::WrongPhase: return "wrong-phase";
    case Fault::WrongDiceCount:
    case Fault::MissingSix: return "bad-roll";
    case Fault::AbilityAbsent:
    case Fault::AbilitySpent:
    case Fault::AbilityNotNow:
    case Fault::AbilityNotSo: return "no-ability";
    case Fault::WrongToken: return "bad-token";
    case Fault::DieNotInHand:
    case Fault::NothingToCopy:
    case Fault::NoDieInRoom:
    case Fault::NoWorker:
    case Fault::NoRobotThere:
    case Fault::NoDigDie: return "no-such-die";
    case Fault::ColumnUsed: return "column-used";
    case Fault::ExcavatorSpace: return "excavator-space";
    case Fault::SecondDig: return "second-dig";
    case Fault::DigTooFar: return "dig-too-far";
    case Fault::NoEffect:
    case Fault::WrongEffect: return "no-effect";
    case Fault::NotExcavated: return "not-excavated";
    case Fault::RoomIncomplete: return "room-incomplete";
    case Fault::RobotExhausted: return "robot-exhausted";
    case Fault::NotEnoughEnergy: return "not-enough-energy";
    case Fault::NotRobotRoom:
    case Fault::RobotValueZero:
    case Fault::NoRobotDie:
    case Fault::RobotInCommandRoom: return "no-robot";
    case Fault::SpaceOccupied: return "space-occupied";
    case Fault::BadSpawn: return "bad-spawn";
    case Fault::FixOffTrack:
    case Fault::FixLacksPiece:
    case Fault::FixBadPlace: return "bad-fix";
    }
    return {};
}

} // namespace skylog

#pragma once

#include "core/rules/rules.h"

#include <cstdint>

namespace skylog {

/// A habit planted in a simulated player.
enum class Quirk : std::uint8_t {
    None,
    DigsLate,
    WastesResearch,
    StarvesEnergy,
    HoardsEnergy,
    HitsIcons,
    IgnoresShips,
    LeavesRooms,
    ForgetsRobots,
    SavesAbilities,
    RushesResearch,
};

/// Whether a player in the grip of the quirk would make this legal move.
bool suitsQuirk(Quirk quirk, const Rules& rules, const State& state, const Event& move);
/// True for an urge, which one move a round satisfies; false for an aversion, which lasts the round.
bool isUrge(Quirk quirk);

} // namespace skylog

#pragma once

#include "core/rules/ability.h"
#include "core/rules/position/tiles.h"

#include <cstdint>
#include <vector>

namespace skylog {

/// The revision of the rules and built-in tiles that new games are played under. Since 2, damaged
/// Cairo moves no worker to a tunnel.
inline constexpr int currentRevision = 2;
inline constexpr int maxTeamSize = 3;
inline constexpr int maxThreat = 4;

enum class HouseRule : std::uint8_t { RobotDieValue, SweepDropPoints };
using HouseRules = BitSet<HouseRule, std::uint8_t>;

enum class Rolls : std::uint8_t {
    Logged,   ///< The player enters each roll.
    Unlogged, ///< Only placements are entered.
    ByApp,    ///< The app rolls, and draws the tokens.
};

struct TeamMember {
    Ability character = Ability::None;
    bool promoted = false;

    bool operator==(const TeamMember&) const = default;
};

/// All that is fixed before a game's first event. It holds its tiles, so a later correction cannot change it.
struct Setup {
    City city;
    bool damaged = false;
    BaseTile top;
    BaseTile bottom;
    std::vector<SkyTile> sky; ///< From the top.
    Ability scenario = Ability::None;
    std::vector<TeamMember> team;
    /// Answers to the scenario's set-up draws, in order. The game begins by asking for any that are missing.
    std::vector<int> deal;
    HouseRules house;
    Rolls rolls = Rolls::Logged;
    int revision = currentRevision;

    int threat() const;
    bool operator==(const Setup&) const = default;
};

} // namespace skylog

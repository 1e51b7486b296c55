#pragma once

#include "core/rules/ability.h"
#include "core/rules/position/setup.h"

#include <cstdint>
#include <optional>

namespace skylog {

/// Each value is the rule's number, which stored keys and the reference's ids spell out.
enum class Rule : std::uint8_t {
    None = 0,
    OneWorkerAColumn = 1,
    EmptyExcavatedSpace = 2,
    DigDie = 3,
    ShipsDescend = 4,
    CityHit = 5,
    SpacesTrigger = 6,
    WhiteReroll = 7,
    RoomValue = 8,
    EnergyRoom = 9,
    ResearchRoom = 10,
    FighterRoom = 11,
    Digging = 12,
    RobotRoom = 13,
    Robots = 14,
    MothershipDescends = 15,
    RowAction = 16,
    Spawning = 17,
    Victory = 18,
    Defeat = 19,
    DamagedCity = 20,
};

/// Why something happened or was refused: what "Why?" leads to.
struct Cause {
    constexpr Cause() = default;
    constexpr Cause(Rule byRule, Ability byAbility = Ability::None) : rule(byRule), ability(byAbility) {}
    constexpr Cause(Ability byAbility) : ability(byAbility) {}
    constexpr Cause(Rule byRule, HouseRule byHouseRule) : rule(byRule), house(byHouseRule) {}
    bool operator==(const Cause&) const = default;

    Rule rule = Rule::None;
    Ability ability = Ability::None;
    std::optional<HouseRule> house;
};

} // namespace skylog

#pragma once

#include "core/rules/ability.h"
#include "core/rules/setup.h"

#include <cstdint>
#include <optional>

namespace skylog {

/// The numbered rules of the reference: `Rule::R7` has the value 7.
enum class Rule : std::uint8_t {
    None,
    R1,
    R2,
    R3,
    R4,
    R5,
    R6,
    R7,
    R8,
    R9,
    R10,
    R11,
    R12,
    R13,
    R14,
    R15,
    R16,
    R17,
    R18,
    R19,
    R20,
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

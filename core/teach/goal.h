#pragma once

#include "core/rules/rules.h"
#include "core/teach/text.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace skylog::teach {

/// What has happened since an exercise began, where the position does not show it.
struct Tally {
    bool moved = false;
    std::uint8_t shotDown = 0;
    std::uint8_t arrows = 0;
    std::uint8_t teleports = 0;

    bool operator==(const Tally&) const = default;
};

/// How far an attempt has come.
struct Standing {
    State state;
    Tally tally{};

    bool operator==(const Standing&) const = default;
};

enum class Measure : std::uint8_t {
    Energy,
    Damage,
    Research,
    Mothership,
    Excavator, ///< Steps along the dig path.
    Round,
    Hand,    ///< Dice still to place.
    Workers, ///< The sum of those on `Condition::spaces`.
    Robots,  ///< Likewise.
    DigDie,
    RollDue,
    Won,
    Survived, ///< The next round has begun, or the game is won.
    ShotDown,
    Arrows,
    Teleports,
};

enum class Comparison : std::uint8_t { AtLeast, AtMost, Exactly };

struct Condition {
    Measure measure = Measure::Won;
    Comparison comparison = Comparison::AtLeast;
    int amount = 1;
    SpaceSet spaces = allSpaces;
    Text otherwise{}; ///< What went wrong, when it can no longer be met.
};

/// Reads "energy >= 7", "research >= +2" (counted from `start`), "workers d2 == 6" or "robots energy >= 4".
std::optional<Condition> readCondition(std::string_view text, const Rules& rules, const State& start);

/// How long an attempt may last. A roll always ends it, so no goal rests on luck.
enum class Horizon : std::uint8_t { Move, Dice, Rooms, Round };

/// An outcome to reach. It names no move, so every way to it is right.
struct Goal {
    std::vector<Condition> conditions;
    Horizon horizon = Horizon::Round;
    int round = 1; ///< In which it was set.

    static Goal win(const State& start);
    static Goal survive(const State& start);

    bool isReached(const Standing& standing) const;
    /// Whether a further move may still be made towards it.
    bool isOpen(const Standing& standing) const;
    /// `event` must be legal.
    Standing after(const Rules& rules, Standing standing, const Event& event) const;
};

} // namespace skylog::teach

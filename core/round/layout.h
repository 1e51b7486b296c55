#pragma once

#include "core/rules/rules.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace skylog {

/// A worker as it lies once the dice phase is over: a raised one shows its raised value.
struct LaidDie {
    Space space{};
    Pips pips;

    bool operator==(const LaidDie&) const = default;
};

/// What the player tells of a dice phase after playing it at the table.
struct Layout {
    /// The workers that are not logged yet, in any order. Fewer will do if the game ended before the rest.
    std::vector<LaidDie> dice;
    /// Abilities that were used among the dice, out of `abilitiesAmongDice`. When and on what is worked out.
    std::vector<Ability> used{};
    /// Steps that are known exactly, such as a `Scrap`, in their order. When they came is worked out.
    Events among{};

    bool operator==(const Layout&) const = default;
};

enum class LayoutFault : std::uint8_t {
    NotNow,      ///< `takesLayout` does not hold.
    TooFewDice,  ///< And the game does not end on them.
    TooManyDice, ///< `die` is the first too many.
    DieRefused,  ///< No order lets `die` go there; `refusal` says why.
    NotRolled,   ///< `die` cannot have come from the roll that is logged.
    StepRefused, ///< `event`, of `Layout::among`, fits no moment; `refusal` says why.
    AbilityIdle, ///< `refusal.cause.ability` could do nothing among these dice.
    TooManyWays, ///< The named abilities could have been used in more ways than can be tried at once.
};

struct LayoutRefusal {
    LayoutFault fault = LayoutFault::NotNow;
    std::optional<std::size_t> die{}; ///< The one to mend, in `Layout::dice`.
    Refusal refusal{};
    Event event{}; ///< What the rules refused,
    State state{}; ///< and in which position.
};

/// Whether the rest of this round's dice phase can be logged as the dice lie. It can while the token that
/// starts a round is awaited too.
bool takesLayout(const Rules& rules, const State& state);
/// How many dice a layout has now.
int diceToLay(const State& state);
/// The columns that hold no worker yet, which a layout fills from left to right.
ColumnSet columnsToFill(const Rules& rules, const State& state);
/// Whether a column may stay empty or take two dice, so that a die's column does not follow from its turn.
bool columnsMayVary(const Rules& rules, const State& state);
/// The abilities that could still be used among this round's dice.
std::vector<Ability> abilitiesAmongDice(const Rules& rules, const State& state);

} // namespace skylog

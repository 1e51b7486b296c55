#pragma once

#include "core/journal/entries.h"
#include "core/rules/rules.h"
#include "core/wording/effect_sum.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace skylog {
class Game;
class Journal;
} // namespace skylog

namespace skylog::chronicle {

/// One use of a character's ability, and what it changed.
struct Deed {
    Ability character = Ability::None;
    std::vector<Act> steps{}; ///< None if it is only known that the ability was used.
    wording::EffectSum sum{};
    std::vector<DieChanged> dice{};
    int roomsStrengthened = 0;
};

/// What happened in one round.
struct RoundFacts {
    int round = 1;
    State start{};
    State placed{}; ///< With its dice on the base, or as far as it came.
    State end{};    ///< After its last event so far.
    wording::EffectSum sum{};
    wording::EffectSum byScenario{};
    int earlyMothershipMoves = 0;
    std::vector<Deed> deeds{};
};

/// How a game went, as far as that is known.
struct Course {
    PlayResult result = PlayResult::Unknown;
    bool givenUp = false;
    std::optional<int> lastRound{};
    std::shared_ptr<const Rules> rules{}; ///< Null for a game that is known by its result alone.
    std::vector<RoundFacts> rounds{};
    bool knowsMoves = false; ///< Without them, only the tracks of a round's states mean anything.
    std::string seed{};      ///< Tells it from other games, and stays the same as it goes on.

    /// False if the result is the player's word, and the rounds do not lead to it.
    bool endsOnTheBoard() const;
    /// Every move of every round is known, so the story may say what came first and count what there was.
    bool isWhole() const;
};

/// Up to its cursor.
Course courseOf(const Game& game);
Course courseOf(const Journal& journal, const GameSummary& game);

} // namespace skylog::chronicle

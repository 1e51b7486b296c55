#pragma once

#include "core/rules/ability.h"

#include <array>
#include <string>
#include <variant>
#include <vector>

namespace skylog {

/// What one battle is fought with. A final battle has no character of its own.
struct Pile {
    std::string city;
    Ability scenario = Ability::None; ///< None if a battle from paper no longer remembers it.
    Ability character = Ability::None;

    bool operator==(const Pile&) const = default;
};

struct ChapterOpened {
    int chapter = 1;
    bool operator==(const ChapterOpened&) const = default;
};

struct PilesDrawn {
    std::array<Pile, 2> piles;
    bool operator==(const PilesDrawn&) const = default;
};

/// The pile with this city is picked; in the last chapter, this saved city is.
struct CityPicked {
    std::string city;
    bool operator==(const CityPicked&) const = default;
};

/// A battle from paper, in place of a draw and a pick. Its other pile is forgotten, and its team may be.
struct PileCarried {
    Pile pile;
    bool operator==(const PileCarried&) const = default;
};

struct TeamChosen {
    std::vector<Ability> promoted;
    bool operator==(const TeamChosen&) const = default;
};

/// The battle is being played as this game of the journal.
struct GameBegun {
    std::string game;
    bool operator==(const GameBegun&) const = default;
};

struct BattleResult {
    bool won = false;
    int threat = 0;
    std::string game{};  ///< Its id in the journal; empty if it was played without the app.
    std::string date{};  ///< As 2026-12-25; empty if unknown.
    bool byHand = false; ///< The player's word overrides what `game` says.

    int score() const { return won ? threat : -1; }
    bool operator==(const BattleResult&) const = default;
};

using CampaignEvent =
    std::variant<ChapterOpened, PilesDrawn, CityPicked, PileCarried, TeamChosen, GameBegun, BattleResult>;
using CampaignEvents = std::vector<CampaignEvent>;

} // namespace skylog

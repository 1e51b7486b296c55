#pragma once

#include "core/record/game.h"

#include <optional>
#include <vector>

namespace skylog {

/// What the player's moves did in one round. The mothership's own actions are left out.
struct Deeds {
    int dug = 0;
    int researched = 0;
    int researchLost = 0; ///< Value of research rooms that paid for nothing.
    int energyGained = 0;
    int energyLost = 0; ///< Beyond the top of the track.
    int shotDown = 0;
    int robotsBuilt = 0;
    int iconsHit = 0;
    int cityHits = 0;
    int abilitiesUsed = 0; ///< In the rooms phase.

    // Where the dice went.
    int dicePlaced = 0;
    int digDice = 0;
    int defendingDice = 0; ///< On guns, and in fighter rooms.
    int robotDice = 0;
    int researchDice = 0;
    int researchPips = 0;
    int energyPips = 0;

    void add(const Board& board, const Effects& effects);
    bool achievesNothing() const;
};

struct PlayedRound {
    int number = 1;
    std::size_t first = 0;            ///< The index of its first event.
    std::size_t next = 0;             ///< Of the first event after it.
    std::optional<std::size_t> end{}; ///< Of its `End`.
    Deeds deeds{};
    bool fixed = false; ///< The board was corrected after its first die was placed.

    bool holds(std::size_t index) const { return index >= first && index < next; }
    /// It was played to its end, and its dice did nothing in the base.
    bool isWasted() const { return end && !fixed && deeds.dicePlaced > 0 && deeds.achievesNothing(); }
};

/// As far as the game replays.
std::vector<PlayedRound> roundsOf(const Game& game);

} // namespace skylog

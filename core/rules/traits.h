#pragma once

#include "core/rules/position/pieces.h"

#include <optional>

namespace skylog {

/// The numbers and flags that abilities set when a game is set up. The defaults are the main rules.
struct Traits {
    bool cityActsOncePerGame = false;
    // Dice
    bool firstRollHasWhiteSix = false;
    bool hasCopyDie = false;
    bool copiesAnyColour = false;
    int roundsWithoutOneGrey = 0;
    // Digging
    bool digDieIgnoresColumns = false;
    int freeDigReach = 0;
    int digBonus = 0;
    // Rooms
    bool joinsRooms = false;
    int joinedRoomsBonus = 0;
    int extraShotReach = 0;
    // Robots
    int robotDice = robotDiceInBox;
    bool robotsStartReady = false;
    bool robotsLastOneUse = false;
    int robotsKeepValueUpTo = 0;
    // Ships
    int purpleShips = purpleShipsInBox;
    std::optional<ShipColour> orangeCountsAs; ///< Empty when the orange ship stays in the box.
    bool orangeSpawnsFirst = false;
    int orangeDamage = 1;
    // Tokens
    int tokensInPlay = 0; ///< Tokens 1 to this number may be on the table.
    bool skyTokensBlankTheirCell = false;
    bool skyTokensBlockPushes = false;
    bool activeTokenPinsColumn = false; ///< Workers in its column cannot be raised or transferred.
    bool skipsBottomResearch = false;
    RowSet faceDownTokenRows; ///< A token lies beside each until the mothership reaches it.

    /// The colour whose rules a ship follows.
    ShipColour countsAs(ShipColour colour) const
    {
        return colour == ShipColour::Orange ? orangeCountsAs.value_or(colour) : colour;
    }
};

} // namespace skylog

#pragma once

#include "core/rules/setup.h"
#include "core/rules/state.h"

#include <optional>
#include <string>
#include <string_view>

namespace skylog {

// How records and the command line spell the game's things. The readers take lower case.

std::string spell(Column column);     ///< "d"
std::string spell(Space space);       ///< "d2"
std::string spell(Cell cell);         ///< "c12"
std::string spell(Die die);           ///< "g5", "w6", "c4" for the copying die, "5" with no colour
std::string spell(ShipColour colour); ///< "purple"
std::string spell(RoomType type);     ///< "fighter"
std::string spell(HouseRule rule);    ///< "robot-die-value"
std::string spell(Phase phase);       ///< "rooms"
std::string spell(Result result);     ///< "lost-damage"; empty while the game goes on
std::string spell(Track track);       ///< "energy"
std::string spell(Verb verb);         ///< "raise"
std::string spell(TokenSpot spot);    ///< "pool"
std::string spell(Ability ability);   ///< "dangerous-research"
std::string spell(TeamMember member); ///< "moss+"

/// Defined for each type above.
template <typename Thing>
std::optional<Thing> read(std::string_view word);

} // namespace skylog

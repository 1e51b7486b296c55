#pragma once

#include "core/content/tile_text.h"
#include "core/rules/position/setup.h"
#include "core/rules/position/state.h"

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
std::string spell(HouseRule rule);    ///< "robot-die-value"
std::string spell(Phase phase);       ///< "rooms"
std::string spell(Result result);     ///< "lost-damage"; empty while the game goes on
std::string spell(Track track);       ///< "energy"
std::string spell(Verb verb);         ///< "raise"
std::string spell(TokenSpot spot);    ///< "pool"
std::string spell(Ability ability);   ///< "dangerous-research"
std::string spell(TeamMember member); ///< "moss+"

/// Defined for each type above, and for `RoomType`.
template <typename Thing>
std::optional<Thing> read(std::string_view word);
template <>
std::optional<Cell> read<Cell>(std::string_view word);
template <>
std::optional<Space> read<Space>(std::string_view word);
template <>
std::optional<Die> read<Die>(std::string_view word);
template <>
std::optional<RoomType> read<RoomType>(std::string_view word);
template <>
std::optional<Ability> read<Ability>(std::string_view word);
template <>
std::optional<TeamMember> read<TeamMember>(std::string_view word);

} // namespace skylog

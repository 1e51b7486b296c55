#pragma once

#include "core/rules/position/tiles.h"

#include <optional>
#include <string>
#include <string_view>

namespace skylog {

// How packs spell what is printed on tiles. The readers take any letter case and spacing.

std::string spell(SkyMark mark);         ///< "E4"
std::string spell(RowAction action);     ///< "white 1"; empty for none
std::string spell(const BaseMark& mark); ///< "energy+fighter 0 -4"
std::string spell(RoomType type);        ///< "fighter"

/// Whether a number is printed with the action.
bool takesAmount(ActionKind kind);

std::optional<RoomType> readRoomType(std::string_view word);
std::optional<SkyMark> readSkyMark(std::string_view word);
std::optional<RowAction> readRowAction(std::string_view text);
std::optional<BaseMark> readBaseMark(std::string_view text);

} // namespace skylog

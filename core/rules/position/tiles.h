#pragma once

#include "core/rules/ability.h"
#include "core/rules/containers/fixed_list.h"
#include "core/rules/position/geometry.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace skylog {

enum class SkySymbol : std::uint8_t {
    None,
    ArrowLeft,
    ArrowRight,
    Mothership,
    Explosion,
    RedExplosion,
    TeleportP,
    TeleportC,
    Void,
};

struct SkyMark {
    SkySymbol symbol = SkySymbol::None;
    int number = 0; ///< Of an explosion.

    bool isExplosion() const { return symbol == SkySymbol::Explosion || symbol == SkySymbol::RedExplosion; }
    bool operator==(const SkyMark&) const = default;
};

enum class ActionKind : std::uint8_t { None, White, Excavator, Research, Damage, Skull, Descend };

struct RowAction {
    ActionKind kind = ActionKind::None;
    int amount = 0;

    bool operator==(const RowAction&) const = default;
};

struct SkyRow {
    int researchCost = 1;
    std::array<SkyMark, columnCount> marks{};
    RowAction action;

    bool operator==(const SkyRow&) const = default;
};

/// One side of a sky tile.
struct SkyTile {
    std::string id;
    int slot = 1; ///< From the top, 1 to 4; 0 lies above them all.
    int stars = 0;
    int chapter = 0;
    int sources = 0; ///< How many transcriptions it was compared with.
    std::vector<SkyRow> rows;

    bool isHarderSide() const { return id.ends_with('b'); }
    bool operator==(const SkyTile&) const = default;
};

enum class RoomType : std::uint8_t { Energy, Research, Fighter, Robot, Command };
inline constexpr std::array roomTypes{RoomType::Energy, RoomType::Research, RoomType::Fighter,
                                      RoomType::Robot, RoomType::Command};
using RoomTypeSet = BitSet<RoomType, std::uint8_t>;
/// A room's effects, in their printed order.
using RoomEffects = FixedList<RoomType, 2>;

enum class BaseMarkKind : std::uint8_t { Tunnel, Start, Gun, Room, JoinsLeft, JoinsAbove };

struct BaseMark {
    BaseMarkKind kind = BaseMarkKind::Tunnel;
    RoomEffects effects;
    int cost = 0;
    int modifier = 0;

    bool operator==(const BaseMark&) const = default;
};

inline constexpr int baseTileRows = 3;

struct BaseTile {
    std::string id;
    int chapter = 0;
    int sources = 0;
    int energy = 0; ///< A top tile's starting energy, or a bottom tile's maximum.
    int damageSpaces = 0;
    std::array<std::array<BaseMark, columnCount>, baseTileRows> rows{};

    bool operator==(const BaseTile&) const = default;
};

struct City {
    std::string id;
    std::string nameEn;
    std::string namePl;
    int chapter = 0;
    std::optional<int> research; ///< The cost of the city's own research space, if it has one.
    std::optional<int> researchDamaged;
    std::string top; ///< Ids of its base tiles.
    std::string bottom;
    Ability ability = Ability::None;

    bool operator==(const City&) const = default;
};

} // namespace skylog

#pragma once

#include "core/content/catalogue.h"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace skylog {

inline constexpr std::size_t maxPackBytes = std::size_t{1} << 20U;
inline constexpr int packVersion = 1;

// The largest numbers that a tile may show.
inline constexpr int maxPrintedCost = 30; ///< Of a research space or an explosion.
inline constexpr int maxPrintedEnergy = 20;
inline constexpr int maxPrintedDigit = 9; ///< Every other number.

enum class PackFault : std::uint8_t {
    TooLarge,
    NotJson, ///< `place` is the line number.
    TooDeep,
    NewerVersion,
    Missing,     ///< `place` names the key.
    UnknownKey,  ///< `place` names the key.
    RepeatedKey, ///< `found` comes twice in one object.
    WrongType,
    OutOfRange,   ///< `found` is not within `least` to `most`.
    WrongCount,   ///< `found` rows or cells, where `least` are needed.
    BadId,        ///< Ids are up to 40 letters, digits and hyphens.
    UnknownWord,  ///< `found` is no symbol, action, room or city ability.
    UnknownTile,  ///< A city names the base tile `found`, which does not exist.
    LooseJoin,    ///< A `<` or `^` joins no room.
    BadRoom,      ///< The same effect twice, or a command effect beside another.
    StartCount,   ///< A top base has one start, below its first row; a bottom base has none.
    TeleportPair, ///< A teleport icon does not appear exactly twice on its tile.
    VoidRow,      ///< Void must fill whole rows, at the bottom of a tile for slot 4.
    ArrowOffBoard,
    NoSkull, ///< A tile for slot 3 must have the skull, which ends the mothership's way.
};

struct PackError {
    PackFault fault = PackFault::NotJson;
    std::string place; ///< A path into the file, with rows and cells counted from 1: "sky/1a/rows/3/cells/2".
    std::string found{};
    int least = 0;
    int most = 0;
};

/// Reads tiles and cities as people save them, and checks them. Cities may use the base tiles of `known`.
std::variant<Catalogue, PackError> readPack(std::string_view text, const Catalogue& known);

enum class PackLayout : std::uint8_t { Indented, OneLine };
std::string writePack(const Catalogue& pack, PackLayout layout = PackLayout::Indented);

/// The checks of `readPack`, for tiles that were made or changed in memory.
std::optional<PackError> checkPack(const Catalogue& pack, const Catalogue& known);

} // namespace skylog

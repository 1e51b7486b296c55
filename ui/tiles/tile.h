#pragma once

#include "core/content/catalogue.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace skylog {

enum class TileKind : std::uint8_t { Sky, Top, Bottom, City };

/// Any one thing of a catalogue.
struct Tile {
    TileKind kind = TileKind::Sky;
    std::variant<SkyTile, BaseTile, City> face;

    const std::string& id() const;
    /// The same kind and id, whatever is printed on them.
    bool standsFor(const Tile& other) const;
    bool operator==(const Tile&) const = default;
};

using Tiles = std::vector<Tile>;

Tiles tilesOf(const Catalogue& catalogue);
Catalogue catalogueOf(const Tiles& tiles);
/// The one among `tiles` that stands for `tile`.
std::optional<Tile> versionIn(const Tiles& tiles, const Tile& tile);
void removeVersionOf(Tiles& tiles, const Tile& tile);
/// Empty for a tile of the player's own.
std::optional<Tile> builtInVersionOf(const Tile& tile);

/// With the chapter that keeps it from spoiling anything: for a correction, that of the tile corrected; for a
/// new tile, no earlier than whatever is printed on it.
Tile withSafeChapter(Tile tile);

/// "Sky tile 1a", in the current language.
QString titleOf(const Tile& tile);
/// An id for a name as typed: "Łódź" gives "lodz".
std::string idFromName(const QString& name);

/// The first space of the room that a space is joined to, or that space itself. Both count from 0.
std::pair<int, int> anchorOf(const BaseTile& tile, int row, int column);

} // namespace skylog

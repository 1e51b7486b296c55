#pragma once

#include "core/rules/position/setup.h"

#include <optional>
#include <string_view>
#include <vector>

namespace skylog {

/// Tiles and cities by id: the built-in ones, a pack, or one laid over the other.
struct Catalogue {
    std::vector<SkyTile> sky;
    std::vector<BaseTile> tops;
    std::vector<BaseTile> bottoms;
    std::vector<City> cities;

    /// Each gives null for an unknown id. Letter case is ignored.
    const SkyTile* skyTile(std::string_view id) const;
    const BaseTile* top(std::string_view id) const;
    const BaseTile* bottom(std::string_view id) const;
    const City* city(std::string_view id) const;

    bool empty() const { return sky.empty() && tops.empty() && bottoms.empty() && cities.empty(); }
    /// Adds what `pack` holds, replacing anything with the same id.
    void overlay(const Catalogue& pack);

    /// A city on its normal side under `1a 2a 3a 4a`. Empty if the city or one of those tiles is unknown.
    std::optional<Setup> setupFor(std::string_view cityId) const;
    /// The other side of a sky tile, if it has one.
    const SkyTile* otherSide(const SkyTile& tile) const;
    /// Sets the scenario, clears the deal, and adds or removes the tile that a scenario lays on top of the
    /// sky.
    void setScenario(Setup& setup, Ability scenario) const;

    bool operator==(const Catalogue&) const = default;
};

/// The retail box, as a revision of the rules knew it. A released tile is never edited in place.
const Catalogue& builtInCatalogue(int revision = currentRevision);

/// The tiles and city of a set-up that differ from the built-in ones, and so must be stored with its game.
Catalogue customTilesOf(const Setup& setup);

} // namespace skylog

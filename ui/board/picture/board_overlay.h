#pragma once

#include "core/rules/events/effect.h"
#include "core/rules/position/spot.h"

#include <optional>
#include <vector>

namespace skylog {

/// A numbered marker, with the die that would go there.
struct SuggestionMarker {
    int number = 1;
    Spot spot;
    std::optional<Die> die{};

    bool operator==(const SuggestionMarker&) const = default;
};

/// What is drawn over a position.
struct BoardOverlay {
    Spots marked;      ///< Where the player may click now.
    Spots selected;    ///< What the player has picked up, or is about to act on.
    Spots highlighted; ///< What a lesson or a rule speaks of.
    std::vector<SuggestionMarker> suggestions;
    Effects preview; ///< Effects that would follow from this position: drawn as ghosts.
    Effects trail;   ///< Effects that led to this position: drawn as paths.
};

/// A preview of the ship, die or excavator on one spot being carried to another. Empty if there is none, or
/// the other spot is of another kind.
Effects previewOfCarrying(const State& state, const Spot& from, const Spot& to);

} // namespace skylog

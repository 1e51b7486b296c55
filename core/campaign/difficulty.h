#pragma once

#include "core/campaign/spoilers.h"
#include "core/record/chance.h"

#include <compare>
#include <optional>
#include <vector>

namespace skylog {

/// A difficulty, counted in half stars. It can be negative.
struct Stars {
    int halves = 0;
    auto operator<=>(const Stars&) const = default;
};

Stars difficultyOf(const Setup& setup);

/// Every difficulty that the opened components can make, ascending.
std::vector<Stars> possibleDifficulties(const Catalogue& catalogue, const Spoilers& spoilers);

/// A random battle of exactly that difficulty, from opened components only, with no deal. Empty if none has
/// it.
std::optional<Setup> drawSurprise(Stars difficulty, const Catalogue& catalogue, const Spoilers& spoilers,
                                  Random& random);

} // namespace skylog

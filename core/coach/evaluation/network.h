#pragma once

#include "core/coach/evaluation/facts.h"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skylog {

inline constexpr std::size_t wideUnits = 192;
inline constexpr std::size_t narrowUnits = 32;

// Whole numbers make the sums exact: they can be updated in any order, and every processor agrees on them.
inline constexpr int wideScale = 512;
inline constexpr int narrowScale = 2048;
/// With these limits, 32 bits hold the narrow layer's sums.
inline constexpr int wideCeiling = 4;
inline constexpr int narrowWeightLimit = 2;

inline constexpr double strengthSpan = 4;

struct alignas(64) WideRow {
    std::array<std::int16_t, wideUnits> units{};
};

/// Turns the narrow layer into log-odds. It is scaled by `narrowScale`.
struct OutputLayer {
    std::array<std::int32_t, narrowUnits> weights{};
    std::int32_t bias = 0;
};

/// The layers above the wide one.
struct alignas(64) Head {
    /// For each pair of wide units, and each narrow unit, the pair's two weights.
    std::array<std::int16_t, wideUnits * narrowUnits> weights{};
    std::array<std::int32_t, narrowUnits> biases{};
    OutputLayer output;
    /// What `strengthSpan` more strength adds to `output`. All zero in the coach's own network.
    OutputLayer outputByStrength;
};

/// Set-ups whose chances are calibrated together.
enum class Family : std::uint8_t { BaseGame, Campaign, Custom };
inline constexpr std::array allFamilies{Family::BaseGame, Family::Campaign, Family::Custom};
inline constexpr std::size_t familyCount = allFamilies.size();

/// Turns the network's log-odds into those of the coach at full effort, which wins more often than the
/// player that trained it, and the more so the more rounds are left.
struct Calibration {
    double slope = 1;
    double shift = 0;
    double shiftPerRound = 0;
    double bend = 0; ///< Below 0, it draws the middle of the scale towards an even chance.
    int games = 0;   ///< That it was fitted to.

    double straight(double logOdds, int roundsLeft) const
    {
        return (slope * logOdds) + shift + (shiftPerRound * roundsLeft);
    }
    double apply(double logOdds, int roundsLeft) const
    {
        const double unbent = straight(logOdds, roundsLeft);
        return unbent + (bend * std::tanh(unbent));
    }
};

/// What each measure of a game's decisions says of the player's strength: see `rating/performance.h`.
using RatingFormula = std::array<double, 16>;

/// Gives the log-odds of winning from a position's inputs.
struct Network {
    std::vector<WideRow> rows; ///< One for each input.
    std::array<Head, stageCount> heads{};
    std::array<Calibration, familyCount> calibrations{};
    RatingFormula ratingFormula{}; ///< Of the players' network.
    std::int32_t gamesTrained = 0;
};

std::string writeNetwork(const Network& network);
/// Empty unless the bytes are weights for this build's inputs.
std::optional<Network> readNetwork(std::string_view bytes);
/// The coach's own chance.
const Network& shippedNetwork();
/// The chance of a player of any strength.
const Network& shippedPlayerNetwork();

} // namespace skylog

#pragma once

#include "core/content/catalogue.h"
#include "core/rules/rules.h"

#include <cstdint>
#include <iterator>
#include <optional>
#include <utility>

namespace skylog {

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean the same everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}
    /// Seeded from the system.
    static Random unpredictable();

    std::uint64_t next()
    {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }
    /// From 0 to `count` - 1.
    std::size_t below(std::size_t count)
    {
        return static_cast<std::size_t>(((next() >> 32U) * count) >> 32U);
    }
    int between(int least, int most)
    {
        return least + static_cast<int>(below(static_cast<std::size_t>(most - least) + 1));
    }

    /// Between 0 and 1, and never either.
    double share()
    {
        constexpr std::size_t steps = 1U << 24U;
        return (static_cast<double>(below(steps)) + 0.5) / steps;
    }

    template <typename List>
    const auto& pick(const List& list)
    {
        return list[below(std::size(list))];
    }
    template <typename List>
    void shuffle(List& list)
    {
        for (std::size_t left = std::size(list); left > 1; --left) {
            std::swap(list[left - 1], list[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

/// True while the game waits for a roll or for a token to be turned up.
bool awaitsChance(const State& state);
/// The roll or token that the game waits for; `awaitsChance` must hold.
Event drawChance(const Rules& rules, const State& state, Random& random);

/// Turns exactly `threat` of the sky's tiles to their harder side, as far as they have one.
void drawThreat(Setup& setup, int threat, const Catalogue& catalogue, Random& random);
/// Fills `setup.deal` with the scenario's set-up draws.
void drawDeal(Setup& setup, Random& random);
/// Any city, side, sky, scenario and team of the catalogue.
Setup drawAnySetup(const Catalogue& catalogue, Random& random);

/// A uniform pick among the legal events, where the awaited roll counts as one. `scratch` saves allocations.
Event drawRandomMove(const Rules& rules, const State& state, Random& random, Events& scratch);

} // namespace skylog

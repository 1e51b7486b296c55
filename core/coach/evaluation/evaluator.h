#pragma once

#include "core/coach/evaluation/inputs.h"
#include "core/coach/evaluation/judge.h"
#include "core/coach/evaluation/kernels.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace skylog {

inline double chanceOf(double logOdds)
{
    return 1 / (1 + std::exp(-logOdds));
}

inline double logOddsOf(double chance)
{
    const double safe = std::clamp(chance, 1e-9, 1 - 1e-9);
    return std::log(safe / (1 - safe));
}

/// Runs the network on positions of one set-up. A fact's inputs are added up once, when it is first met, and
/// each position pays only for the facts in which it differs from the one before.
class Evaluator final : public Judge {
public:
    /// `rules` and `network` must outlive it.
    Evaluator(const Rules& rules, const Network& network, const Kernels& kernels = fastestKernels());

    /// Whose chance the players' network gives: see `Rating::strength`. It starts at 0.
    void setStrength(double strength);
    float evaluate(const State& state) override;
    std::uint64_t evaluations() const { return evaluations_; }

private:
    struct Known {
        const WideRow* row = nullptr;
        std::uint64_t lastSeen = 0;
        bool inSums = false;
    };

    void updateSums(std::span<const std::uint16_t> facts, std::span<const std::uint16_t> previous);
    const WideRow* addUp(std::uint16_t fact);

    WideRow sums_;
    std::array<OutputLayer, stageCount> outputs_;
    const Network* network_;
    const Kernels* kernels_;
    FactReader reader_;
    InputMap inputMap_;
    std::vector<Known> known_;
    std::vector<WideRow> factRows_; ///< Never grows beyond what is reserved, so its rows stay put.
    Inputs scratch_;
    std::array<FactList, 2> facts_; ///< Of this position and the one before, in turns.
    std::array<const WideRow*, maxFacts> added_{};
    std::array<const WideRow*, maxFacts> removed_{};
    std::uint64_t turn_ = 1;
    std::uint64_t evaluations_ = 0;
};

} // namespace skylog

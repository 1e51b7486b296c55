#pragma once

#include "core/rules/rules.h"

#include <array>
#include <cstdint>
#include <optional>

namespace skylog::teach {

enum class Topic : std::uint8_t {
    Descent,       ///< How many rows do the ships drop?
    GunDescent,    ///< The same, over a gun.
    EnergyGained,  ///< Where does the energy marker end?
    ResearchSteps, ///< How many spaces does research advance?
    ShipsShot,
    DigCost,
};
inline constexpr std::size_t topicCount = 6;

/// A question about a move that is chosen but not yet shown. The answer is what the rules then do.
struct Prediction {
    Topic topic = Topic::Descent;
    int answer = 0;
    int highestChoice = 0; ///< The player picks from 0 up to this.
};

/// Empty if the move is refused, or there is nothing to ask about it.
std::optional<Prediction> predictionFor(const Rules& rules, const State& state, const Event& event);

/// Decides when the guided game asks: once in a phase at most, and about each topic until it is known.
class Quiz {
public:
    /// Whether a question may come with the next move, so that its result should not be previewed.
    bool mayAsk(const Rules& rules, const State& state) const;
    std::optional<Prediction> questionFor(const Rules& rules, const State& state, const Event& event) const;
    void noteAnswer(const State& state, const Prediction& prediction, bool right);

private:
    std::array<bool, topicCount> known_{};
    int lastRound_ = 0;
    Phase lastPhase_ = Phase::Roll;
};

} // namespace skylog::teach

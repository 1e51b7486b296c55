#pragma once

#include "core/round/outcomes.h"
#include "core/round/sight.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace skylog {

/// Indices of outcomes.
using Candidates = std::vector<std::size_t>;

struct TableAnswer {
    Candidates candidates; ///< The outcomes that it leaves; the first shows on the board what it means.
    int key = 0; ///< The digit that picks it: a token's own number, or its place. 0 beyond the ninth.
    std::vector<Cell> cells{}; ///< What to mark on the board for it.
    SpaceSet spaces{};
};

/// A question about what the player can see. "None of these" is always a further answer.
struct TableQuestion {
    Sight sight;
    std::vector<TableAnswer> answers; ///< At least two.
};

/// A layout's outcomes, narrowed down to the table's by the fewest questions.
class LaidRound {
public:
    /// `outcomes` are those of `outcomesOf` in `before`.
    LaidRound(const State& before, RoundOutcomes outcomes);

    const State& before() const { return before_; }
    const RoundOutcomes& outcomes() const { return outcomes_; }
    /// Those that the answers so far leave.
    const Candidates& candidates() const { return trail_.back(); }

    /// Empty once one outcome is left.
    const std::optional<TableQuestion>& question() const { return question_; }
    /// `index` is one of the open question's answers.
    void answer(std::size_t index);
    /// Takes back the last answer; false if there is none.
    bool takeBack();
    int answersGiven() const { return static_cast<int>(trail_.size()) - 1; }

    /// The table's outcome once no question is open. Until then, the first that is left: the one whose moves
    /// are shown after "None of these".
    const RoundOutcome& outcome() const { return outcomes_[candidates().front()]; }
    /// The position that an answer stands for.
    const State& stateOf(const TableAnswer& answer) const
    {
        return outcomes_[answer.candidates.front()].state;
    }
    /// What a player with `table` before them answers to the open question; empty for "None of these".
    std::optional<std::size_t> answerFrom(const State& table) const;
    /// The outcome whose sky is most like one that is none of them, for taking the table as it is.
    const RoundOutcome& nearestTo(const Fleet& sky) const;

private:
    void ask();

    State before_;
    RoundOutcomes outcomes_;
    std::vector<Candidates> trail_;
    std::optional<TableQuestion> question_;
};

} // namespace skylog

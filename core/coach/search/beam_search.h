#pragma once

#include "core/coach/evaluation/judge.h"

#include <cstddef>
#include <span>
#include <vector>

namespace skylog {

/// How much a search keeps. Margins are in log-odds.
struct Beam {
    std::size_t width = 1;   ///< Positions followed at each depth.
    float margin = 1;        ///< A position this far behind the best is dropped.
    std::size_t endings = 1; ///< Lines reported.
};

/// Follows the most promising moves, a depth at a time, up to the next roll or token or the end of the game.
/// It reuses its memory, so it stops allocating once it is warm.
class BeamSearch {
public:
    /// A move from a node. Equal values are taken for one position, reached in different orders.
    struct Branch {
        float value = 0;
        int from = -1; ///< The node; -1 for no move at all.
        Event move;
    };
    struct Node {
        State state;
        Branch branch;
        int freeMoves = 0;
        float bestChild = -certainty;
    };

    /// `judge` must outlive it.
    explicit BeamSearch(Judge& judge) : judge_(&judge) {}

    /// Gives the best ending's log-odds. A root that awaits chance, or is over, is itself an ending. Where
    /// fixes have left no way to a roll, the ending is as far as one can get.
    float run(const State& root, const Beam& beam);

    const Rules& rules() const { return judge_->rules(); }
    /// Of the last run, best first; never empty.
    std::span<const Branch> endings() const { return endings_; }
    /// The positions whose moves the last run tried, the root first.
    std::span<const Node> nodes() const { return nodes_; }
    /// Moves that only go round in a circle are left out.
    Events lineTo(const Branch& branch) const;
    State outcomeOf(const Branch& branch) const;

private:
    void expand(std::size_t index, const Beam& beam, bool mustEnd);
    const Node& nodeOf(const Branch& branch) const { return nodes_[static_cast<std::size_t>(branch.from)]; }
    /// The earliest node on the way to `node` with the same position.
    const Node& firstVisit(const Node& node) const;

    Judge* judge_;
    std::vector<Node> nodes_;
    std::vector<Branch> frontier_;
    std::vector<Branch> endings_;
    Events moves_;
};

} // namespace skylog

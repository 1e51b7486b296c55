#include "core/coach/search/beam_search.h"

#include "core/coach/search/sensible_moves.h"
#include "core/record/chance.h"

#include <algorithm>

namespace skylog {
namespace {

constexpr int freeMovesInALine = 2;
/// Robots that are ready when built can go on building each other for ever, so a line this long only ends.
constexpr int longestLine = 24;

void keepIfAmongBest(std::vector<BeamSearch::Branch>& best, std::size_t limit, float value, std::size_t from,
                     const Event& move)
{
    if (best.size() == limit && value <= best.back().value) {
        return;
    }
    const auto place = std::ranges::find_if(best, [value](const auto& kept) { return kept.value <= value; });
    if (place != best.end() && place->value == value) {
        return;
    }
    best.insert(place, {value, static_cast<int>(from), move});
    if (best.size() > limit) {
        best.pop_back();
    }
}

bool endsLine(const State& state)
{
    return state.isOver() || awaitsChance(state);
}

} // namespace

float BeamSearch::run(const State& root, const Beam& beam)
{
    nodes_.clear();
    endings_.clear();
    nodes_.push_back({.state = root, .branch = {}});
    if (endsLine(root)) {
        endings_.push_back({judge_->evaluate(root), -1, {}});
    }
    std::size_t next = 0;
    for (int depth = 0; next < nodes_.size() && depth < (endings_.empty() ? 2 : 1) * longestLine; ++depth) {
        frontier_.clear();
        for (; next < nodes_.size(); ++next) {
            expand(next, beam, depth >= longestLine);
        }
        const float bestEnding = endings_.empty() ? -certainty : endings_.front().value;
        for (const Branch& branch : frontier_) {
            if (branch.value < std::max(bestEnding, frontier_.front().value) - beam.margin) {
                break;
            }
            const int freeMoves = nodeOf(branch).freeMoves;
            nodes_.push_back({outcomeOf(branch), branch, freeMoves + (isFreeMove(branch.move) ? 1 : 0)});
        }
    }
    if (endings_.empty()) {
        endings_.push_back(nodes_.back().branch);
        endings_.back().value = judge_->evaluate(nodes_.back().state);
    }
    return endings_.front().value;
}

void BeamSearch::expand(std::size_t index, const Beam& beam, bool mustEnd)
{
    Node& node = nodes_[index];
    sensibleMoves(rules(), node.state, node.freeMoves < freeMovesInALine, moves_);
    if (mustEnd && std::ranges::count(moves_, Event{End{}}) > 0) {
        moves_.assign(1, End{});
    }
    for (const Event& move : moves_) {
        State child = node.state;
        rules().applyLegal(child, move);
        const float value = judge_->evaluate(child);
        node.bestChild = std::max(node.bestChild, value);
        if (endsLine(child)) {
            keepIfAmongBest(endings_, beam.endings, value, index, move);
        } else {
            keepIfAmongBest(frontier_, beam.width, value, index, move);
        }
    }
}

Events BeamSearch::lineTo(const Branch& branch) const
{
    Events line;
    for (const Branch* step = &branch; step->from >= 0; step = &firstVisit(nodeOf(*step)).branch) {
        line.push_back(step->move);
    }
    std::ranges::reverse(line);
    return line;
}

const BeamSearch::Node& BeamSearch::firstVisit(const Node& node) const
{
    const Node* first = &node;
    for (const Node* earlier = &node; earlier->branch.from >= 0;) {
        earlier = &nodeOf(earlier->branch);
        first = earlier->state == node.state ? earlier : first;
    }
    return *first;
}

State BeamSearch::outcomeOf(const Branch& branch) const
{
    if (branch.from < 0) {
        return nodes_.front().state;
    }
    State state = nodeOf(branch).state;
    rules().applyLegal(state, branch.move);
    return state;
}

} // namespace skylog

#include "core/coach/reasons/aspects.h"

#include "core/coach/evaluation/projection.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace skylog {
namespace {

constexpr std::size_t aspectCount = indexOf(Aspect::Rerolls) + 1;
using Standing = std::array<int, aspectCount>;

/// Roughly what one unit of each aspect is worth. It only orders the reasons.
constexpr Standing aspectWeights{1000, 1000, 30, 60, 25, 12, 40, 7, 12, 8, 9, 10, 4, 2, 3};

bool endsRound(const RatedMove& move)
{
    return std::ranges::any_of(move.line,
                               [](const Event& event) { return std::holds_alternative<End>(event); });
}

void countShips(const Rules& rules, const State& state, const Projection& projection, Standing& standing)
{
    standing[indexOf(Aspect::WhiteShipsGone)] = state.whiteSupply();
    for (const Cell cell : state.ships.cells()) {
        if (!projection.openColumns.contains(cell.column) &&
            withinReach(rules, state, cell, projection.fighters)) {
            ++standing[indexOf(Aspect::ShipsShot)];
            standing[indexOf(Aspect::WhiteShipsGone)] += state.ships.at(cell) == ShipColour::White ? 1 : 0;
            continue;
        }
        standing[indexOf(Aspect::ShipHeight)] -= cell.row;
        standing[indexOf(Aspect::ShipsExposed)] +=
            cell.row > state.mothership && rules.markAt(state, cell).isExplosion() ? 1 : 0;
    }
}

/// With `wholeRound` false, the line is stopped before the mothership phase.
Standing standingAfter(const Rules& rules, State state, const RatedMove& move, bool wholeRound)
{
    Effects effects;
    bool roomsDone = wholeRound;
    for (const Event& event : move.line) {
        if (!wholeRound && std::holds_alternative<End>(event)) {
            roomsDone = true;
            break;
        }
        rules.applyLegal(state, event, &effects);
    }
    const Projection projection =
        roomsDone || state.isOver() || state.base.workers().empty()
            ? Projection{.energy = state.energy, .research = state.research, .excavator = state.excavator}
            : projectionOf(rules, state);
    Standing standing{};
    const auto of = [&standing](Aspect aspect) -> int& { return standing[indexOf(aspect)]; };
    of(Aspect::Win) = move.outcome.result == Result::Won ? 1 : 0;
    of(Aspect::Survival) = move.outcome.isOver() && move.outcome.result != Result::Won ? 0 : 1;
    of(Aspect::Research) = projection.research;
    of(Aspect::MothershipHeight) = -state.mothership;
    of(Aspect::Health) = rules.damageLimit(state) - state.damage;
    of(Aspect::Digging) = static_cast<int>(projection.excavator);
    of(Aspect::AbilityKept) = -static_cast<int>(std::ranges::count(state.characterSpent, true));
    of(Aspect::Energy) = projection.energy;
    of(Aspect::RoomsBegun) = projection.unfinished.size();
    of(Aspect::Rerolls) = roomsDone ? 0 : state.hand.size();
    of(Aspect::RobotPips) = std::min(projection.robot, maxPips);
    for (const Space robot : state.base.robots()) {
        of(Aspect::RobotPips) += state.base.at(robot).pips;
    }
    for (const Effect& effect : effects) {
        const auto* left = effect.as<ShipLeft>();
        of(Aspect::ShipsShot) += left != nullptr && left->departure == Departure::ShotDown ? 1 : 0;
    }
    countShips(rules, state, projection, standing);
    return standing;
}

bool wouldBite(const Rules& rules, const State& state, RowAction action)
{
    switch (action.kind) {
    case ActionKind::Excavator:
        return state.step == Step::Dice || state.digDie || state.excavator > rules.board().excavatorStart();
    case ActionKind::White: return state.whiteSupply() > 0;
    default: return true;
    }
}

} // namespace

int weightOf(Difference difference)
{
    return std::abs(difference.amount) * aspectWeights[indexOf(difference.aspect)];
}

std::vector<Difference> differences(const Rules& rules, const State& from, const RatedMove& move,
                                    const RatedMove& other)
{
    const bool wholeRound = from.step == Step::Spawn || (endsRound(move) && endsRound(other));
    const Standing mine = standingAfter(rules, from, move, wholeRound);
    Standing theirs = standingAfter(rules, from, other, wholeRound);
    for (const Aspect removesShips : {Aspect::ShipsShot, Aspect::Health, Aspect::MothershipHeight}) {
        // Rows summed over different ships say nothing.
        if (mine[indexOf(removesShips)] != theirs[indexOf(removesShips)]) {
            theirs[indexOf(Aspect::ShipHeight)] = mine[indexOf(Aspect::ShipHeight)];
        }
    }
    std::vector<Difference> found;
    for (std::size_t aspect = 0; aspect < aspectCount; ++aspect) {
        if (mine[aspect] != theirs[aspect]) {
            found.push_back({static_cast<Aspect>(aspect), mine[aspect] - theirs[aspect]});
        }
    }
    if (!found.empty() && found.front().aspect <= Aspect::Survival) {
        return {found.front()};
    }
    std::ranges::stable_sort(found, std::greater{}, weightOf);
    return found;
}

Nudge nudgeFor(const Rules& rules, const State& state, const Advice& advice)
{
    Nudge nudge;
    const RowAction next =
        rules.board().skyRow(std::min(state.mothership + 1, rules.board().skyHeight())).action;
    if (state.step != Step::Spawn && wouldBite(rules, state, next)) {
        nudge.coming = next;
    }
    const std::vector<RatedMove> moves = advice.bestDistinct(advice.moves.size());
    if (moves.front().outcome.result == Result::Won) {
        return {.theme = Aspect::Win};
    }
    // The theme is what the best move has over most others, so that no single poor move sets it.
    Standing votes{};
    for (const RatedMove& other : std::span{moves}.first((moves.size() / 2) + 1).subspan(1)) {
        const std::vector<Difference> found = differences(rules, state, moves.front(), other);
        const auto gain =
            std::ranges::find_if(found, [](Difference difference) { return difference.amount > 0; });
        if (gain != found.end()) {
            ++votes[indexOf(gain->aspect)];
        }
    }
    if (const int most = std::ranges::max(votes); most > 0) {
        nudge.theme = static_cast<Aspect>(std::ranges::find(votes, most) - votes.begin());
    }
    return nudge;
}

} // namespace skylog

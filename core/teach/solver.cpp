#include "core/teach/solver.h"

#include "core/record/chance.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace skylog::teach {
namespace {

/// Mixes what differs most within a round; equality settles the rest.
struct StandingHash {
    std::size_t operator()(const Standing& standing) const
    {
        constexpr std::uint64_t multiplier = 0x100000001B3U;
        const State& state = standing.state;
        std::uint64_t hash = state.base.occupied().bits();
        const auto mix = [&hash](auto value) {
            hash = (hash * multiplier) ^ static_cast<std::uint64_t>(value);
        };
        for (const Space space : state.base.occupied()) {
            mix(static_cast<int>(state.base.at(space).pips));
        }
        for (const Column column : allColumns) {
            mix(state.ships.rows(column).bits());
        }
        mix(state.energy);
        mix(state.research);
        mix(state.excavator);
        return static_cast<std::size_t>(hash);
    }
};

/// Removing a die unused can only make room for another, or feed an ability. The first matters to no goal
/// that ignores the base, and leaving it out makes the search some ten times smaller.
bool removalsCanMatter(const Rules& rules, const Goal& goal)
{
    return rules.setup().city.chapter > 0 || !rules.setup().team.empty() ||
           rules.setup().scenario != Ability::None ||
           std::ranges::any_of(goal.conditions, [](const Condition& condition) {
               return condition.measure == Measure::Workers || condition.measure == Measure::Robots;
           });
}

class LineSearch {
public:
    LineSearch(const Rules& rules, const Goal& goal, std::size_t budget)
        : rules_(&rules), goal_(&goal), budget_(budget), triesRemovals_(removalsCanMatter(rules, goal))
    {
    }

    Solution run(const Standing& from)
    {
        std::vector<Branch> path;
        Standing standing = from;
        while (!goal_->isReached(standing)) {
            if (goal_->isOpen(standing) && seen_.insert(standing).second) {
                if (seen_.size() > budget_) {
                    return {Proof::OutOfBudget, {}};
                }
                path.push_back({standing, movesOf(standing.state)});
            }
            while (!path.empty() && path.back().tried == path.back().moves.size()) {
                path.pop_back();
            }
            if (path.empty()) {
                return {};
            }
            Branch& branch = path.back();
            standing = goal_->after(*rules_, branch.standing, branch.moves[branch.tried++]);
        }
        Solution solution{Proof::Solvable, {}};
        for (const Branch& branch : path) {
            solution.line.push_back(branch.moves[branch.tried - 1]);
        }
        return solution;
    }

private:
    struct Branch {
        Standing standing;
        Events moves;
        std::size_t tried = 0;
    };

    Events movesOf(const State& state) const
    {
        Events moves = rules_->legalEvents(state);
        if (!triesRemovals_) {
            const bool placing = state.phase() == Phase::Dice;
            std::erase_if(moves, [placing](const Event& move) {
                return std::holds_alternative<Skip>(move) ||
                       (!placing && std::holds_alternative<Scrap>(move));
            });
        }
        return moves;
    }

    const Rules* rules_;
    const Goal* goal_;
    std::size_t budget_;
    bool triesRemovals_;
    std::unordered_set<Standing, StandingHash> seen_;
};

bool leadsToGoal(const Rules& rules, const Goal& goal, Standing standing, const Events& line)
{
    for (const Event& event : line) {
        if (!goal.isOpen(standing) || rules.check(standing.state, event)) {
            return false;
        }
        standing = goal.after(rules, standing, event);
    }
    return goal.isReached(standing);
}

/// Goes backwards, so that a room is dropped before the energy that paid for it.
Events withoutIdleMoves(const Rules& rules, const Goal& goal, const Standing& from, Events line)
{
    for (auto index = std::ssize(line) - 1; index >= 0; --index) {
        Events shorter = line;
        shorter.erase(shorter.begin() + index);
        if (leadsToGoal(rules, goal, from, shorter)) {
            line = std::move(shorter);
        }
    }
    return line;
}

} // namespace

Solution solve(const Rules& rules, const Goal& goal, const Standing& from, std::size_t budget)
{
    Solution solution = LineSearch{rules, goal, budget}.run(from);
    solution.line = withoutIdleMoves(rules, goal, from, std::move(solution.line));
    return solution;
}

std::vector<Standing> placementsFrom(const Rules& rules, const Goal& goal, const Standing& standing,
                                     SpaceSet onto)
{
    std::vector<Standing> placed;
    for (const Event& move : rules.legalEvents(standing.state)) {
        if (const auto* place = std::get_if<Place>(&move); place != nullptr && onto.contains(place->space)) {
            placed.push_back(goal.after(rules, standing, move));
        }
    }
    std::erase_if(placed, [](const Standing& child) { return awaitsChance(child.state); });
    return placed;
}

double shareOfGoodPlacements(const Rules& rules, const Goal& goal, const State& start, SpaceSet onto)
{
    // Each layer holds the positions with one more die placed, and the chance of coming to each.
    using Layer = std::unordered_map<Standing, double, StandingHash>;
    double share = 0;
    for (Layer layer{{Standing{start}, 1.0}}; !layer.empty();) {
        Layer next;
        for (const auto& [standing, chance] : layer) {
            if (standing.state.phase() != Phase::Dice) {
                LineSearch search{rules, goal, std::numeric_limits<std::size_t>::max()};
                share += search.run(standing).proof == Proof::Solvable ? chance : 0;
                continue;
            }
            const std::vector<Standing> placed = placementsFrom(rules, goal, standing, onto);
            for (const Standing& child : placed) {
                next[child] += chance / static_cast<double>(placed.size());
            }
        }
        layer = std::move(next);
    }
    return share;
}

} // namespace skylog::teach

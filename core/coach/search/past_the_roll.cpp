#include "core/coach/search/past_the_roll.h"

#include "core/record/chance.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

namespace skylog {
namespace {

/// Six imagined rolls in which every die shows each face once, so that luck nearly cancels out. Over six
/// batches, the first white and the first grey die also meet in every pair.
class RollBatch {
public:
    RollBatch(int number, Random& random) : tokenSeed_(random.next())
    {
        for (std::size_t die = 0; die < faces_.size(); ++die) {
            faces_[die] = {1, 2, 3, 4, 5, 6};
            if (die == 0) {
                std::ranges::rotate(faces_[die], faces_[die].begin() + (number % maxPips));
            } else if (die != greyDiceInBox) {
                random.shuffle(faces_[die]);
            }
        }
    }

    Event chance(const Rules& rules, const State& state, std::size_t turn) const
    {
        if (state.phase() != Phase::Roll) {
            const Events tokens = tokensOf(rules, state);
            return tokens[((tokenSeed_ % tokens.size()) + turn) % tokens.size()];
        }
        const DueRoll due = rules.dueRoll(state);
        Roll roll;
        for (int die = 0; die < due.grey; ++die) {
            roll.grey.add(Pips{faces_[static_cast<std::size_t>(die)][turn]});
        }
        for (int die = 0; die < due.white; ++die) {
            const bool isSet = due.whiteSix && die == due.white - 1;
            roll.white.add(
                Pips{isSet ? maxPips : faces_[greyDiceInBox + static_cast<std::size_t>(die)][turn]});
        }
        return roll;
    }

private:
    static Events tokensOf(const Rules& rules, const State& state)
    {
        Events events = rules.legalEvents(state);
        std::erase_if(events, [](const Event& event) { return !std::holds_alternative<Token>(event); });
        return events;
    }

    std::array<std::array<int, maxPips>, workerCount> faces_{};
    std::uint64_t tokenSeed_;
};

/// What the imagined rolls gave for one candidate.
struct Tally {
    std::vector<std::pair<State, double>> seen; ///< Few dice give the same roll often.
    double chances = 0;
    int batches = 0;
    double behindBest = 0;
};

void imagine(Candidate& candidate, Tally& tally, const RollBatch& batch, BeamSearch& search,
             const SearchBudget& budget)
{
    if (!candidate.contending || !awaitsChance(candidate.outcome)) {
        return;
    }
    const Rules& rules = search.rules();
    for (std::size_t turn = 0; turn < maxPips; ++turn) {
        State rolled = candidate.outcome;
        rules.applyLegal(rolled, batch.chance(rules, rolled, turn));
        auto known = std::ranges::find_if(tally.seen, [&rolled](const auto& seen) {
            return seen.first.hand == rolled.hand && seen.first == rolled;
        });
        if (known == tally.seen.end()) {
            known = tally.seen.emplace(known, rolled, chanceOf(search.run(rolled, budget.replies)));
        }
        tally.chances += known->second;
    }
    ++tally.batches;
    const double weight = tally.batches / (tally.batches + double{budget.trust});
    candidate.value = (weight * logOddsOf(tally.chances / (tally.batches * maxPips))) +
                      ((1 - weight) * candidate.firstValue);
}

double bestContending(std::span<const Candidate> candidates)
{
    double best = -certainty;
    for (const Candidate& candidate : candidates) {
        best = candidate.contending ? std::max(best, candidate.value) : best;
    }
    return best;
}

/// Returns how many go on.
int dropTrailing(std::span<Candidate> candidates, std::span<Tally> tallies, double margin)
{
    const double best = bestContending(candidates);
    int contending = 0;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        Candidate& candidate = candidates[index];
        if (candidate.contending && !candidate.keep && candidate.value < best - margin) {
            candidate.contending = false;
            tallies[index].behindBest = best - candidate.value;
        }
        contending += candidate.contending ? 1 : 0;
    }
    return contending;
}

} // namespace

void lookPastTheRoll(std::span<Candidate> candidates, SearchTeam& team, const SearchBudget& budget)
{
    // Little is at stake in a game that is all but decided.
    const double chance = chanceOf(bestContending(candidates));
    const auto batches =
        static_cast<int>(std::ceil((budget.rollBatches * 2 * std::sqrt(chance * (1 - chance))) - 0.6));

    const State& any = candidates.front().outcome;
    Random random{static_cast<std::uint64_t>((any.round * 1000) + (any.research * 10) + any.hand.size())};
    std::vector<Tally> tallies(candidates.size());
    const double firstBest = bestContending(candidates);
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        tallies[index].behindBest = firstBest - candidates[index].value;
    }
    for (int number = 0; number < batches; ++number) {
        if (dropTrailing(candidates, tallies, budget.contest / std::sqrt(1 + (0.7 * number))) < 2) {
            break;
        }
        const RollBatch batch{number, random};
        team.share(candidates.size(), [&](BeamSearch& search, std::size_t index) {
            imagine(candidates[index], tallies[index], batch, search, budget);
        });
    }
    const double best = bestContending(candidates);
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (!candidates[index].contending && !candidates[index].outcome.isOver()) {
            candidates[index].value = best - tallies[index].behindBest;
        }
    }
}

} // namespace skylog

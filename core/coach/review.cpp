#include "core/coach/review.h"

#include "core/coach/parallel.h"
#include "core/coach/search/budget.h"
#include "core/record/game.h"

#include <algorithm>
#include <mutex>

namespace skylog {
namespace {

/// The coach's own figures for one move differ by about this much from one look to the next.
constexpr double noticeableLoss = 0.005;

/// What is made of one position, and of the event played in it.
struct Judgement {
    std::optional<double> before;
    std::optional<double> after;
    std::optional<Decision> decision;
    bool unjudged = false;
};

bool isPlayersMove(const State& state, const Event& event)
{
    const bool repeatsSpawn = std::holds_alternative<Spawn>(event) && state.step != Step::Spawn;
    return !repeatsSpawn && !std::holds_alternative<Roll>(event) && !std::holds_alternative<Token>(event) &&
           !std::holds_alternative<Fix>(event);
}

Judgement judgeEvent(Coach& coach, const Game& game, std::size_t index)
{
    const State& state = game.stateAt(index);
    if (index == game.reach() || !isPlayersMove(state, game.record().events[index])) {
        return {.before = coach.chance(state)};
    }
    const Event& event = game.record().events[index];
    const Advice advice = coach.advise(state, event);
    const RatedMove* played = advice.find(event);
    if (played == nullptr) {
        return {.before = coach.chance(state), .unjudged = true};
    }
    const RatedMove& best = advice.moves.front().win > played->win ? advice.moves.front() : *played;
    Judgement judgement{.before = best.win, .after = played->win};
    if (advice.bestDistinct(2).size() > 1) {
        judgement.decision = Decision{index, state.round, *played, best};
    }
    return judgement;
}

Review assembleReview(const Game& game, std::vector<Judgement>& judgements)
{
    Review review;
    double movedByFixes = 0;
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        Judgement& judgement = judgements[index];
        const State& state = game.stateAt(index);
        if (index > 0 && awaitsChance(state) && judgements[index - 1].after) {
            // The move that led here was looked into more deeply than this position alone.
            judgement.before = judgements[index - 1].after;
        }
        if (index > 0 && std::holds_alternative<Fix>(game.record().events[index - 1])) {
            ++review.fixes;
            if (judgement.before && !review.chances.empty()) {
                movedByFixes += *judgement.before - review.chances.back().win;
            }
        }
        if (judgement.before) {
            review.chances.push_back({index, state.round, *judgement.before});
        }
        if (judgement.decision) {
            review.decisions.push_back(*judgement.decision);
        }
        review.unjudgedMoves += judgement.unjudged ? 1 : 0;
    }
    if (game.record().setup.rolls != Rolls::Unlogged && !review.chances.empty()) {
        review.luck =
            review.chances.back().win - review.chances.front().win + review.givenAway() - movedByFixes;
    }
    return review;
}

} // namespace

double Review::givenAway() const
{
    double sum = 0;
    for (const Decision& decision : decisions) {
        sum += decision.loss();
    }
    return sum;
}

double Review::errorRate() const
{
    return decisions.empty() ? 0 : givenAway() / static_cast<double>(decisions.size());
}

std::vector<Decision> Review::costliest(std::size_t count) const
{
    std::vector<Decision> worst = decisions;
    std::erase_if(worst, [](const Decision& decision) { return decision.loss() < noticeableLoss; });
    std::ranges::stable_sort(worst, std::greater{}, &Decision::loss);
    worst.resize(std::min(count, worst.size()));
    return worst;
}

std::optional<Review> reviewGame(const Record& record, Effort effort, const Progress& progress)
{
    const Game game{record};
    std::vector<Judgement> judgements(game.reach() + 1);
    Tickets tickets{judgements.size()};
    std::mutex reporting;
    std::size_t done = 0;
    bool cancelled = false;
    bool calibrated = false;
    onThreads(usefulThreads(), [&] {
        Coach coach{record.setup, budgetFor(effort), shippedNetwork()};
        for (std::size_t index = 0; tickets.take(index);) {
            judgements[index] = judgeEvent(coach, game, index);
            const std::scoped_lock lock{reporting};
            calibrated = coach.isCalibrated();
            if (!cancelled && progress && !progress(++done, judgements.size())) {
                cancelled = true;
                tickets.cancel();
            }
        }
    });
    if (cancelled) {
        return std::nullopt;
    }
    Review review = assembleReview(game, judgements);
    review.calibrated = calibrated;
    return review;
}

} // namespace skylog

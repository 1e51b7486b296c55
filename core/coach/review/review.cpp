#include "core/coach/review/review.h"

#include "core/coach/evaluation/network.h"
#include "core/coach/parallel.h"
#include "core/coach/review/habit_finder.h"
#include "core/coach/review/relaying.h"
#include "core/coach/search/budget.h"
#include "core/coach/unlogged_dice.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <span>

namespace skylog {
namespace {

/// The coach's own figures for one move differ by about this much from one look to the next.
constexpr double noticeableLoss = 0.005;

/// What is made of one position, and of the event played in it.
struct Judgement {
    std::optional<double> before{}; ///< The coach's own chance, like `after`.
    std::optional<double> after{};
    std::optional<double> yours{};
    std::optional<Decision> decision{};
    bool unjudged = false;
};

bool isChanceEvent(const Event& event)
{
    return std::holds_alternative<Roll>(event) || std::holds_alternative<Token>(event);
}

bool isPlayersMove(const State& state, const Event& event)
{
    const bool repeatsSpawn = std::holds_alternative<Spawn>(event) && state.step != Step::Spawn;
    return !repeatsSpawn && !isChanceEvent(event) && !std::holds_alternative<Fix>(event) &&
           !std::holds_alternative<WholeRound>(event);
}

/// Whether this is the first die of its round to be placed without a logged roll.
bool beginsUnloggedDice(const Game& game, const PlayedRound& round, std::size_t index)
{
    const auto placesUnlogged = [&game](std::size_t each) {
        return std::holds_alternative<Place>(game.record().events[each]) &&
               holdsUnknownDice(game.stateAt(each));
    };
    for (std::size_t earlier = round.first; earlier < index; ++earlier) {
        if (placesUnlogged(earlier)) {
            return false;
        }
    }
    return placesUnlogged(index);
}

std::optional<Decision> judgeTogether(Coach& coach, const Game& game, PlayedRound round, std::size_t index)
{
    round.first = index;
    const std::optional<LiftedDice> dice = liftDice(game, round);
    if (!dice) {
        return std::nullopt;
    }
    Relaying relaying = relay(coach, *dice);
    for (RatedMove* move : {&relaying.played, &relaying.best}) {
        move->yours = coach.yourChance(move->outcome, move->win).value_or(move->win);
    }
    const auto& [played, relaid] = relaying;
    return Decision{.index = index,
                    .round = round.number,
                    .faced = dice->state,
                    .played = played,
                    .best = relaid.yours > played.yours ? relaid : played,
                    .coachsChoice = relaid.win > played.win ? relaid : played,
                    .wholeRound = true};
}

Judgement judgeEvent(Coach& coach, const Game& game, std::span<const PlayedRound> rounds, std::size_t index)
{
    const State& state = game.stateAt(index);
    Judgement judgement;
    if (index == game.reach() || !isPlayersMove(state, game.record().events[index])) {
        judgement.before = coach.chance(state);
        return judgement;
    }
    const Event& event = game.record().events[index];
    const Advice advice = coach.advise(state, event);
    const RatedMove* played = advice.find(event);
    if (played == nullptr) {
        judgement.before = coach.chance(state);
        judgement.unjudged = true;
        const PlayedRound& round =
            *std::ranges::find_if(rounds, [index](auto& each) { return each.holds(index); });
        if (beginsUnloggedDice(game, round, index)) {
            judgement.decision = judgeTogether(coach, game, round, index);
        }
        return judgement;
    }
    const RatedMove& best = advice.moves.front().yours > played->yours ? advice.moves.front() : *played;
    const RatedMove& coachs = advice.coachsChoice().win > played->win ? advice.coachsChoice() : *played;
    judgement.before = coachs.win;
    judgement.after = played->win;
    if (advice.bestDistinct(2).size() > 1) {
        judgement.decision = Decision{index, state.round, state, *played, best, coachs};
    }
    return judgement;
}

Judgement judgePosition(Coach& coach, const Game& game, std::span<const PlayedRound> rounds,
                        std::size_t index)
{
    Judgement judgement = judgeEvent(coach, game, rounds, index);
    if (judgement.before) {
        judgement.yours = coach.yourChance(game.stateAt(index), *judgement.before);
    }
    return judgement;
}

bool logsEveryRoll(const Game& game)
{
    const auto events = std::span{game.record().events}.first(game.reach());
    return game.record().setup.rolls != Rolls::Unlogged &&
           std::ranges::count(events, Event{WholeRound{}}) == 0;
}

void addChances(const Game& game, std::vector<Judgement>& judgements, Review& review)
{
    double movedByFixes = 0;
    double yourLuck = 0;
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        Judgement& judgement = judgements[index];
        const State& state = game.stateAt(index);
        if (index > 0 && awaitsChance(state) && judgements[index - 1].after) {
            // The move that led here was looked into more deeply than this position alone.
            judgement.before = judgements[index - 1].after;
        }
        const Event* last = index > 0 ? &game.record().events[index - 1] : nullptr;
        const bool fixed = last != nullptr && std::holds_alternative<Fix>(*last);
        review.fixes += fixed ? 1 : 0;
        if (!judgement.before || !judgement.yours) {
            continue;
        }
        if (last != nullptr && !review.chances.empty()) {
            const double change = *judgement.yours - review.chances.back().yours;
            if (fixed) {
                movedByFixes += *judgement.before - review.chances.back().win;
            } else {
                (isChanceEvent(*last) ? yourLuck : review.yours.skill) += change;
            }
        }
        review.chances.push_back({index, state.round, *judgement.before, *judgement.yours});
    }
    if (logsEveryRoll(game) && !review.chances.empty()) {
        review.yours.luck = yourLuck;
        review.coachs.luck =
            review.chances.back().win - review.chances.front().win - review.coachs.skill - movedByFixes;
    }
}

/// The decision that stands for a wasted round: ending it with rooms unused, or else its costliest. Null
/// if a missed win already does.
Decision* blameForWasting(const PlayedRound& round, std::vector<Decision>& decisions)
{
    Decision* blamed = nullptr;
    for (Decision& decision : decisions) {
        if (round.holds(decision.index) && decision.blunder == Blunder::MissedWin) {
            return nullptr;
        }
        const bool couldHelp = decision.best.line != decision.played.line && !decision.best.outcome.isOver();
        if (round.holds(decision.index) && decision.index <= round.end && couldHelp &&
            (blamed == nullptr || decision.index == round.end || decision.loss() > blamed->loss())) {
            blamed = &decision;
        }
    }
    return blamed;
}

void markBlunders(const Game& game, std::span<const PlayedRound> rounds, std::vector<Decision>& decisions)
{
    const State& last = game.stateAt(game.reach());
    for (Decision& decision : decisions) {
        // Values that a reroll brought cannot be held against the dice placed before it.
        const bool wasInHand = decision.best.outcome.result == Result::Won && !decision.wholeRound;
        const bool wonAnyway = last.result == Result::Won && last.round == decision.round;
        if (wasInHand && decision.played.outcome.result != Result::Won && !wonAnyway) {
            decision.blunder = Blunder::MissedWin;
        }
    }
    for (const PlayedRound& round : rounds) {
        if (Decision* blamed = round.isWasted() ? blameForWasting(round, decisions) : nullptr) {
            blamed->blunder = Blunder::WastedRound;
            blamed->diceWasted = round.deeds.dicePlaced;
        }
    }
}

void addDecisions(const Game& game, std::span<const PlayedRound> rounds,
                  const std::vector<Judgement>& judgements, Review& review)
{
    for (const PlayedRound& round : rounds) {
        int unjudged = 0;
        bool judgedTogether = false;
        for (const Judgement& judgement :
             std::span{judgements}.subspan(round.first, round.next - round.first)) {
            if (judgement.decision) {
                review.decisions.push_back(*judgement.decision);
                review.coachs.skill -= judgement.decision->coachsLoss();
                judgedTogether = judgedTogether || judgement.decision->wholeRound;
            }
            unjudged += judgement.unjudged ? 1 : 0;
        }
        review.unjudgedMoves += unjudged;
        if (unjudged > 0 && !judgedTogether) {
            review.unjudgedRounds.push_back(round.number);
        }
    }
    markBlunders(game, rounds, review.decisions);
}

} // namespace

double Review::errorRate() const
{
    return decisions.empty() ? 0 : (0 - coachs.skill) / static_cast<double>(decisions.size());
}

std::vector<Decision> Review::costliest(std::size_t count) const
{
    std::vector<Decision> worst = decisions;
    std::erase_if(worst, [](const Decision& decision) {
        return decision.blunder == Blunder::None && decision.loss() < noticeableLoss;
    });
    std::ranges::stable_sort(worst, std::greater{}, &Decision::loss);
    std::ranges::stable_partition(worst, [](const Decision& each) { return each.blunder != Blunder::None; });
    for (const Blunder blunder : {Blunder::WastedRound, Blunder::MissedWin}) {
        if (const auto found = std::ranges::find(worst, blunder, &Decision::blunder); found != worst.end()) {
            std::rotate(worst.begin(), found, found + 1);
        }
    }
    worst.resize(std::min(count, worst.size()));
    return worst;
}

std::optional<Review> reviewGame(const Record& record, Rating rating, Effort effort, const Progress& progress)
{
    const Game game{record};
    const std::vector<PlayedRound> rounds = roundsOf(game);
    Review review;
    review.rating = rating;
    review.headway = headwayOf(game);
    // The two long jobs go first, so that no thread is left with one at the end.
    const std::array<std::function<void()>, 2> wholeGameJobs{
        [&] { review.pace = paceOf(record.setup); }, [&] { review.habits = worthNaming(habitsOf(game)); }};
    std::vector<Judgement> judgements(game.reach() + 1);
    const std::size_t jobs = wholeGameJobs.size() + judgements.size();
    Tickets tickets{jobs};
    std::mutex reporting;
    std::size_t done = 0;
    bool cancelled = false;
    onThreads(usefulThreads(), [&] {
        Coach coach{record.setup, budgetFor(effort), shippedNetwork()};
        coach.setPlayer(rating, shippedPlayerNetwork());
        for (std::size_t job = 0; tickets.take(job);) {
            if (job < wholeGameJobs.size()) {
                wholeGameJobs[job]();
            } else {
                const std::size_t index = job - wholeGameJobs.size();
                judgements[index] = judgePosition(coach, game, rounds, index);
            }
            const std::scoped_lock lock{reporting};
            review.calibrated = coach.isCalibrated();
            if (!cancelled && progress && !progress(++done, jobs)) {
                cancelled = true;
                tickets.cancel();
            }
        }
    });
    if (cancelled) {
        return std::nullopt;
    }
    addDecisions(game, rounds, judgements, review);
    addChances(game, judgements, review);
    return review;
}

} // namespace skylog

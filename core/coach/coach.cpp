#include "core/coach/coach.h"

#include "core/coach/battles.h"
#include "core/coach/rating/player_view.h"
#include "core/coach/search/past_the_roll.h"
#include "core/coach/search/sensible_moves.h"
#include "core/coach/unlogged_dice.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace skylog {
namespace {

/// So many moves of a hint are looked into to the end, since they are shown with their chances.
constexpr std::size_t movesShown = 3;

Setup withLoggedRolls(Setup setup)
{
    setup.rolls = Rolls::Logged;
    return setup;
}

/// The best lines from a position, or those that begin with the move `first`.
std::vector<Candidate> bestLines(BeamSearch& search, State state, const Beam& beam,
                                 const std::optional<Event>& first = {})
{
    if (first) {
        search.rules().applyLegal(state, *first);
    }
    search.run(state, beam);
    std::vector<Candidate> lines;
    for (const BeamSearch::Branch& ending : search.endings()) {
        Events line = search.lineTo(ending);
        if (first) {
            line.insert(line.begin(), *first);
        }
        lines.push_back({std::move(line), search.outcomeOf(ending), ending.value, ending.value});
    }
    return lines;
}

} // namespace

const RatedMove* Advice::find(const Event& event) const
{
    const auto found = std::ranges::find(moves, event, &RatedMove::event);
    return found == moves.end() ? nullptr : &*found;
}

const RatedMove& Advice::coachsChoice() const
{
    return *std::ranges::max_element(moves, {}, &RatedMove::win);
}

std::vector<RatedMove> Advice::bestDistinct(std::size_t count) const
{
    std::vector<RatedMove> best;
    for (const RatedMove& move : moves) {
        if (!move.repeatsBetter && best.size() < count) {
            best.push_back(move);
        }
    }
    return best;
}

struct Coach::Mind {
    Mind(const Setup& setup, const SearchBudget& searchBudget, const Network& network, int threads)
        : rules(withLoggedRolls(setup)), budget(searchBudget), team(rules, network, threads)
    {
        if (const std::optional<Family> family = familyOf(setup); family && budget.calibrated) {
            calibration = network.calibrations[indexOf(*family)];
        }
    }

    int roundsLeft(const State& state) const { return rules.board().skullRow() - state.mothership; }

    /// All moves of a position are shown on the scale of `from`, so that calibration cannot reorder them.
    double shown(const Candidate& candidate, const State& from) const
    {
        if (candidate.outcome.isOver()) {
            return candidate.outcome.result == Result::Won ? 1 : 0;
        }
        return chanceOf(calibration.apply(candidate.value, roundsLeft(from)));
    }

    RatedMove rated(const Candidate& candidate, const State& from) const
    {
        const double win = shown(candidate, from);
        return {.event = candidate.line.empty() ? Event{} : candidate.line.front(),
                .win = win,
                .line = candidate.line,
                .outcome = candidate.outcome,
                .yours = win};
    }

    /// The best lines, a quicker look after every sensible move, and a full one after `favoured`.
    std::vector<Candidate> linesAfterEveryMove(const State& state, const std::optional<Event>& favoured)
    {
        Events moves;
        sensibleMoves(rules, state, true, moves);
        std::vector<std::pair<std::optional<Event>, Beam>> searches{{std::nullopt, budget.lines}};
        for (const Event& move : moves) {
            State next = state;
            rules.applyLegal(next, move);
            if (next != state) {
                searches.emplace_back(move, budget.replies);
            }
        }
        if (favoured) {
            searches.emplace_back(favoured, budget.lines);
        }
        std::vector<std::vector<Candidate>> found(searches.size());
        team.share(searches.size(), [&](BeamSearch& search, std::size_t index) {
            found[index] = bestLines(search, state, searches[index].second, searches[index].first);
        });
        std::vector<Candidate> lines;
        for (std::vector<Candidate>& some : found) {
            std::ranges::move(some, std::back_inserter(lines));
        }
        return lines;
    }

    /// Lines with one outcome are looked into once, and share the result.
    void weigh(std::vector<Candidate>& lines, const std::optional<Event>& favoured)
    {
        std::ranges::stable_sort(lines, std::greater{}, &Candidate::firstValue);
        std::vector<Candidate> outcomes;
        Events kept;
        for (const Candidate& line : lines) {
            const bool isNew = outcomes.empty() || outcomes.back().firstValue != line.firstValue;
            if (isNew) {
                outcomes.push_back(line);
                outcomes.back().contending = outcomes.size() <= budget.lines.endings;
            }
            if (line.line.empty() || std::ranges::count(kept, line.line.front()) > 0) {
                continue;
            }
            if ((isNew &&
                 std::ranges::count(outcomes, true, &Candidate::keep) < std::ptrdiff_t{movesShown}) ||
                line.line.front() == favoured) {
                outcomes.back().keep = outcomes.back().contending = true;
            }
            kept.push_back(line.line.front());
        }
        lookPastTheRoll(outcomes, team, budget);
        for (Candidate& line : lines) {
            line.value = std::ranges::find(outcomes, line.firstValue, &Candidate::firstValue)->value;
        }
        std::ranges::stable_sort(lines, std::greater{}, &Candidate::value);
    }

    Rules rules;
    SearchBudget budget;
    Calibration calibration;
    SearchTeam team;
    std::optional<PlayerView> player; ///< Empty if the player is as strong as the coach.
};

Coach::Coach(const Setup& setup, Rating rating, Effort effort) : Coach(setup, effort)
{
    setPlayer(rating, shippedPlayerNetwork());
}

Coach::Coach(const Setup& setup, Effort effort)
    : Coach(setup, budgetFor(effort), shippedNetwork(), usefulThreads())
{
}

Coach::Coach(const Setup& setup, const SearchBudget& budget, const Network& network, int threads)
    : mind_(std::make_unique<Mind>(setup, budget, network, threads))
{
}

Coach::~Coach() = default;

void Coach::setPlayer(Rating rating, const Network& network)
{
    mind_->player.reset();
    if (rating < Rating::ofTheCoach()) {
        mind_->player.emplace(mind_->rules, rating, network);
    }
}

const Rules& Coach::rules() const
{
    return mind_->rules;
}

bool Coach::isCalibrated() const
{
    return mind_->calibration.games > 0;
}

Advice Coach::advise(const State& state, const std::optional<Event>& alsoRate)
{
    if (state.isOver() || holdsUnknownDice(state)) {
        return {.silence = state.isOver() ? Silence::GameOver : Silence::DiceUnknown};
    }
    std::vector<Candidate> lines = mind_->linesAfterEveryMove(state, alsoRate);
    mind_->weigh(lines, alsoRate);

    Advice advice;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->line.empty()) {
            if (line == lines.begin()) {
                advice.silence = awaitsChance(state) ? Silence::AwaitsChance : Silence::NoMove;
            }
            if (!alsoRate) {
                break; // What is left is worse than rolling at once.
            }
        } else if (advice.find(line->line.front()) == nullptr) {
            advice.moves.push_back(mind_->rated(*line, state));
            advice.moves.back().repeatsBetter =
                line != lines.begin() && (line - 1)->firstValue == line->firstValue &&
                advice.moves.size() > 1 &&
                advice.moves[advice.moves.size() - 2].win == advice.moves.back().win;
        }
    }
    if (mind_->player) {
        mind_->player->rerank(state, advice.moves);
    }
    return advice;
}

RatedMove Coach::plan(const State& state)
{
    std::vector<Candidate> lines = bestLines(mind_->team.leader(), state, mind_->budget.lines);
    lookPastTheRoll(lines, mind_->team, mind_->budget);
    return mind_->rated(*std::ranges::max_element(lines, {}, &Candidate::value), state);
}

std::optional<double> Coach::chance(const State& state)
{
    const std::optional<State> known = asIfLogged(state);
    return known ? std::optional{plan(*known).win} : std::nullopt;
}

std::optional<double> Coach::yourChance(const State& state)
{
    const std::optional<double> win = chance(state);
    return win ? yourChance(state, *win) : std::nullopt;
}

std::optional<double> Coach::yourChance(const State& state, double win)
{
    const std::optional<State> known = asIfLogged(state);
    if (!known) {
        return std::nullopt;
    }
    return mind_->player ? mind_->player->chance(*known, win) : win;
}

double Coach::glance(const State& state)
{
    return mind_->player ? mind_->player->glance(state) : mind_->team.glance(state);
}

State Coach::playOut(State state, Random& random, Events* events, std::vector<Forecast>* forecasts)
{
    // Free transfers before a roll could otherwise go back and forth for ever.
    constexpr int mostLinesBetweenRolls = 4;
    int lines = 0;
    while (!state.isOver()) {
        RatedMove best = ++lines > mostLinesBetweenRolls ? RatedMove{.outcome = state} : plan(state);
        if (best.line.empty() && !awaitsChance(state)) {
            break;
        }
        if (best.line.empty()) {
            lines = 0;
            best.line = {drawChance(rules(), state, random)};
            rules().applyLegal(best.outcome, best.line.front());
        } else if (forecasts != nullptr && !best.outcome.isOver()) {
            forecasts->push_back({best.win, mind_->roundsLeft(state)});
        }
        state = best.outcome;
        if (events != nullptr) {
            events->insert(events->end(), best.line.begin(), best.line.end());
        }
    }
    return state;
}

std::uint64_t Coach::positionsEvaluated() const
{
    return mind_->team.evaluations();
}

} // namespace skylog

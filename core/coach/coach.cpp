#include "core/coach/coach.h"

#include "core/coach/battles.h"
#include "core/coach/search/past_the_roll.h"
#include "core/coach/search/sensible_moves.h"

#include <algorithm>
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

bool holdsUnknownDice(const State& state)
{
    return std::ranges::any_of(state.hand, [](Die die) { return die.colour == DieColour::Unknown; });
}

/// A round's start as it stands before a logged roll. Later in the dice phase, the colours left are not
/// known.
std::optional<State> asIfLogged(State state)
{
    if (state.isOver() || !holdsUnknownDice(state)) {
        return state;
    }
    if (!state.base.workers().empty()) {
        return std::nullopt;
    }
    auto unknown = std::ranges::count(state.hand, DieColour::Unknown, &Die::colour);
    for (Die& die : state.hand) {
        if (die.colour == DieColour::Unknown) {
            die = {unknown-- > whiteDiceInBox ? DieColour::Grey : DieColour::White, {}};
        }
    }
    state.step = std::min(state.step, Step::Roll);
    return state;
}

} // namespace

const RatedMove* Advice::find(const Event& event) const
{
    const auto found = std::ranges::find(moves, event, &RatedMove::event);
    return found == moves.end() ? nullptr : &*found;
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
    Mind(const Setup& setup, const SearchBudget& searchBudget, const Network& network)
        : rules(withLoggedRolls(setup)), budget(searchBudget), evaluator(rules, network), search(evaluator)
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
        return {candidate.line.empty() ? Event{} : candidate.line.front(), shown(candidate, from),
                candidate.line, candidate.outcome};
    }

    Candidate candidateOf(const BeamSearch::Branch& ending) const
    {
        return {search.lineTo(ending), search.outcomeOf(ending), ending.value, ending.value};
    }

    std::vector<Candidate> bestLines(const State& state)
    {
        search.run(state, budget.lines);
        std::vector<Candidate> lines;
        for (const BeamSearch::Branch& ending : search.endings()) {
            lines.push_back(candidateOf(ending));
        }
        return lines;
    }

    /// The best lines that begin with `move`.
    void addLinesAfter(const State& state, const Event& move, const Beam& beam, std::vector<Candidate>& lines)
    {
        State next = state;
        rules.applyLegal(next, move);
        search.run(next, beam);
        for (const BeamSearch::Branch& ending : search.endings()) {
            Candidate& line = lines.emplace_back(candidateOf(ending));
            line.line.insert(line.line.begin(), move);
        }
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
        lookPastTheRoll(outcomes, rules, search, budget);
        for (Candidate& line : lines) {
            line.value = std::ranges::find(outcomes, line.firstValue, &Candidate::firstValue)->value;
        }
        std::ranges::stable_sort(lines, std::greater{}, &Candidate::value);
    }

    Rules rules;
    SearchBudget budget;
    Calibration calibration;
    Evaluator evaluator;
    BeamSearch search;
};

Coach::Coach(const Setup& setup, Effort effort) : Coach(setup, budgetFor(effort), shippedNetwork()) {}

Coach::Coach(const Setup& setup, const SearchBudget& budget, const Network& network)
    : mind_(std::make_unique<Mind>(setup, budget, network))
{
}

Coach::~Coach() = default;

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
    std::vector<Candidate> lines = mind_->bestLines(state);
    Events moves;
    sensibleMoves(rules(), state, true, moves);
    for (const Event& move : moves) {
        mind_->addLinesAfter(state, move, mind_->budget.replies, lines);
    }
    if (alsoRate) {
        mind_->addLinesAfter(state, *alsoRate, mind_->budget.lines, lines);
    }
    mind_->weigh(lines, alsoRate);

    Advice advice;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (line->line.empty()) {
            if (line == lines.begin()) {
                advice.silence = Silence::AwaitsChance;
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
    return advice;
}

RatedMove Coach::plan(const State& state)
{
    std::vector<Candidate> lines = mind_->bestLines(state);
    lookPastTheRoll(lines, rules(), mind_->search, mind_->budget);
    return mind_->rated(*std::ranges::max_element(lines, {}, &Candidate::value), state);
}

std::optional<double> Coach::chance(const State& state)
{
    const std::optional<State> known = asIfLogged(state);
    return known ? std::optional{plan(*known).win} : std::nullopt;
}

State Coach::playOut(State state, Random& random, Events* events, std::vector<Forecast>* forecasts)
{
    // Free transfers before a roll could otherwise go back and forth for ever.
    constexpr int mostLinesBetweenRolls = 4;
    int lines = 0;
    while (!state.isOver()) {
        RatedMove best = ++lines > mostLinesBetweenRolls ? RatedMove{.outcome = state} : plan(state);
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
    return mind_->evaluator.evaluations();
}

} // namespace skylog

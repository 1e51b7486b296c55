#include "core/coach/players/simulated_player.h"

#include "core/coach/search/sensible_moves.h"

#include <algorithm>
#include <bit>

namespace skylog {
namespace {

/// The rules allow a few loops that gain nothing, which a fickle player could stay in.
constexpr int mostMovesInARound = 40;
constexpr float unnoticed = 6;

} // namespace

SimulatedPlayer::SimulatedPlayer(const Rules& rules, const Style& style, std::uint64_t seed)
    : Judge(rules), style_(style), whims_(seed), search_(*this)
{
    if (style.insight > 0) {
        network_.emplace(rules, style.network != nullptr ? *style.network : shippedNetwork());
    }
}

float SimulatedPlayer::evaluate(const State& state)
{
    if (state.isOver()) {
        return valueOfResult(state);
    }
    float value = network_ ? style_.insight * network_->evaluate(state) : 0;
    if (style_.thumb > 0) {
        value += style_.thumb * byRulesOfThumb(rules(), state, style_.priorities);
    }
    // Nobody misjudges the rooms as much as the dice.
    const bool placing = placed_ < workerCount && planFrom_.step == Step::Dice;
    Random whim{mood_ + std::bit_cast<std::uint32_t>(value)};
    value += style_.noise * (placing ? 2.5F : 0.5F) * static_cast<float>(whim.share() - whim.share());
    if (placing && whim.share() < style_.oversight) {
        value -= unnoticed;
    }
    // Squeezed, since any open game must rank between a loss and a win.
    return value / 2;
}

std::optional<Event> SimulatedPlayer::plannedMove(const State& state)
{
    if (plan_.empty() || state != planFrom_) {
        mood_ = whims_.next();
        planFrom_ = state;
        placed_ = state.base.workers().size();
        search_.run(state, {.width = style_.lookAhead, .margin = 0.6F});
        plan_ = search_.lineTo(search_.endings().front());
        std::ranges::reverse(plan_);
    }
    if (plan_.empty()) {
        return std::nullopt;
    }
    const Event move = plan_.back();
    plan_.pop_back();
    rules().applyLegal(planFrom_, move);
    if (planFrom_.step != state.step) {
        plan_.clear();
    }
    return move;
}

std::optional<Event> SimulatedPlayer::bestThatSuitsQuirk(const State& state)
{
    Events moves;
    sensibleMoves(rules(), state, false, moves);
    std::optional<Event> best;
    float highest = -certainty / 2; // No habit makes it throw the game away.
    for (const Event& move : moves) {
        if (suitsQuirk(style_.quirk, rules(), state, move)) {
            State after = state;
            rules().applyLegal(after, move);
            if (const float value = evaluate(after); value > highest) {
                highest = value;
                best = move;
            }
        }
    }
    return best;
}

std::optional<Event> SimulatedPlayer::choose(const State& state)
{
    if (round_ != state.round) {
        round_ = state.round;
        movesThisRound_ = 0;
        inTheGrip_ = whims_.share() < style_.quirkShare;
    }
    if (++movesThisRound_ > mostMovesInARound && !rules().check(state, End{})) {
        return End{};
    }
    std::optional<Event> move = plannedMove(state);
    if (!move || !inTheGrip_) {
        return move;
    }
    const std::optional<Event> habitual =
        suitsQuirk(style_.quirk, rules(), state, *move) ? move : bestThatSuitsQuirk(state);
    inTheGrip_ = !habitual || !isUrge(style_.quirk);
    return habitual ? habitual : move;
}

std::optional<Event> SimulatedPlayer::next(const State& state, Random& dice)
{
    if (state.isOver()) {
        return std::nullopt;
    }
    return awaitsChance(state) ? drawChance(rules(), state, dice) : choose(state);
}

State SimulatedPlayer::playOut(State state, Random& dice, Events* events)
{
    round_ = 0;
    plan_.clear();
    while (const std::optional<Event> event = next(state, dice)) {
        rules().applyLegal(state, *event);
        if (events != nullptr) {
            events->push_back(*event);
        }
    }
    return state;
}

Record playGame(const Setup& setup, const Style& style, Random& random)
{
    const Rules rules{setup};
    Record record{setup};
    SimulatedPlayer{rules, style, random.next()}.playOut(rules.start(), random, &record.events);
    return record;
}

} // namespace skylog

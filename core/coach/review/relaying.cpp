#include "core/coach/review/relaying.h"

#include <algorithm>

namespace skylog {
namespace {

constexpr std::size_t layoutsFollowed = 20;
constexpr std::size_t layoutsPlayedOut = 6;

struct Layout {
    State state;
    Events placements{};
    double logOdds = 0;
};

/// The network knows only hands that the box could hold.
State withColouredHand(State state)
{
    int grey = 0;
    for (Die& die : state.hand) {
        die.colour = ++grey > greyDiceInBox ? DieColour::White : DieColour::Grey;
    }
    return state;
}

/// The layouts with one more die that look best. One that stops at a token or a question is dropped.
std::vector<Layout> withOneMoreDie(Coach& coach, const std::vector<Layout>& layouts)
{
    std::vector<Layout> next;
    Events moves;
    for (const Layout& layout : layouts) {
        coach.rules().legalEvents(layout.state, moves);
        for (const Event& move : moves) {
            if (!std::holds_alternative<Place>(move)) {
                continue;
            }
            State state = layout.state;
            coach.rules().applyLegal(state, move);
            if (state.phase() != Phase::Dice && !state.hand.empty()) {
                continue;
            }
            const double logOdds = coach.glance(withColouredHand(state));
            const auto rank = std::ranges::lower_bound(next, logOdds, std::greater{}, &Layout::logOdds);
            // Equal values are one layout, reached in another order.
            if (rank == next.end() ? next.size() < layoutsFollowed : rank->logOdds != logOdds) {
                next.insert(rank, {state, layout.placements, logOdds})->placements.push_back(move);
                next.resize(std::min(next.size(), layoutsFollowed));
            }
        }
    }
    return next;
}

RatedMove playedOut(Coach& coach, const Layout& layout)
{
    RatedMove move = coach.plan(layout.state);
    move.line.insert(move.line.begin(), layout.placements.begin(), layout.placements.end());
    move.event = move.line.front();
    return move;
}

} // namespace

std::optional<LiftedDice> liftDice(const Game& game, const PlayedRound& round)
{
    std::optional<LiftedDice> lifted;
    Hand hand;
    for (std::size_t index = round.first; index < round.next; ++index) {
        const Event& event = game.record().events[index];
        const auto* place = std::get_if<Place>(&event);
        const auto* act = std::get_if<Act>(&event);
        if (place != nullptr && !lifted) {
            lifted = {index, game.stateAt(index), {}};
        }
        if (!lifted || std::holds_alternative<Roll>(event) || std::holds_alternative<WholeRound>(event)) {
            continue;
        }
        const State& after = game.stateAt(index + 1);
        if (place != nullptr) {
            const Die die{DieColour::Unknown, place->die.pips};
            hand.add(die);
            lifted->placements.emplace_back(Place{die, place->space});
        } else if (act != nullptr && std::holds_alternative<Die>(act->target)) {
            // What the ability did to the die is in its value.
            lifted->state.characterSpent = after.characterSpent;
        } else if (!std::holds_alternative<Scrap>(event) || game.rules().apply(lifted->state, event)) {
            return std::nullopt;
        }
        if (after.hand.empty()) {
            std::ranges::stable_sort(hand);
            lifted->state.hand = hand;
            return lifted;
        }
    }
    return std::nullopt;
}

Relaying relay(Coach& coach, const LiftedDice& dice)
{
    Layout own{dice.state, dice.placements};
    for (const Event& event : dice.placements) {
        coach.rules().applyLegal(own.state, event);
    }
    Relaying relaying{.played = playedOut(coach, own), .best = {}};
    relaying.best = relaying.played;

    std::vector<Layout> layouts{{dice.state}};
    for (int die = 0; die < dice.state.hand.size(); ++die) {
        layouts = withOneMoreDie(coach, layouts);
    }
    layouts.resize(std::min(layouts.size(), layoutsPlayedOut));
    for (const Layout& layout : layouts) {
        RatedMove move = playedOut(coach, layout);
        if (coach.glance(move.outcome) > coach.glance(relaying.best.outcome)) {
            relaying.best = std::move(move);
        }
    }
    return relaying;
}

} // namespace skylog

#pragma once

#include "core/coach/evaluation/evaluator.h"
#include "core/coach/players/quirk.h"
#include "core/coach/players/rules_of_thumb.h"
#include "core/coach/search/beam_search.h"
#include "core/record/chance.h"
#include "core/record/record.h"

#include <optional>

namespace skylog {

/// How a stand-in for a person thinks. It never looks past a roll.
struct Style {
    float thumb = 1; ///< The weight of its rules of thumb.
    Priorities priorities{};
    float insight = 0;                ///< The weight of a network's opinion.
    const Network* network = nullptr; ///< Null for the coach's.
    std::size_t lookAhead = 1;        ///< The moves that it follows up; with 1 it sees one die ahead.
    float noise = 0;                  ///< By how much it misjudges a position.
    float oversight = 0;              ///< The share of placements that it does not notice.
    Quirk quirk = Quirk::None;
    float quirkShare = 0; ///< Of the rounds.
};

class SimulatedPlayer final : private Judge {
public:
    /// `rules` and the style's network must outlive it.
    SimulatedPlayer(const Rules& rules, const Style& style, std::uint64_t seed);

    /// Its move, or the roll or token that is due, drawn from `dice`. Empty if the game cannot go on.
    std::optional<Event> next(const State& state, Random& dice);
    /// Plays on to the end, and returns the last position.
    State playOut(State state, Random& dice, Events* events = nullptr);

private:
    float evaluate(const State& state) override;
    std::optional<Event> choose(const State& state);
    std::optional<Event> plannedMove(const State& state);
    std::optional<Event> bestThatSuitsQuirk(const State& state);

    Style style_;
    Random whims_;
    std::optional<Evaluator> network_;
    BeamSearch search_;
    std::uint64_t mood_ = 0; ///< Within one plan, a position is always misjudged alike.
    int placed_ = 0;         ///< Workers in the base when the plan was made.
    Events plan_;            ///< The next move is the last.
    State planFrom_;
    int round_ = 0;
    int movesThisRound_ = 0;
    bool inTheGrip_ = false;
};

/// A whole game.
Record playGame(const Setup& setup, const Style& style, Random& random);

} // namespace skylog

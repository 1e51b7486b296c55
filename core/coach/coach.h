#pragma once

#include "core/coach/rating/rating.h"
#include "core/record/chance.h"
#include "core/rules/rules.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace skylog {

struct Network;
struct SearchBudget;

/// Budgets count positions, never time, so the same question always gets the same answer.
enum class Effort : std::uint8_t { Quick, Full };

struct RatedMove {
    Event event;
    double win = 0; ///< The coach's own chance after it. Unless the coach is calibrated, it only ranks.
    Events line;    ///< `event`, and the best way on from there up to the next roll or token.
    State outcome;  ///< Where `line` leads.
    bool repeatsBetter = false; ///< An earlier move reaches the same outcome, in another order.
    double yours = 0;           ///< The chance after it of the player whom the coach advises.
};

/// The chance that the coach gave itself on choosing a line.
struct Forecast {
    double win = 0;
    int roundsLeft = 0; ///< Rows between the mothership and the skull.
};

/// Why a position gets no advice.
enum class Silence : std::uint8_t { None, GameOver, AwaitsChance, DiceUnknown, NoMove };

struct Advice {
    std::vector<RatedMove> moves; ///< By `yours`, best first. Pointless moves are left out.
    Silence silence = Silence::None;

    /// Null if `event` was not rated.
    const RatedMove* find(const Event& event) const;
    /// The move with the highest `win`. There must be a move.
    const RatedMove& coachsChoice() const;
    /// The best moves that lead to different outcomes.
    std::vector<RatedMove> bestDistinct(std::size_t count) const;
};

/// The adviser for one set-up. It sees only the position, which holds no future roll and no face-down token.
/// One thread at a time may use it.
class Coach {
public:
    /// For a player of this rating, with the shipped weights, thinking on every core.
    Coach(const Setup& setup, Rating rating, Effort effort = Effort::Full);
    /// For a player as strong as itself, whose chance is `win`.
    explicit Coach(const Setup& setup, Effort effort = Effort::Full);
    /// `network` must outlive the coach. The answers are the same however many threads there are.
    Coach(const Setup& setup, const SearchBudget& budget, const Network& network, int threads = 1);
    Coach(const Coach&) = delete;
    Coach(Coach&&) = delete;
    Coach& operator=(const Coach&) = delete;
    Coach& operator=(Coach&&) = delete;
    ~Coach();

    /// Advises another player from now on. `network`, a players' network, must outlive the coach.
    void setPlayer(Rating rating, const Network& network);

    /// The set-up's rules, with rolls logged.
    const Rules& rules() const;
    /// False where its chances were never compared with results: own tiles, house rules, or quick effort.
    bool isCalibrated() const;

    /// Rates the moves of a position. `alsoRate`, a legal event, gets the same care as the best ones.
    Advice advise(const State& state, const std::optional<Event>& alsoRate = {});
    /// The best line up to the next roll or token. Its `line` is empty if there is nothing to do until then.
    RatedMove plan(const State& state);
    /// The chance of winning from a position, with best play. Empty while it holds dice that were not logged.
    std::optional<double> chance(const State& state);
    /// The same for the player, who will make their usual mistakes: so it is below the best move's `yours`.
    std::optional<double> yourChance(const State& state);
    /// It saves a search where the coach's own chance there, `win`, is known already.
    std::optional<double> yourChance(const State& state, double win);
    /// The player's log-odds at a glance, in under a microsecond: 40 for a win, and about -40 for a loss.
    double glance(const State& state);
    /// Plays on to the end, drawing rolls and tokens from `random`, and returns the last position.
    State playOut(State state, Random& random, Events* events = nullptr,
                  std::vector<Forecast>* forecasts = nullptr);

    std::uint64_t positionsEvaluated() const;

private:
    struct Mind;
    std::unique_ptr<Mind> mind_;
};

} // namespace skylog

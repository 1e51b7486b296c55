#pragma once

#include "core/rules/events/effect.h"
#include "core/rules/events/event.h"
#include "core/rules/events/refusal.h"
#include "core/rules/position/board.h"
#include "core/rules/position/state.h"
#include "core/rules/traits.h"

#include <optional>
#include <span>
#include <vector>

namespace skylog {

struct Hooks;

/// An ability that takes part in a game.
struct ActiveAbility {
    Ability ability = Ability::None;
    bool strong = false; ///< A damaged city, or a promoted character.
    int teamIndex = -1;  ///< Of a character.
    const Hooks* hooks = nullptr;
};

struct DueRoll {
    int grey = 0;
    int white = 0;
    bool whiteSix = false; ///< One of the white dice is set to 6 instead of being rolled.
};

/// The rules of one game: its set-up, folded with its abilities. Immutable, and free of randomness.
class Rules {
public:
    explicit Rules(Setup setup);

    const Setup& setup() const { return setup_; }
    const Board& board() const { return board_; }
    const Traits& traits() const { return traits_; }
    /// In the order in which they act: scenario, city, characters, command rooms.
    std::span<const ActiveAbility> abilities() const { return abilities_; }

    /// The position before the first event.
    State start() const;
    Verdict check(const State& state, const Event& event) const;
    /// Changes nothing when it refuses. What happened is appended to `effects`, if that is given.
    Verdict apply(State& state, const Event& event, Effects* effects = nullptr) const;
    /// `apply` without the check, for an event that `legalEvents` has just listed.
    void applyLegal(State& state, const Event& event, Effects* effects = nullptr) const;

    /// Fills `events` with every legal event but rolls (see `dueRoll`), fixes and `WholeRound`. Spellings
    /// that give the same position are listed once: a room by its anchor, its effects in printed order,
    /// `steps` only when short.
    void legalEvents(const State& state, Events& events) const;
    Events legalEvents(const State& state) const;
    /// The dice that a roll must name, in `Phase::Roll`.
    DueRoll dueRoll(const State& state) const;
    /// The set-up's way of rolling, or `Rolls::Unlogged` in a round that was logged as the dice lay.
    Rolls rollsIn(const State& state) const;

    /// The value of the dice that are in a room now, for one of its effects.
    RoomValue roomValue(const State& state, const Room& room, RoomType type) const;
    /// What a cell shows, after any token that covers it.
    SkyMark markAt(const State& state, Cell cell) const;
    /// The damage that loses the game, after any tokens on the track.
    int damageLimit(const State& state) const;
    /// False for an ability that is not limited, or not in this game.
    bool isSpent(const State& state, Ability ability) const;
    /// Whether it acts as a damaged city or a promoted character.
    bool isStrong(Ability ability) const;
    /// Null if it is not in this game.
    const ActiveAbility* find(Ability ability) const;
    /// How many ships of a colour this game has.
    int shipsInGame(ShipColour colour) const;

private:
    Setup setup_;
    std::vector<ActiveAbility> abilities_;
    Traits traits_;
    Board board_;
};

} // namespace skylog

#pragma once

#include "core/rules/rules.h"

#include <optional>

namespace skylog {

class Turn;

using ShipCells = decltype(Fleet{}.cells());

/// Collects the steps that one ability could take in a position.
struct Offering {
    const Rules& rules;
    const State& state;
    const ActiveAbility& ability;
    Events& events;

    bool strong() const { return ability.strong; }
    /// The dice phase, its rolls included, or the rooms phase.
    bool inPlayersTurn() const;
    /// How much is left of an ability that takes several steps: all of `budget` unless it has begun.
    int left(int budget) const { return begun() ? state.offers.left : budget; }
    bool begun() const { return state.offers.begun.by == ability.ability; }
    void add(Verb verb, Target target = {}, Target to = {}, int number = 0) const;
    /// One step for each number from 1 to `most`.
    void addUpTo(Verb verb, Target target, int most) const;
};

/// The named moments at which an ability can act. It sets only those that it needs.
struct Hooks {
    void (*fold)(Traits&, bool strong) = nullptr;
    void (*setUp)(Turn&) = nullptr;

    /// Before any ship moves.
    void (*workerPlaced)(Turn&, Space) = nullptr;
    /// A robot was built on the space, or a die transferred to it.
    void (*dieArrived)(Turn&, Space) = nullptr;
    void (*robotBuilt)(Turn&, Space) = nullptr;
    void (*dicePhaseEnded)(Turn&) = nullptr;

    /// `toRow` is below the sky for a ship that hits the city. Returns whether its new space may trigger.
    bool (*shipDescends)(Turn&, Cell from, int toRow) = nullptr;
    /// In any way but by descending.
    void (*shipLeaves)(Turn&, Cell) = nullptr;
    void (*shotDown)(Turn&, const ShipCells&) = nullptr;
    void (*cityHit)(Turn&) = nullptr;
    void (*damageTaken)(Turn&) = nullptr;

    /// `spaces` are those of the room, or of all the rooms that are resolved as one.
    void (*roomValue)(const Rules&, const State&, SpaceSet spaces, RoomType, RoomValue&) = nullptr;
    /// `pilot` is a worker that flew them, if one did.
    void (*fightersFired)(Turn&, std::optional<Place> pilot, int shotDown) = nullptr;
    void (*researched)(Turn&, int steps) = nullptr;
    bool (*shortensDig)(const State&, Space digDie) = nullptr;

    void (*mothershipMoved)(Turn&) = nullptr;
    /// After the action of the mothership's row, even if it has none.
    void (*actionApplied)(Turn&) = nullptr;
    /// `outcome` is any of the ways in which the ships could spawn now.
    bool (*delaysSpawn)(const Rules&, const State&, const Spawn& outcome) = nullptr;
    /// May be called more than once in a round.
    void (*beforeSpawn)(Turn&) = nullptr;
    void (*roundEnds)(Turn&) = nullptr;

    Question (*asks)(const Rules&, const State&) = nullptr;
    void (*tokenTurned)(Turn&, int number) = nullptr;

    /// In any other phase its step is refused as out of phase, even in a game that lacks the ability.
    std::optional<Phase> onlyIn{};
    void (*offer)(const Offering&) = nullptr;
    /// Takes an offered step. Without it, the step is left to `carryOut`.
    void (*act)(Turn&, const Act&) = nullptr;
    /// Whether this side of a city has something to use up in each round.
    bool (*limitedEachRound)(bool damaged) = nullptr;
    /// A fix gave the character back.
    void (*unspent)(State&) = nullptr;
};

/// `ability` must not be `Ability::None`.
const Hooks& hooksOf(Ability ability);

} // namespace skylog

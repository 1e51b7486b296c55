#include "core/round/catch_up.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace skylog {
namespace {

/// Works one position towards another, and notes each fix that changes something.
class TableCopier {
public:
    TableCopier(const Rules& rules, const State& from, const State& table)
        : rules_(rules), state_(from), table_(table)
    {
    }

    std::variant<Events, RefusedFix> run()
    {
        const bool startsRound = table_.step == Step::RoundStart;
        // The rooms phase is the one where nothing goes on by itself between two fixes.
        if (startsRound && (state_.step > Step::Dice || !state_.base.workers().empty())) {
            fix(FixPhase{Phase::Rooms});
        }
        fix(FixTrack{Track::Round, table_.round});
        fix(FixTrack{Track::Energy, table_.energy});
        // Tokens on the damage track lower its limit, so the marker must not meet them on the way.
        fix(FixTrack{Track::Damage, std::min(state_.damage, table_.damage)});
        copySpentAbilities();
        copyTokens();
        copyBase();
        fix(FixTrack{Track::Mothership, table_.mothership});
        copyShips();
        fix(FixTrack{Track::Damage, table_.damage});
        fix(FixTrack{Track::Research, table_.research});
        if (refused_) {
            return *refused_;
        }
        if (startsRound && !state_.isOver()) {
            fixes_.emplace_back(Fix{FixPhase{Phase::Roll}});
        }
        return std::move(fixes_);
    }

private:
    void fix(const Fix& fix)
    {
        if (refused_ || state_.isOver()) {
            return;
        }
        State after = state_;
        if (const Verdict refusal = rules_.apply(after, fix)) {
            refused_ = {*refusal, state_, fix};
            return;
        }
        state_.justSpawned = after.justSpawned;
        if (std::exchange(state_, after) != after) {
            fixes_.emplace_back(fix);
        }
    }

    void copySpentAbilities()
    {
        if (state_.banished && !table_.banished) {
            fix(FixSpent{Ability::Izox, false}); // The one fix that brings his ship back.
        }
        for (const ActiveAbility& active : rules_.abilities()) {
            const bool spent = rules_.isSpent(table_, active.ability);
            if (spent != rules_.isSpent(state_, active.ability)) {
                fix(FixSpent{active.ability, spent});
            }
        }
    }

    void copyTokens()
    {
        for (int number = 1; number <= rules_.traits().tokensInPlay; ++number) {
            if (state_.token(number) != table_.token(number)) {
                fix(FixToken{number, table_.token(number)});
            }
        }
    }

    void copyBase()
    {
        for (const Space space : state_.base.robots() - table_.base.robots()) {
            fix(FixDie{space});
        }
        if (state_.excavator != table_.excavator) {
            fix(FixExcavator{table_.excavator});
        }
        for (const Space space : table_.base.robots()) {
            fix(FixDie{space, table_.base.at(space), table_.base.exhausted().contains(space)});
        }
    }

    void copyShips()
    {
        const auto isStray = [this](Cell cell) { return state_.ships.at(cell) != table_.ships.at(cell); };
        for (const Cell cell : table_.ships.cells()) {
            const auto ships = state_.ships.cells();
            const Cell* stray = std::ranges::find_if(ships, [&](Cell other) {
                return isStray(other) && state_.ships.at(other) == table_.ships.at(cell);
            });
            if (stray != ships.end() && !state_.ships.occupies(cell)) {
                fix(FixMove{*stray, cell});
            }
        }
        for (const Cell cell : state_.ships.cells()) {
            if (isStray(cell)) {
                fix(FixShip{cell});
            }
        }
        for (const Cell cell : table_.ships.cells()) {
            fix(FixShip{cell, table_.ships.at(cell)});
        }
        for (const ShipColour colour : shipColours) {
            fix(FixWaiting{colour, table_.waiting(colour)});
        }
    }

    const Rules& rules_;
    State state_;
    const State& table_;
    Events fixes_;
    std::optional<RefusedFix> refused_;
};

} // namespace

State atRoundStart(State state)
{
    for (const Space space : state.base.workers()) {
        state.base.take(space);
    }
    for (const Space space : state.base.exhausted()) {
        state.base.setExhausted(space, false);
    }
    for (const int number : state.tokensAt(TokenSpot::Active)) {
        state.tokens[indexOf(number - 1)] = {};
    }
    state.ships = {};
    state.step = Step::RoundStart;
    state.question = Question::None;
    state.hand = {};
    state.digDie.reset();
    state.thisRound = {};
    state.offers = {};
    return state;
}

State afterUnloggedRound(const Rules& rules, const State& state)
{
    State next = atRoundStart(state);
    ++next.round;
    if (state.step == Step::Spawn) {
        return next;
    }
    State ended = next;
    ended.waitingShips = {};
    ended.step = Step::Rooms;
    rules.applyLegal(ended, End{});
    // Whether that action ended the game is for the player to say.
    if (!ended.isOver()) {
        next.mothership = ended.mothership;
        next.damage = ended.damage;
        next.research = ended.research;
        next.citySpent = ended.citySpent;
        next.excavator = ended.excavator;
        next.base = ended.base;
        next.waitingShips[indexOf(ShipColour::White)] =
            static_cast<std::uint8_t>(ended.inPlay(ShipColour::White));
    }
    return next;
}

std::variant<Events, RefusedFix> fixesToReach(const Rules& rules, const State& from, const State& table)
{
    return TableCopier{rules, from, table}.run();
}

bool isCatchUp(std::span<const Event> step)
{
    return step.size() > 1 && std::ranges::count(step, Event{Fix{FixPhase{Phase::Roll}}}) > 0 &&
           std::ranges::all_of(step, [](const Event& event) { return std::holds_alternative<Fix>(event); });
}

} // namespace skylog

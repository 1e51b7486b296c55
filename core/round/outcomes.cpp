#include "core/round/outcomes.h"

#include "core/round/sight.h"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <numeric>
#include <unordered_set>
#include <utility>

namespace skylog {
namespace {

/// About 25 MB. One named ability stays far below it.
constexpr std::size_t mostMoments = 60'000;

static_assert(indexOf(Ability::Bell) < 32, "Every city and character must fit in a BitSet");

using DieSet = BitSet<std::size_t, std::uint8_t>;

/// A moment of the dice phase, with what is left to account for. Orders that meet in one are tried on as one.
struct Midway {
    State state;
    DieSet placed{};
    BitSet<Ability> named{};                         ///< Those of `Layout::used` that have acted.
    std::size_t stepsTaken = 0;                      ///< Of `Layout::among`.
    std::array<std::uint8_t, workerCount> toRaise{}; ///< By how much each die was placed below what it shows.
    Hand rolled{};      ///< The logged roll's dice, until a white one has them rolled again.
    bool begun = false; ///< The `WholeRound` is behind it.

    bool operator==(const Midway&) const = default;
};

struct Reached {
    Midway midway;
    const Reached* from = nullptr;
    Event by{};
};

struct ByMidway {
    bool operator()(const Reached* one, const Reached* other) const { return one->midway == other->midway; }
    std::size_t operator()(const Reached* reached) const
    {
        const Midway& midway = reached->midway;
        const State& state = midway.state;
        std::uint64_t hash = midway.placed.bits();
        const auto mix = [&hash](std::uint64_t part) { hash = (hash * 0x9E3779B97F4A7C15U) + part; };
        for (const Column column : allColumns) {
            mix(state.ships.rows(column).bits());
        }
        for (const Space space : state.base.occupied()) {
            mix((indexOf(space) * maxPips) + indexOf(int{state.base.at(space).pips}));
        }
        mix(state.tokensAt(TokenSpot::Pool).bits());
        mix(midway.named.bits() + (midway.stepsTaken << 8U));
        return static_cast<std::size_t>(hash ^ (hash >> 32U));
    }
};

bool turnsDieInHand(const Event& event)
{
    const Act* act = std::get_if<Act>(&event);
    return act != nullptr && std::holds_alternative<Die>(act->target);
}

/// A die in hand has no value or colour once the round is told as the dice lie.
Event withoutColour(Event event)
{
    if (turnsDieInHand(event)) {
        std::get<Act>(event).target = Die{DieColour::Unknown, {}};
    }
    return event;
}

class OrderSearch {
public:
    OrderSearch(const Rules& rules, const State& before, const Layout& layout)
        : rules_(rules), before_(before), layout_(layout)
    {
    }

    std::variant<RoundOutcomes, LayoutRefusal> run()
    {
        reach({{before_}});
        // Breadth first, so that each position is told by its shortest way. The queue grows meanwhile.
        for (std::size_t next = 0; next < queue_.size(); ++next) { // NOLINT(modernize-loop-convert)
            if (queue_.size() > mostMoments) {
                return LayoutRefusal{LayoutFault::TooManyWays};
            }
            expand(queue_[next]);
        }
        if (outcomes_.empty()) {
            return refusal_;
        }
        return std::move(outcomes_);
    }

private:
    void reach(const Reached& reached)
    {
        if (queue_.push_back(reached); !seen_.insert(&queue_.back()).second) {
            queue_.pop_back();
        }
    }

    /// `next` is `from` with the event accounted for, but not yet played.
    void play(const Reached& from, Midway next, const Event& event)
    {
        if (!rules_.apply(next.state, event) && settleRaise(next, event)) {
            reach({next, &from, event});
        }
    }

    /// False if the event raises a die above what it shows on the table.
    bool settleRaise(Midway& midway, const Event& event) const
    {
        const Act* act = std::get_if<Act>(&event);
        for (const std::size_t die : midway.placed) {
            if (act != nullptr && act->verb == Verb::Raise &&
                act->target == Target{layout_.dice[die].space}) {
                const bool fits = act->number <= midway.toRaise[die];
                midway.toRaise[die] -= act->number;
                return fits;
            }
        }
        return true;
    }

    void expand(const Reached& reached)
    {
        const State& state = reached.midway.state;
        if (state.isOver() || state.phase() == Phase::Rooms) {
            finish(reached);
        } else if (state.phase() == Phase::Choice) {
            answerQuestion(reached);
        } else if (reached.midway.begun) {
            placeDice(reached);
        } else {
            Midway next = reached.midway;
            next.begun = true;
            next.rolled = rollIsBinding(state) ? state.hand : Hand{};
            play(reached, next, WholeRound{});
        }
        if (!state.isOver()) {
            takeKnownStep(reached);
            useNamedAbilities(reached);
        }
    }

    void answerQuestion(const Reached& reached)
    {
        for (const Event& event : rules_.legalEvents(reached.midway.state)) {
            const Act* act = std::get_if<Act>(&event);
            if (std::holds_alternative<Token>(event) ||
                (act != nullptr && act->by == rules_.setup().scenario)) {
                play(reached, reached.midway, event);
            }
        }
    }

    /// Whether the dice in hand have values that nothing can have changed since.
    bool rollIsBinding(const State& state) const
    {
        const auto mayTurnDie = [this](const Event& event) {
            if (!turnsDieInHand(event)) {
                return false;
            }
            const Ability by = std::get<Act>(event).by;
            return by == rules_.setup().city.ability || std::ranges::count(layout_.used, by) > 0;
        };
        return state.phase() == Phase::Dice && state.hand[0].pips != 0 &&
               std::ranges::none_of(layout_.among, turnsDieInHand) &&
               std::ranges::none_of(rules_.legalEvents(state), mayTurnDie);
    }

    /// The most by which the next die can be raised after it is placed. Below 0, those placed cannot all be.
    int raisesLeft(const Midway& midway) const
    {
        int pips = 0;
        for (const Ability ability : layout_.used) {
            // Moss gives all his pips at one moment, so the next die is too late for the rest.
            pips += ability == Ability::Moss && !midway.named.contains(ability) ? 3 : 0;
            pips += ability == Ability::Paris ? 1 : 0;
        }
        for (const Event& event : std::span{layout_.among}.subspan(midway.stepsTaken)) {
            const Act* act = std::get_if<Act>(&event);
            pips += act != nullptr && act->verb == Verb::Raise ? act->number : 0;
        }
        return pips - std::accumulate(midway.toRaise.begin(), midway.toRaise.end(), 0);
    }

    void placeDice(const Reached& reached)
    {
        const Midway& midway = reached.midway;
        if (std::cmp_equal(midway.placed.size(), layout_.dice.size())) {
            note(midway, {LayoutFault::TooFewDice, {}, {}, {}, before_});
        }
        for (std::size_t die = 0; die < layout_.dice.size(); ++die) {
            const int lowest = midway.placed.contains(die) ? -1 : raisesLeft(midway);
            for (int lower = 0; lower <= lowest && (lower == 0 || lower < layout_.dice[die].pips); ++lower) {
                placeDie(reached, die, lower);
            }
        }
    }

    void placeDie(const Reached& reached, std::size_t die, int lower)
    {
        const State& state = reached.midway.state;
        Place place{{DieColour::Unknown, Pips{layout_.dice[die].pips - lower}}, layout_.dice[die].space};
        Midway next = reached.midway;
        next.placed.add(die);
        next.toRaise[die] = static_cast<std::uint8_t>(lower);
        const Midway ifCopied = next;
        const bool onlyCopyIsLeft = !state.hand.contains({DieColour::Unknown, {}});
        const Verdict refusal = rules_.check(state, place);
        if (!refusal && (onlyCopyIsLeft || takeFromRoll(next.rolled, place.die.pips))) {
            play(reached, next, place);
        } else if (lower == 0) {
            note(reached.midway, {refusal ? LayoutFault::DieRefused : LayoutFault::NotRolled, die,
                                  refusal.value_or(Refusal{}), place, refusal ? state : before_});
        }
        if (!onlyCopyIsLeft && state.hand.contains({DieColour::Copy, {}})) {
            place.die.colour = DieColour::Copy;
            play(reached, ifCopied, place);
        }
    }

    /// A white die is tried first, since after it the others may show anything.
    static bool takeFromRoll(Hand& rolled, Pips pips)
    {
        if (rolled.empty() || rolled.contains({DieColour::White, pips})) {
            rolled = {};
            return true;
        }
        const Die* grey = std::ranges::find(rolled, Die{DieColour::Grey, pips});
        if (grey == rolled.end()) {
            return false;
        }
        rolled.removeAt(grey);
        return true;
    }

    void takeKnownStep(const Reached& reached)
    {
        if (reached.midway.stepsTaken < layout_.among.size()) {
            Midway next = reached.midway;
            ++next.stepsTaken;
            play(reached, next, withoutColour(layout_.among[reached.midway.stepsTaken]));
        }
    }

    void useNamedAbilities(const Reached& reached)
    {
        if (layout_.used.empty()) {
            return;
        }
        for (const Event& event : rules_.legalEvents(reached.midway.state)) {
            const Act* act = std::get_if<Act>(&event);
            if (act == nullptr || std::ranges::count(layout_.used, act->by) == 0 ||
                (turnsDieInHand(event) && !standsForAnyTurn(reached.midway, *act))) {
                continue;
            }
            Midway next = reached.midway;
            next.named.add(act->by);
            play(reached, next, event);
        }
    }

    /// Turning a die in hand leaves no trace but the spent ability, so one such step is tried for all.
    bool standsForAnyTurn(const Midway& midway, const Act& act) const
    {
        const auto next = static_cast<std::size_t>(std::countr_one(midway.placed.bits()));
        return midway.begun && next < layout_.dice.size() &&
               act.number == (act.verb == Verb::Set ? int{layout_.dice[next].pips} : 1);
    }

    void finish(const Reached& reached)
    {
        const Midway& midway = reached.midway;
        const auto idle = std::ranges::find_if(
            layout_.used, [&](Ability ability) { return !midway.named.contains(ability); });
        if (midway.stepsTaken < layout_.among.size()) {
            const Event step = withoutColour(layout_.among[midway.stepsTaken]);
            const Refusal refusal = rules_.check(midway.state, step).value_or(Refusal{Fault::AbilityNotSo});
            note(midway, {LayoutFault::StepRefused, {}, refusal, step, midway.state});
        } else if (idle != layout_.used.end()) {
            note(midway, {LayoutFault::AbilityIdle, {}, {Fault::AbilityNotNow, *idle}});
        } else if (std::ranges::count(midway.toRaise, 0) == workerCount && restCouldLie(midway)) {
            keep(reached);
        }
    }

    /// An order that ends the game early must not hide a die that is illegal, as that would lose a game to a
    /// slip of the finger.
    bool restCouldLie(const Midway& midway)
    {
        std::vector<std::size_t> indices;
        for (std::size_t die = 0; die < layout_.dice.size(); ++die) {
            if (!midway.placed.contains(die)) {
                indices.push_back(die);
            }
        }
        do {
            if (fitsInOrder(midway, indices)) {
                return true;
            }
        } while (std::ranges::next_permutation(indices).found);
        return false;
    }

    bool fitsInOrder(Midway midway, const std::vector<std::size_t>& order)
    {
        State& state = midway.state;
        for (const std::size_t die : order) {
            state.ships = {};
            state.damage = state.research = state.mothership = 0;
            state.result = Result::None;
            state.question = Question::None;
            state.step = Step::Dice;
            const Place place{{DieColour::Unknown, layout_.dice[die].pips}, layout_.dice[die].space};
            const Place copied{{DieColour::Copy, place.die.pips}, place.space};
            if (rules_.apply(state, copied)) {
                if (const Verdict refusal = rules_.apply(state, place)) {
                    note(midway, {LayoutFault::DieRefused, die, *refusal, place, state});
                    return false;
                }
            }
            midway.placed.add(die);
        }
        return true;
    }

    void keep(const Reached& reached)
    {
        const Midway& midway = reached.midway;
        // Of ways that look alike, the best accounts for every die, and leaves a begun ability on offer.
        const int merit = (midway.placed.size() * 2) + (midway.state.offers == Offers{} ? 0 : 1);
        const auto [kept, isNew] =
            looks_.try_emplace(lookOf(before_, midway.state), std::pair{outcomes_.size(), merit});
        if (isNew) {
            outcomes_.emplace_back();
        } else if (merit <= kept->second.second) {
            return;
        }
        kept->second.second = merit;
        RoundOutcome& outcome = outcomes_[kept->second.first];
        outcome = {{}, midway.state};
        for (const Reached* step = &reached; step->from != nullptr; step = step->from) {
            outcome.events.push_back(step->by);
        }
        std::ranges::reverse(outcome.events);
    }

    /// The order that gets farthest shows best what is wrong.
    void note(const Midway& midway, const LayoutRefusal& refusal)
    {
        const int progress =
            (midway.placed.size() * 64) + static_cast<int>(midway.stepsTaken) + midway.named.size();
        if (progress > progress_) {
            progress_ = progress;
            refusal_ = refusal;
        }
    }

    const Rules& rules_;
    const State& before_;
    const Layout& layout_;
    std::deque<Reached> queue_;
    std::unordered_set<const Reached*, ByMidway, ByMidway> seen_;
    RoundOutcomes outcomes_;
    std::map<Look, std::pair<std::size_t, int>> looks_; ///< Each outcome's index and merit.
    LayoutRefusal refusal_;
    int progress_ = -1;
};

} // namespace

std::variant<RoundOutcomes, LayoutRefusal> outcomesOf(const Rules& rules, const State& before,
                                                      const Layout& layout)
{
    if (!takesLayout(rules, before)) {
        return LayoutRefusal{LayoutFault::NotNow, {}, {Fault::WrongPhase}, WholeRound{}, before};
    }
    if (std::cmp_greater(layout.dice.size(), diceToLay(before))) {
        return LayoutRefusal{LayoutFault::TooManyDice, indexOf(diceToLay(before)), {}, {}, before};
    }
    const std::vector<Ability> possible = abilitiesAmongDice(rules, before);
    for (const Ability ability : layout.used) {
        if (std::ranges::count(possible, ability) == 0) {
            return LayoutRefusal{LayoutFault::AbilityIdle, {}, {Fault::AbilityNotNow, ability}};
        }
    }
    return OrderSearch{rules, before, layout}.run();
}

Effects effectsOf(const Rules& rules, State before, const RoundOutcome& outcome)
{
    Effects effects;
    for (const Event& event : outcome.events) {
        rules.applyLegal(before, event, &effects);
    }
    return effects;
}

} // namespace skylog

#include "core/coach/review/habit_finder.h"

#include "core/coach/evaluation/evaluator.h"
#include "core/coach/reasons/undone.h"
#include "core/coach/review/relaying.h"
#include "core/coach/search/budget.h"
#include "core/coach/unlogged_dice.h"

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

/// It has only rooms to resolve, and does not look past the next roll.
constexpr SearchBudget roomsBudget{.lines = {6, 0.7F, 1}, .replies = {}};
constexpr double leastShareOfTheFirst = 0.25;
/// A lost game counts as so far behind; its true log-odds would drown every other round.
constexpr double lostLogOdds = -5;
/// So much energy beyond the top of the track is a whole die thrown away.
constexpr double energyOfADie = 4;

/// A part of a position that can be taken from another one.
enum class BoardPart : std::uint8_t { Excavator, Research, Energy, Sky, Robots, Abilities };
constexpr std::array boardParts{BoardPart::Excavator, BoardPart::Research, BoardPart::Energy,
                                BoardPart::Sky,       BoardPart::Robots,   BoardPart::Abilities};
using PartGains = std::array<double, boardParts.size()>;

State withPartOf(State state, const State& other, BoardPart part)
{
    switch (part) {
    case BoardPart::Excavator: state.excavator = other.excavator; break;
    case BoardPart::Research: state.research = other.research; break;
    case BoardPart::Energy: state.energy = other.energy; break;
    case BoardPart::Sky:
        state.mothership = other.mothership;
        state.damage = other.damage;
        state.ships = other.ships;
        state.waitingShips = other.waitingShips;
        state.banished = other.banished;
        state.tokens = other.tokens;
        break;
    case BoardPart::Robots: state.base = other.base; break;
    case BoardPart::Abilities: state.characterSpent = other.characterSpent; break;
    }
    return state;
}

int robotPipsOf(const State& state)
{
    int pips = 0;
    for (const Space robot : state.base.robots()) {
        pips += state.base.at(robot).pips;
    }
    return pips;
}

int depthOfShips(const State& state)
{
    int rows = 0;
    for (const Cell cell : state.ships.cells()) {
        rows += cell.row;
    }
    return rows;
}

class HabitFinder {
public:
    HabitFinder(Coach& coach, const Game& game) : coach_(coach), rules_(coach.rules()), game_(game)
    {
        for (const Habit habit : allHabits) {
            of(habit).habit = habit;
        }
    }

    std::vector<HabitShown> find()
    {
        const std::vector<PlayedRound> rounds = roundsOf(game_);
        for (const PlayedRound& round : rounds) {
            if (!round.fixed) {
                judge(round);
            }
        }
        chargeAbilities(rounds);
        std::vector<HabitShown> shown{habits_.begin(), habits_.end()};
        std::erase_if(shown, [](const HabitShown& habit) { return habit.rounds.empty() || habit.cost <= 0; });
        std::ranges::stable_sort(shown, std::greater{}, &HabitShown::cost);
        return shown;
    }

private:
    HabitShown& of(Habit habit) { return habits_[indexOf(habit)]; }
    void charge(Habit habit, double gain) { of(habit).cost += gain * weight_; }
    /// The round shows the habit if it adds to its amount, or if `anyway`.
    void show(Habit habit, const PlayedRound& round, int amount, bool anyway = false)
    {
        HabitShown& shown = of(habit);
        if ((amount > 0 || anyway) && (shown.rounds.empty() || shown.rounds.back() != round.number)) {
            shown.rounds.push_back(round.number);
        }
        shown.amount += std::max(0, amount);
    }

    double worth(const State& state)
    {
        if (state.isOver()) {
            return state.result == Result::Won ? -lostLogOdds : lostLogOdds;
        }
        return coach_.glance(state);
    }

    /// A round counts for less the more the game was decided before it.
    void weighBy(const State& state)
    {
        const double chance = chanceOf(worth(state));
        weight_ = std::max(0.25, 2 * std::sqrt(chance * (1 - chance)));
    }

    void judge(const PlayedRound& round)
    {
        show(Habit::HitsIcons, round, round.deeds.iconsHit);
        show(Habit::HoardsEnergy, round, round.deeds.energyLost > 1 ? round.deeds.energyLost : 0);
        show(Habit::IgnoresShips, round, round.deeds.cityHits);
        if (!round.end) {
            return;
        }
        const State& beforeEnd = game_.stateAt(*round.end);
        State ended = beforeEnd;
        rules_.applyLegal(ended, End{});
        ended = coach_.plan(ended).outcome;
        const State tidied = coach_.plan(beforeEnd).outcome;
        const Undone undone = leftUndone(rules_, beforeEnd);
        const std::optional<LiftedDice> dice = liftDice(game_, round);
        const State relaid = dice ? relay(coach_, *dice).best.outcome : tidied;
        weighBy(relaid);

        chargeUnusedRooms(round, beforeEnd, undone, std::min(worth(tidied) - worth(ended), -lostLogOdds));
        show(Habit::StarvesEnergy, round, undone.unpaidRooms.size(), undone.unpaidDig);
        show(Habit::DigsLate, round, 0, undone.unpaidDig);
        for (const Habit habit : {Habit::StarvesEnergy, Habit::DigsLate}) {
            of(habit).unpaidDigs += undone.unpaidDig ? 1 : 0;
        }
        if (!tidied.isOver() && !relaid.isOver()) {
            chargeParts(round, undone, tidied, relaid);
            showGaps(round, tidied, relaid);
        }
    }

    void chargeUnusedRooms(const PlayedRound& round, const State& state, const Undone& undone, double gain)
    {
        int robots = 0;
        int others = undone.unusedDig ? 1 : 0;
        for (const Space anchor : undone.unusedRooms) {
            const Room& room = *rules_.board().roomAt(anchor);
            ++(state.base.robots().containsAll(room.spaces) ? robots : others);
        }
        if (gain > 0 && robots + others > 0) {
            charge(Habit::ForgetsRobots, gain * robots / (robots + others));
            charge(Habit::LeavesRooms, gain * others / (robots + others));
            show(Habit::ForgetsRobots, round, robots);
            show(Habit::LeavesRooms, round, others);
        }
    }

    /// What each part of `better` adds: the mean of putting it into `own`, and of taking it out of `better`.
    PartGains gainsOf(const State& own, const State& better)
    {
        const double gap = worth(better) - worth(own);
        PartGains gains{};
        double ahead = 0;
        for (const BoardPart part : boardParts) {
            const State mixed = withPartOf(own, better, part);
            if (mixed != own) {
                gains[indexOf(part)] = (gap + worth(mixed) - worth(withPartOf(better, own, part))) / 2;
                ahead += std::max(0.0, gains[indexOf(part)]);
            }
        }
        // What the coach bought with an ability is not the player's loss.
        const double price = std::clamp(-gains[indexOf(BoardPart::Abilities)], 0.0, ahead);
        for (double& gain : gains) {
            gain -= gain > 0 ? gain * price / ahead : 0;
        }
        return gains;
    }

    /// The part that a room left unpaid would have helped.
    static BoardPart partServedBy(const Room& room)
    {
        if (room.has(RoomType::Research)) {
            return BoardPart::Research;
        }
        return room.has(RoomType::Robot) ? BoardPart::Robots : BoardPart::Sky;
    }

    void chargeParts(const PlayedRound& round, const Undone& undone, const State& own, const State& better)
    {
        PartGains gains = gainsOf(own, better);
        const auto gain = [&gains](BoardPart part) -> double& { return gains[indexOf(part)]; };
        const auto divert = [&](BoardPart part, double share, Habit habit) {
            const double taken = std::max(0.0, gain(part)) * share;
            gain(part) -= taken;
            charge(habit, taken);
        };
        for (const Space room : undone.unpaidRooms) {
            divert(partServedBy(*rules_.board().roomAt(room)), 1, Habit::StarvesEnergy);
        }
        divert(BoardPart::Excavator, undone.unpaidDig ? 1 : 0, Habit::StarvesEnergy);
        for (const BoardPart part : boardParts) {
            divert(part, std::min(1.0, round.deeds.energyLost / energyOfADie) / 2, Habit::HoardsEnergy);
        }
        charge(Habit::DigsLate, gain(BoardPart::Excavator));
        charge(Habit::WastesResearch, gain(BoardPart::Research));
        charge(Habit::StarvesEnergy, gain(BoardPart::Energy));
        charge(Habit::ForgetsRobots, gain(BoardPart::Robots));
        const bool byIcons = own.mothership != better.mothership;
        charge(byIcons ? Habit::HitsIcons : Habit::IgnoresShips, gain(BoardPart::Sky));
    }

    void showGaps(const PlayedRound& round, const State& own, const State& better)
    {
        show(Habit::DigsLate, round, stepsBetween(own.excavator, better.excavator));
        show(Habit::WastesResearch, round, better.research - own.research);
        show(Habit::StarvesEnergy, round, 0, own.energy <= 1 && better.energy > own.energy + 1);
        show(Habit::IgnoresShips, round, 0, depthOfShips(own) > depthOfShips(better) + maxPips);
        show(Habit::ForgetsRobots, round, 0, robotPipsOf(better) > robotPipsOf(own) + 1);
    }

    /// An ability that was never used cost what it was worth while the game was open.
    void chargeAbilities(const std::vector<PlayedRound>& rounds)
    {
        const State& last = game_.stateAt(game_.reach());
        if (!last.isOver() || last.result == Result::Won || rounds.empty()) {
            return;
        }
        const PlayedRound& midway = rounds[rounds.size() / 2];
        const State held = asIfLogged(game_.stateAt(midway.first)).value_or(last);
        State spent = held;
        int unused = 0;
        for (std::size_t member = 0; member < rules_.setup().team.size(); ++member) {
            unused += last.characterSpent[member] ? 0 : 1;
            spent.characterSpent[member] = held.characterSpent[member] || !last.characterSpent[member];
        }
        weight_ = 1;
        charge(Habit::SavesAbilities, worth(held) - worth(spent));
        show(Habit::SavesAbilities, rounds.back(), unused);
    }

    Coach& coach_;
    const Rules& rules_;
    const Game& game_;
    std::array<HabitShown, allHabits.size()> habits_;
    double weight_ = 1;
};

} // namespace

std::vector<HabitShown> habitsOf(const Game& game, Rating rating)
{
    Coach coach{game.record().setup, roomsBudget, shippedNetwork()};
    coach.setPlayer(rating, shippedPlayerNetwork());
    return HabitFinder{coach, game}.find();
}

std::vector<HabitShown> worthNaming(const std::vector<HabitShown>& habits)
{
    std::vector<HabitShown> named;
    for (const HabitShown& habit : habits) {
        if (named.size() < 2 &&
            habit.cost >= std::max(leastCostNamed, habits.front().cost * leastShareOfTheFirst)) {
            named.push_back(habit);
        }
    }
    // Unpaid digs belong to two habits, and are told once.
    if (named.size() == 2 && named[0].unpaidDigs > 0 && named[1].unpaidDigs > 0) {
        std::ranges::find(named, Habit::DigsLate, &HabitShown::habit)->unpaidDigs = 0;
    }
    return named;
}

} // namespace skylog

#include "core/coach/review/habit_finder.h"

#include "core/coach/evaluation/network.h"
#include "core/coach/review/round_gap.h"
#include "core/coach/search/budget.h"
#include "core/coach/unlogged_dice.h"

#include <algorithm>

namespace skylog {
namespace {

// A habit's weight adds up, round by round, what its part of the position lost and the signs of it in how the
// dice were spent, less an allowance for what hindsight finds in anyone's round. The loss alone misleads: a
// die that is wasted on energy shows as ships that were not shot down. The factors were fitted, habit by
// habit, to simulated players with planted habits: see docs/coach.md.

/// It has only rooms to resolve, and does not look past the next roll.
constexpr SearchBudget roomsBudget{.lines = {6, 0.7F, 1}, .replies = {}};
constexpr double leastWeightOfASecond = 1.5;
constexpr double leastShareOfTheFirst = 0.25;

double when(bool holds, double weight)
{
    return holds ? weight : 0;
}

class HabitFinder {
public:
    explicit HabitFinder(const Game& game)
        : game_(game), coach_(game.record().setup, roomsBudget, shippedNetwork())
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
                weighRound(round);
            }
        }
        weighAbilities(rounds);
        std::vector<HabitShown> shown{habits_.begin(), habits_.end()};
        std::erase_if(shown,
                      [](const HabitShown& habit) { return habit.rounds.empty() || habit.weight <= 0; });
        std::ranges::stable_sort(shown, std::greater{}, &HabitShown::weight);
        return shown;
    }

private:
    HabitShown& of(Habit habit) { return habits_[indexOf(habit)]; }

    void add(Habit habit, double weight, bool roundShowsIt = false, int amount = 0)
    {
        HabitShown& shown = of(habit);
        shown.weight += weight;
        shown.amount += amount;
        if ((roundShowsIt || amount > 0) && (shown.rounds.empty() || shown.rounds.back() != round_)) {
            shown.rounds.push_back(round_);
        }
    }

    void weighRound(const PlayedRound& round)
    {
        round_ = round.number;
        const Deeds& own = round.deeds;
        add(Habit::HitsIcons, 1.7 * own.iconsHit, false, own.iconsHit);
        add(Habit::IgnoresShips, 0.55 * own.cityHits, false, own.cityHits);
        if (!round.end) {
            return;
        }
        const RoundGap gap = gapOf(coach_, game_, round);
        weighUndone(gap);
        add(Habit::SavesAbilities, 0, gap.wantsAbility);
        if (gap.better) {
            weighDigging(own, *gap.better);
            weighResearch(own, *gap.better);
            weighStarving(own, *gap.better);
            weighHoarding(own, *gap.better, game_.stateAt(round.first).energy, gap.energyLeft);
            weighSky(own, *gap.better);
            weighRobots(own, *gap.better);
            add(Habit::LeavesRooms, -0.45);
            add(Habit::SavesAbilities, -0.17);
        }
    }

    void weighUndone(const RoundGap& gap)
    {
        const Undone& undone = gap.undone;
        const int unpaidDigs = undone.unpaidDig ? 1 : 0;
        add(Habit::StarvesEnergy, 1.65 * (undone.unpaidRooms.size() + unpaidDigs), undone.unpaidDig,
            undone.unpaidRooms.size());
        add(Habit::DigsLate, 0, undone.unpaidDig);
        of(Habit::StarvesEnergy).unpaidDigs += unpaidDigs;
        of(Habit::DigsLate).unpaidDigs += unpaidDigs;

        const int unused = undone.unusedRooms.size() + (undone.unusedDig ? 1 : 0);
        if (unused > 0 && gap.unusedGain > 0) {
            const int byWorkers = unused - gap.idleRobots;
            const double gainOfEach = gap.unusedGain / unused;
            add(Habit::LeavesRooms, byWorkers * (1 + (1.4 * gainOfEach)), false, byWorkers);
            add(Habit::ForgetsRobots, 1.5 * gap.idleRobots * gainOfEach, gap.idleRobots > 0);
        }
    }

    void weighDigging(const Deeds& own, const BetterLaid& better)
    {
        const bool forgoes = better.deeds.digDice > 0 && own.digDice == 0;
        add(Habit::DigsLate, (0.3 * better.gains.excavator) + when(forgoes, 1.3) - when(own.dug > 0, 0.75),
            false, better.spacesDug);
    }

    void weighResearch(const Deeds& own, const BetterLaid& better)
    {
        const bool idle = own.researchDice > 0 && own.researched == 0;
        const bool spills = own.researchLost >= 2;
        const int extraDice = std::max(0, own.researchDice - better.deeds.researchDice);
        const double forgone = (0.4 * std::max(0.0, better.gains.research)) +
                               when(better.deeds.researched > 0 && own.researched == 0, 0.15);
        const double spilt = when(spills, when(extraDice > 0, 0.45) + when(own.researched <= 1, 0.4));
        const double exact = when(own.researched > 0 && own.researchLost == 0, 0.5);
        add(Habit::WastesResearch, forgone + spilt + when(idle, 1.2) + (0.3 * extraDice) - exact - 0.2,
            idle || spills, better.spacesResearched);
        of(Habit::WastesResearch).valueLost += idle ? own.researchPips : (spills ? own.researchLost : 0);
    }

    void weighStarving(const Deeds& own, const BetterLaid& better)
    {
        const bool forgoes = better.deeds.energyPips > 0 && own.energyPips == 0;
        const bool provides = better.deeds.energyPips == 0 && own.energyPips > 0;
        add(Habit::StarvesEnergy,
            (0.25 * better.gains.energy) + when(forgoes, 1.45) - when(provides, 0.6) - 0.3, forgoes);
    }

    void weighHoarding(const Deeds& own, const BetterLaid& better, int energyBefore, int energyLeft)
    {
        const int extraPips = own.energyPips - better.deeds.energyPips;
        const double againstTheCoach = when(extraPips > 1, 0.35) - when(extraPips < -1, 0.1);
        const double toppingUp =
            own.energyPips > 0 ? when(energyBefore >= 5, 0.3) : when(energyBefore >= 4, -0.15);
        add(Habit::HoardsEnergy,
            againstTheCoach + toppingUp + when(energyLeft >= 6, 0.3) + (0.03 * own.energyLost) - 0.15,
            extraPips > 1, own.energyLost);
    }

    void weighSky(const Deeds& own, const BetterLaid& better)
    {
        add(better.mothershipRows > 0 ? Habit::HitsIcons : Habit::IgnoresShips, 0.25 * better.gains.sky);
        add(Habit::HitsIcons, (-1.7 * better.deeds.iconsHit) - 0.35);
        const bool forgoes = better.deeds.defendingDice > 0 && own.defendingDice == 0;
        add(Habit::IgnoresShips, when(forgoes, 1.95) - (0.55 * own.shotDown) - 0.55, forgoes);
    }

    void weighRobots(const Deeds& own, const BetterLaid& better)
    {
        const bool forgoes = better.deeds.robotDice > 0 && own.robotDice == 0;
        add(Habit::ForgetsRobots,
            (0.25 * better.gains.robots) + when(forgoes, 1) - when(own.robotDice > 0, 2), forgoes);
    }

    /// An ability that was never used cost what it was worth in the middle of the game.
    void weighAbilities(const std::vector<PlayedRound>& rounds)
    {
        const State& last = game_.stateAt(game_.reach());
        if (!last.isOver() || last.result == Result::Won || rounds.empty()) {
            return;
        }
        const State held = asIfLogged(game_.stateAt(rounds[rounds.size() / 2].first)).value_or(last);
        State spent = held;
        int unused = 0;
        for (std::size_t member = 0; member < game_.record().setup.team.size(); ++member) {
            unused += last.characterSpent[member] ? 0 : 1;
            spent.characterSpent[member] = held.characterSpent[member] || !last.characterSpent[member];
        }
        if (unused == 0) {
            return;
        }
        // So far, its rounds are those that ended with an ability that the coach would have used.
        const auto chancesMissed =
            static_cast<double>(std::min<std::size_t>(of(Habit::SavesAbilities).rounds.size(), 3));
        const double worth = coach_.glance(held) - coach_.glance(spent);
        const bool usedNone = std::ranges::count(last.characterSpent, true) == 0;
        round_ = rounds.back().number;
        add(Habit::SavesAbilities,
            (2.6 * worth) + (0.3 * unused) + when(usedNone, 2.1) + (1.5 * chancesMissed), false, unused);
    }

    const Game& game_;
    Coach coach_;
    std::array<HabitShown, allHabits.size()> habits_;
    int round_ = 1;
};

} // namespace

std::vector<HabitShown> habitsOf(const Game& game)
{
    return HabitFinder{game}.find();
}

std::vector<HabitShown> worthNaming(const std::vector<HabitShown>& habits)
{
    if (habits.empty() || habits[0].weight < leastWeightNamed) {
        return {};
    }
    if (habits.size() == 1 ||
        habits[1].weight < std::max(leastWeightOfASecond, habits[0].weight * leastShareOfTheFirst)) {
        return {habits[0]};
    }
    std::vector<HabitShown> named{habits[0], habits[1]};
    // Unpaid digs belong to two habits, and are told once.
    if (named[0].unpaidDigs > 0 && named[1].unpaidDigs > 0) {
        std::ranges::find(named, Habit::DigsLate, &HabitShown::habit)->unpaidDigs = 0;
    }
    return named;
}

} // namespace skylog

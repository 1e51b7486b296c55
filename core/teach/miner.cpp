#include "core/teach/miner.h"

#include "core/coach/coach.h"
#include "core/content/catalogue.h"
#include "core/record/chance.h"
#include "core/teach/solver.h"

#include <algorithm>
#include <cmath>

namespace skylog::teach {
namespace {

constexpr int fewestDice = 2;
constexpr int fewestDiceToSurvive = 3;
constexpr int mostDice = 4;

/// With two white dice in hand, one of them must bring a reroll.
bool canBePlayedWithoutLuck(const State& state)
{
    return state.phase() == Phase::Dice && state.hand.size() >= fewestDice && state.hand.size() <= mostDice &&
           std::ranges::count(state.hand, DieColour::White, &Die::colour) <= 1;
}

State outcomeOfLine(const Rules& rules, State state, const Events& line)
{
    for (const Event& event : line) {
        rules.applyLegal(state, event);
    }
    return state;
}

/// Few placements fill the big research room, or put every die on a gun, yet anyone thinks of those. So a win
/// must take a second room, and a survival more than the guns in any old order.
bool takesThought(Aim aim, const Rules& rules, const State& start, const Events& line)
{
    if (aim == Aim::Win) {
        return std::ranges::count_if(line,
                                     [](const Event& move) { return std::holds_alternative<Use>(move); }) > 1;
    }
    constexpr double mostByGunsAlone = 0.2;
    return start.hand.size() >= fewestDiceToSurvive && !outcomeOfLine(rules, start, line).isOver() &&
           shareOfGoodPlacements(rules, Goal::survive(start), start, rules.board().guns()) <= mostByGunsAlone;
}

/// A few random placements reject most positions, for a hundredth of the cost of counting them all.
bool isPlainlyEasy(const Rules& rules, const Goal& goal, const State& start)
{
    constexpr int tries = 30;
    Random random{1};
    int successes = 0;
    for (int done = 0; done < tries && successes <= tries / 4; ++done) {
        Standing standing{start};
        while (standing.state.phase() == Phase::Dice) {
            standing = random.pick(placementsFrom(rules, goal, standing));
        }
        successes += solve(rules, goal, standing).proof == Proof::Solvable ? 1 : 0;
    }
    return successes > tries / 4;
}

/// Easy puzzles need only the first lessons, so they come from the first game's city, which has no robots.
constexpr const char* firstCity = "roswell";

Record playedByCoach(Random& random, bool easyOnly)
{
    const Catalogue& catalogue = builtInCatalogue();
    std::vector<std::string> cities;
    for (const City& city : catalogue.cities) {
        if (city.chapter == 0 && (!easyOnly || city.id == firstCity)) {
            cities.push_back(city.id);
        }
    }
    Record record{catalogue.setupFor(random.pick(cities)).value_or(Setup{})};
    drawThreat(record.setup, random.between(0, maxThreat), catalogue, random);
    Coach coach{record.setup, Effort::Quick};
    coach.playOut(coach.rules().start(), random, &record.events);
    return record;
}

/// The coach seldom lets itself be cornered. So a random player takes over some way from the end, and the
/// game is of use if a die that it placed lost it.
std::optional<Game> carelessLoss(Game game, Random& random)
{
    constexpr int tries = 4;
    constexpr int mostRoundsBack = 4;
    const int round = game.state().round - random.between(1, mostRoundsBack);
    while (game.state().round > round && game.undo()) {
    }
    const std::size_t handover = game.cursor();
    Events scratch;
    for (int done = 0; done < tries; ++done) {
        game.seek(handover);
        while (!game.state().isOver()) {
            game.play(drawRandomMove(game.rules(), game.state(), random, scratch));
        }
        if (game.state().result == Result::LostDamage &&
            std::holds_alternative<Place>(game.record().events.back())) {
            return game;
        }
    }
    return std::nullopt;
}

class Collection {
public:
    explicit Collection(const MiningPlan& plan) : plan_(plan) {}

    bool wants(Aim aim) const
    {
        return std::ranges::any_of(grades, [&](Grade grade) { return wants(aim, grade); });
    }
    bool wants(Aim aim, Grade grade) const
    {
        return (!plan_.easyOnly || grade == Grade::Easy) &&
               std::ranges::count_if(puzzles_, [&](const Puzzle& puzzle) {
                   return puzzle.aim == aim && puzzle.grade() == grade;
               }) < plan_.perKind;
    }
    int size() const { return static_cast<int>(puzzles_.size()); }

    /// Takes the first position of the last round that suits, if any does.
    void takeFrom(const Game& game, Aim aim)
    {
        for (std::size_t count = 0; count < game.reach() && wants(aim); ++count) {
            if (game.stateAt(count).round < game.state().round ||
                !canBePlayedWithoutLuck(game.stateAt(count))) {
                continue;
            }
            Record record = game.record();
            record.events.resize(count);
            if (auto puzzle = puzzleAt(record, aim);
                puzzle && wants(aim, puzzle->grade()) &&
                (puzzle->grade() != Grade::Easy || record.setup.city.id == firstCity)) {
                puzzles_.push_back(*std::move(puzzle));
                return;
            }
        }
    }

    std::vector<Puzzle> sorted()
    {
        std::ranges::stable_sort(puzzles_, {}, &Puzzle::oneIn);
        return puzzles_;
    }

private:
    MiningPlan plan_;
    std::vector<Puzzle> puzzles_;
};

} // namespace

std::optional<Puzzle> puzzleAt(const Record& record, Aim aim)
{
    const Game game{record};
    const State& start = game.state();
    if (!canBePlayedWithoutLuck(start)) {
        return std::nullopt;
    }
    const Goal goal = goalOf(aim, start);
    if (isPlainlyEasy(game.rules(), goal, start)) {
        return std::nullopt;
    }
    const Solution solution = solve(game.rules(), goal, Standing{start});
    if (solution.proof != Proof::Solvable || !takesThought(aim, game.rules(), start, solution.line)) {
        return std::nullopt;
    }
    const double share = shareOfGoodPlacements(game.rules(), goal, start);
    if (share <= 0 || share > 1.0 / easiestOneIn) {
        return std::nullopt;
    }
    return Puzzle{aim, {record, goal, solution.line}, static_cast<int>(std::lround(1 / share))};
}

std::vector<Puzzle> minePuzzles(const MiningPlan& plan, const MiningProgress& progress)
{
    Random random{plan.seed};
    Collection collection{plan};
    for (int games = 1;
         games <= plan.maxGames && (collection.wants(Aim::Win) || collection.wants(Aim::Survive)); ++games) {
        const Game game{playedByCoach(random, plan.easyOnly)};
        if (game.state().result == Result::Won) {
            collection.takeFrom(game, Aim::Win);
        }
        if (const auto loss = carelessLoss(game, random)) {
            collection.takeFrom(*loss, Aim::Survive);
        }
        if (progress) {
            progress(games, collection.size());
        }
    }
    return collection.sorted();
}

} // namespace skylog::teach

#include "core/coach/players/rules_of_thumb.h"

#include "core/coach/evaluation/projection.h"

#include <algorithm>
#include <cmath>

namespace skylog {
namespace {

float pointsPaid(const Board& board, int advanced)
{
    int paid = 0;
    for (const ResearchSpace space :
         board.researchTrack().first(static_cast<std::size_t>(std::min(advanced, board.researchTop())))) {
        paid += space.cost + 1;
    }
    return static_cast<float>(paid);
}

float spacesDug(const Board& board, Space excavator)
{
    const int reached = static_cast<int>(excavator);
    const int useful = std::min(reached, finishingDepth(board));
    return static_cast<float>(useful) + (0.3F * static_cast<float>(reached - useful));
}

float dangerInTheSky(const Rules& rules, const State& state, const Projection& projection)
{
    constexpr float farAway = 10;
    float danger = 0;
    for (const Column column : allColumns) {
        const bool toMove = projection.openColumns.contains(column) && !state.base.workers().empty();
        for (const int row : state.ships.rows(column)) {
            if (toMove || !withinReach(rules, state, {column, row}, projection.fighters)) {
                const int height = std::max(0, rules.board().lowestRow() - row - (toMove ? 3 : 0));
                danger += std::max(0.0F, 1 - (static_cast<float>(height) / farAway));
            }
        }
    }
    return danger;
}

float robotPips(const Rules& rules, const State& state, const Projection& projection)
{
    int pips =
        state.base.robots().size() < rules.traits().robotDice ? std::min(projection.robot, maxPips) : 0;
    for (const Space space : state.base.robots()) {
        if (const Room* room = rules.board().roomAt(space)) {
            const bool serves = room->has(RoomType::Research) || room->has(RoomType::Energy);
            pips += serves ? state.base.at(space).pips : state.base.at(space).pips / 2;
        }
    }
    return static_cast<float>(pips);
}

float worthOfHand(const State& state, const Priorities& priorities)
{
    constexpr float averagePips = 3.5F;
    // Between rounds the hand is full again, and none of it is this round's.
    if (state.step != Step::Dice && state.base.workers().empty()) {
        return 0;
    }
    float worth = 0;
    for (const Die die : state.hand) {
        const bool known = state.step == Step::Dice && die.pips > 0;
        worth += priorities.dieInHand +
                 (priorities.pipInHand * (known ? static_cast<float>(int{die.pips}) : averagePips));
    }
    return worth;
}

} // namespace

float byRulesOfThumb(const Rules& rules, const State& state, const Priorities& priorities)
{
    const Board& board = rules.board();
    const Projection projection = projectionOf(rules, state);
    const auto energy = static_cast<float>(projection.energy);
    const auto damageLeft = static_cast<float>(std::max(1, rules.damageLimit(state) - state.damage));
    const int roundsEnded = state.round - (state.step == Step::Spawn ? 0 : 1);

    float value = (priorities.research * pointsPaid(board, projection.research)) +
                  (priorities.digging * spacesDug(board, projection.excavator)) +
                  (energy < 0 ? priorities.debt * energy : priorities.energy * energy * (1 - (energy / 18))) +
                  (priorities.damage * std::log(damageLeft)) -
                  (priorities.time * static_cast<float>(state.mothership - roundsEnded)) -
                  (priorities.lowShips * dangerInTheSky(rules, state, projection)) +
                  (priorities.robots * robotPips(rules, state, projection)) + worthOfHand(state, priorities);
    for (const Projection::Unfinished& room : projection.unfinished) {
        value +=
            room.missing <= state.hand.size() ? priorities.halfFilled * static_cast<float>(room.value) : 0;
    }
    return value -
           (priorities.character * static_cast<float>(std::ranges::count(state.characterSpent, true)));
}

} // namespace skylog

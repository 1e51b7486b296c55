#include "core/coach/review/round_gap.h"

#include "core/coach/review/relaying.h"

#include <algorithm>

namespace skylog {
namespace {

/// In log-odds. A game that is won or lost by it would drown every other round.
constexpr double mostUnusedGain = 2;

/// The mean of putting a part of `better` into `own`, and of taking it out of `better`.
template <typename... Parts>
double gainFrom(Coach& coach, const State& own, const State& better, Parts... parts)
{
    State added = own;
    State removed = better;
    ((added.*parts = better.*parts, removed.*parts = own.*parts), ...);
    return (coach.glance(added) - coach.glance(own) + coach.glance(better) - coach.glance(removed)) / 2;
}

BetterLaid compare(Coach& coach, const State& own, const LiftedDice& dice, const RatedMove& relaid)
{
    const State& better = relaid.outcome;
    BetterLaid laid{
        .deeds = {},
        .gains = {.excavator = gainFrom(coach, own, better, &State::excavator),
                  .research = gainFrom(coach, own, better, &State::research),
                  .energy = gainFrom(coach, own, better, &State::energy),
                  .sky = gainFrom(coach, own, better, &State::mothership, &State::damage, &State::ships,
                                  &State::waitingShips, &State::banished, &State::tokens),
                  .robots = gainFrom(coach, own, better, &State::base)},
        .spacesDug = stepsBetween(own.excavator, better.excavator),
        .spacesResearched = better.research - own.research,
        .mothershipRows = own.mothership - better.mothership};
    State state = dice.state;
    Effects effects;
    for (const Event& event : relaid.line) {
        coach.rules().applyLegal(state, event, &effects);
    }
    laid.deeds.add(coach.rules().board(), effects);
    return laid;
}

} // namespace

RoundGap gapOf(Coach& coach, const Game& game, const PlayedRound& round)
{
    const Rules& rules = coach.rules();
    const State& beforeEnd = game.stateAt(round.end.value());
    State ended = beforeEnd;
    rules.applyLegal(ended, End{});
    // The coach spawns the ships on both sides, so that only the rooms differ.
    ended = coach.plan(ended).outcome;
    const State tidied = coach.plan(beforeEnd).outcome;

    RoundGap gap{.undone = leftUndone(rules, beforeEnd),
                 .unusedGain = std::clamp(coach.glance(tidied) - coach.glance(ended), 0.0, mostUnusedGain),
                 .energyLeft = tidied.energy,
                 .wantsAbility = tidied.characterSpent != ended.characterSpent};
    for (const Space room : gap.undone.unusedRooms) {
        gap.idleRobots += beforeEnd.base.robots().containsAll(rules.board().roomAt(room)->spaces) ? 1 : 0;
    }
    if (const std::optional<LiftedDice> dice = liftDice(game, round); dice && !tidied.isOver()) {
        if (const RatedMove relaid = relay(coach, *dice).best; !relaid.outcome.isOver()) {
            gap.better = compare(coach, tidied, *dice, relaid);
        }
    }
    return gap;
}

} // namespace skylog

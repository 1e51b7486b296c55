#include "core/coach/review/rounds.h"

#include <algorithm>

namespace skylog {
namespace {

void countDie(const Board& board, const WorkerPlaced& placed, Deeds& deeds)
{
    const auto in = [&](RoomType type) {
        return !placed.digs && board.spacesOf(type).contains(placed.space) ? 1 : 0;
    };
    ++deeds.dicePlaced;
    deeds.digDice += placed.digs ? 1 : 0;
    deeds.defendingDice += board.guns().contains(placed.space) ? 1 : in(RoomType::Fighter);
    deeds.robotDice += in(RoomType::Robot);
    deeds.researchDice += in(RoomType::Research);
    deeds.researchPips += in(RoomType::Research)*placed.die.pips;
    deeds.energyPips += in(RoomType::Energy)*placed.die.pips;
}

} // namespace

void Deeds::add(const Board& board, const Effects& effects)
{
    for (const Effect& effect : effects) {
        const Rule rule = effect.cause.rule;
        if (rule == Rule::RowAction) {
            continue;
        }
        std::visit(
            Overloaded{
                [&](const ExcavatorMoved& moved) { dug += std::max(0, stepsBetween(moved.from, moved.to)); },
                [&](const ResearchMoved& moved) {
                    researched += std::max(0, moved.to - moved.from);
                    researchLost += moved.wasted;
                },
                [&](const EnergyChanged& changed) {
                    energyGained += std::max(0, changed.to - changed.from);
                    energyLost += changed.wasted;
                },
                [&](const ShipLeft& left) {
                    shotDown += left.departure == Departure::ShotDown ? 1 : 0;
                    cityHits += left.departure == Departure::HitCity ? 1 : 0;
                },
                [&](const MothershipMoved&) { iconsHit += rule == Rule::SpacesTrigger ? 1 : 0; },
                [&](const RobotBuilt&) { ++robotsBuilt; },
                [&](const WorkerPlaced& placed) { countDie(board, placed, *this); },
                [](const auto&) {},
            },
            effect.what);
    }
}

bool Deeds::achievesNothing() const
{
    return dug + researched + energyGained + shotDown + robotsBuilt + abilitiesUsed == 0;
}

std::vector<PlayedRound> roundsOf(const Game& game)
{
    std::vector<PlayedRound> rounds;
    for (std::size_t index = 0; index < game.reach(); ++index) {
        const State& state = game.stateAt(index);
        if (rounds.empty() || rounds.back().number != state.round) {
            rounds.push_back({.number = state.round, .first = index});
        }
        PlayedRound& round = rounds.back();
        const Event& event = game.record().events[index];
        round.next = index + 1;
        if (std::holds_alternative<Fix>(event)) {
            round.fixed = round.fixed || (round.deeds.dicePlaced > 0 && !round.end);
            continue;
        }
        round.deeds.add(game.rules().board(), game.effectsOf(index));
        if (std::holds_alternative<End>(event)) {
            round.end = index;
        }
        const auto* act = std::get_if<Act>(&event);
        round.deeds.abilitiesUsed += act != nullptr && state.phase() == Phase::Rooms ? 1 : 0;
    }
    return rounds;
}

} // namespace skylog

#include "core/coach/search/sensible_moves.h"

#include "core/record/chance.h"

namespace skylog {
namespace {

/// Whether a robot could be built this round, so that its die or a space may be worth freeing.
bool robotIsComing(const Rules& rules, const State& state)
{
    return rules.board().spacesOf(RoomType::Robot).meets(state.base.occupied() - state.base.exhausted());
}

bool isSensibleUse(const Rules& rules, const Use& use)
{
    const Board& board = rules.board();
    if (use.steps && rules.setup().scenario != Ability::DangerousResearch) {
        return false;
    }
    if (use.robot) {
        return board.roomAt(*use.robot) != nullptr;
    }
    return board.roomAt(use.room)->effects != RoomEffects{RoomType::Robot};
}

bool isSensibleScrap(const Rules& rules, const State& state, Space robot)
{
    if (state.step == Step::Dice) {
        SpaceSet workers = state.base.workers();
        if (state.digDie && rules.traits().digDieIgnoresColumns) {
            workers.remove(*state.digDie);
        }
        return !spacesIn(columnOf(robot)).meets(workers);
    }
    return state.step == Step::Rooms && (robotIsComing(rules, state) ||
                                         (rules.traits().robotsLastOneUse && !state.base.workers().empty()));
}

bool isSensible(const Rules& rules, const State& state, const Event& event, bool allowFreeMoves)
{
    if (const auto* use = std::get_if<Use>(&event)) {
        return isSensibleUse(rules, *use);
    }
    if (const auto* skip = std::get_if<Skip>(&event)) {
        return rules.board().roomAt(skip->space) != nullptr && skip->space != state.digDie &&
               !rules.board().spacesOf(RoomType::Robot).contains(skip->space) && robotIsComing(rules, state);
    }
    if (const auto* scrap = std::get_if<Scrap>(&event)) {
        return isSensibleScrap(rules, state, scrap->space);
    }
    if (const auto* act = std::get_if<Act>(&event)) {
        // A character is better used once the roll is known.
        return (allowFreeMoves || !isFreeMove(event)) &&
               (state.step != Step::Roll || infoOf(act->by).kind != AbilityKind::Character);
    }
    return !std::holds_alternative<Token>(event);
}

} // namespace

bool isFreeMove(const Event& event)
{
    const auto* act = std::get_if<Act>(&event);
    return act != nullptr && act->by == Ability::Singapore;
}

void sensibleMoves(const Rules& rules, const State& state, bool allowFreeMoves, Events& moves)
{
    rules.legalEvents(state, moves);
    std::erase_if(moves,
                  [&](const Event& event) { return !isSensible(rules, state, event, allowFreeMoves); });
    if (moves.empty() && !awaitsChance(state)) {
        rules.legalEvents(state, moves);
    }
}

} // namespace skylog

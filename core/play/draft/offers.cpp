#include "core/play/draft/offers.h"

namespace skylog {
namespace {

MoveList movesAmong(const Events& events, const auto& wanted)
{
    MoveList moves;
    for (const Event& event : events) {
        if (wanted(event)) {
            moves.push_back({event});
        }
    }
    return moves;
}

MoveList actsAmong(const Events& events, const auto& wanted)
{
    return movesAmong(events, [&wanted](const Event& event) {
        const auto* act = std::get_if<Act>(&event);
        return act != nullptr && wanted(*act);
    });
}

} // namespace

bool answersTheGame(const Event& event)
{
    if (const auto* act = std::get_if<Act>(&event)) {
        return act->verb == Verb::Cover || act->verb == Verb::Replace;
    }
    return std::holds_alternative<Token>(event) || std::holds_alternative<Spawn>(event);
}

MoveList answersAmong(const Events& legal)
{
    return movesAmong(legal, answersTheGame);
}

MoveList optionalActsAmong(const Events& legal)
{
    return actsAmong(legal, [](const Act& act) { return !answersTheGame(act); });
}

MoveList actsOf(Ability ability, const Events& legal)
{
    return actsAmong(legal, [ability](const Act& act) { return act.by == ability; });
}

MoveList repairsOf(Space room, const Events& legal)
{
    return actsAmong(
        legal, [room](const Act& act) { return act.verb == Verb::Repair && act.target == Target{room}; });
}

Ability abilityUnderWay(const State& state)
{
    if (state.offers.command > 0) {
        return Ability::Command;
    }
    return state.offers.robotBuilt ? Ability::Paris : state.offers.begun.by;
}

} // namespace skylog

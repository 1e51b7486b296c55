#include "core/wording/table_moves.h"

#include "core/record/game.h"
#include "core/wording/labels.h"
#include "core/wording/narration.h"
#include "core/wording/text.h"

#include <algorithm>
#include <array>

namespace skylog::wording {
namespace {

/// These move no ship down and no mothership, so the moves of several can be told as one list.
bool joinsItsNeighbours(const Event& event)
{
    return std::holds_alternative<Use>(event) || std::holds_alternative<Dig>(event) ||
           std::holds_alternative<Skip>(event) || std::holds_alternative<Scrap>(event);
}

bool movesAShip(const Effects& effects)
{
    return std::ranges::any_of(effects, [](const Effect& effect) {
        return effect.as<ShipMoved>() != nullptr || effect.as<ShipLeft>() != nullptr;
    });
}

Line noShipMoves(const State& before, const Place& place)
{
    const bool columnIsEmpty = before.ships.rows(columnOf(place.space)).empty();
    return {Text::tr("No ships move."),
            columnIsEmpty ? Text::tr("That column has none.")
                          : Text::tr("The gun holds them where they are."),
            Rule::ShipsDescend};
}

/// These have no effect to tell: a bonus for later, or a change to a die whose value was never logged.
bool leavesNoTrace(const Act& act)
{
    const Die* die = std::get_if<Die>(&act.target);
    return act.verb == Verb::Boost || act.verb == Verb::Declare || (die != nullptr && die->pips == 0);
}

} // namespace

Lines tableMoves(const Rules& rules, const State& before, const Events& events)
{
    Lines lines;
    State told = before;
    State state = before;
    Effects untold;
    const auto flush = [&] {
        const Lines more = narrate(rules, told, state, untold);
        lines.insert(lines.end(), more.begin(), more.end());
        untold.clear();
        told = state;
    };
    for (const Event& event : events) {
        if (!joinsItsNeighbours(event)) {
            flush();
        }
        if (rules.apply(state, event, &untold)) {
            break;
        }
        if (const Place* place = std::get_if<Place>(&event); place != nullptr && !movesAShip(untold)) {
            lines.push_back(noShipMoves(told, *place));
        } else if (const Act* act = std::get_if<Act>(&event); act != nullptr && leavesNoTrace(*act)) {
            lines.push_back({labelOf(rules, told, event) + QLatin1Char('.'), {}, act->by});
        }
        if (!joinsItsNeighbours(event)) {
            flush();
        }
    }
    flush();
    return lines;
}

Lines tableMoves(const Rules& rules, const State& before, const Event& event)
{
    return tableMoves(rules, before, Events{event});
}

Lines tableMoves(const Game& game, std::size_t first, std::size_t count)
{
    first = std::min(first, game.reach());
    const auto begin = game.record().events.begin() + static_cast<std::ptrdiff_t>(first);
    const auto length = static_cast<std::ptrdiff_t>(std::min(count, game.reach() - first));
    return tableMoves(game.rules(), game.stateAt(first), Events(begin, begin + length));
}

Lines terse(Lines moves)
{
    static constexpr std::array missable{Rule::CityHit, Rule::SpacesTrigger, Rule::RowAction,  Rule::Spawning,
                                         Rule::Victory, Rule::Defeat,        Rule::DamagedCity};
    std::erase_if(moves, [](const Line& line) {
        const bool isRoutine = !line.warning && line.cause.ability == Ability::None && !line.isHouseRule() &&
                               std::ranges::count(missable, line.cause.rule) == 0;
        return line.attention == Attention::Obvious || (line.attention == Attention::Usual && isRoutine);
    });
    return moves;
}

} // namespace skylog::wording

#include "ui/table/targets.h"

#include "ui/table/move_entry.h"
#include "ui/table/option_search.h"

namespace skylog {

Spots targetsOf(const MoveEntry& entry)
{
    Spots targets;
    if (const OpenChoice* asked = entry.choice()) {
        for (const Option& option : asked->options) {
            if (const Spot spot = spotOf(entry.state(), option);
                spot != Spot{} && option.keys.starts_with(entry.typed())) {
                targets.push_back(spot);
            }
        }
        return targets;
    }
    const std::optional<Column> column = entry.phrase().column;
    for (const Space space : column ? spacesIn(*column) : allSpaces) {
        if (const Events move = moveAt(entry, space);
            !move.empty() && !entry.rules().check(entry.state(), move.front())) {
            targets.emplace_back(space);
        }
    }
    return targets;
}

Events moveAt(const MoveEntry& entry, const Spot& spot)
{
    const State& state = entry.state();
    if (const OpenChoice* asked = entry.choice()) {
        const auto index = optionAt(state, *asked, spot);
        return index ? settledMoveOf(asked->options[*index]) : Events{};
    }
    const auto* space = std::get_if<Space>(&spot);
    Phrase begun = entry.phrase();
    if (space == nullptr || begun.intent == Intent::Roll || (begun.intent == Intent::Place && !begun.die)) {
        return {};
    }
    const Room* room = entry.rules().board().roomAt(*space);
    const SpaceSet touched = room != nullptr ? room->spaces : SpaceSet{*space};
    if (begun.intent != Intent::Place && !touched.meets(state.base.occupied())) {
        return {};
    }
    begun.space = *space;
    return {eventOf(state, begun)};
}

} // namespace skylog

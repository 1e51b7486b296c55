#include "core/play/draft/targets.h"

#include "core/play/draft/move_draft.h"
#include "core/play/draft/option_search.h"

namespace skylog {

Spots targetsOf(const MoveDraft& draft)
{
    Spots targets;
    if (const OpenChoice* asked = draft.choice()) {
        for (const Option& option : asked->options) {
            if (const Spot spot = spotOf(draft.state(), option);
                spot != Spot{} && option.keys.starts_with(draft.typed())) {
                targets.push_back(spot);
            }
        }
        return targets;
    }
    const std::optional<Column> column = draft.phrase().column;
    for (const Space space : column ? spacesIn(*column) : allSpaces) {
        if (const Events move = moveTriedAt(draft, space);
            !move.empty() && !draft.rules().check(draft.state(), move.front())) {
            targets.emplace_back(space);
        }
    }
    return targets;
}

Events moveTriedAt(const MoveDraft& draft, const Spot& spot)
{
    const State& state = draft.state();
    if (const OpenChoice* asked = draft.choice()) {
        const auto index = optionAt(state, *asked, spot);
        return index ? settledMoveOf(asked->options[*index]) : Events{};
    }
    const auto* space = std::get_if<Space>(&spot);
    Phrase begun = draft.phrase();
    if (space == nullptr || begun.intent == Intent::Roll || (begun.intent == Intent::Place && !begun.die)) {
        return {};
    }
    const Room* room = draft.rules().board().roomAt(*space);
    const SpaceSet touched = room != nullptr ? room->spaces : SpaceSet{*space};
    if (begun.intent != Intent::Place && !touched.meets(state.base.occupied())) {
        return {};
    }
    begun.space = *space;
    return {eventOf(state, begun)};
}

} // namespace skylog

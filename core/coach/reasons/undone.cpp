#include "core/coach/reasons/undone.h"

#include "core/plan/room_order.h"

#include <algorithm>

namespace skylog {

Undone leftUndone(const Rules& rules, const State& state)
{
    Undone undone;
    if (state.phase() != Phase::Rooms) {
        return undone;
    }
    for (const Event& event : unusedRooms(rules, state)) {
        if (const auto* use = std::get_if<Use>(&event)) {
            undone.unusedRooms |= use->with | SpaceSet{use->room};
        }
        undone.unusedDig = undone.unusedDig || std::holds_alternative<Dig>(event);
    }
    const auto lacksEnergy = [&](const Event& event) {
        const Verdict verdict = rules.check(state, event);
        return verdict && verdict->fault == Fault::NotEnoughEnergy;
    };
    State charged = state;
    charged.energy = rules.board().maxEnergy();
    for (const Event& event : unusedRooms(rules, charged)) {
        const auto* use = std::get_if<Use>(&event);
        if (use != nullptr && !undone.unusedRooms.contains(use->room) && lacksEnergy(Use{use->room})) {
            undone.unpaidRooms.add(use->room);
        }
    }
    undone.unpaidDig = !undone.unusedDig && lacksEnergy(Dig{});
    return undone;
}

} // namespace skylog

#include "ui/board/picture/board_overlay.h"

namespace skylog {

Effects previewOfCarrying(const State& state, const Spot& from, const Spot& to)
{
    const auto ship = [&](Cell one, Cell other) {
        const auto colour = state.ships.at(one);
        return colour ? Effects{{ShipMoved{*colour, one, other, Motion::Push}, {}}} : Effects{};
    };
    const auto inBase = [&](Space one, Space other) {
        if (state.base.occupied().contains(one)) {
            return Effects{{DieTransferred{state.base.at(one), one, other}, {}}};
        }
        return state.excavator == one ? Effects{{ExcavatorMoved{one, other}, {}}} : Effects{};
    };
    return from == to ? Effects{}
                      : std::visit(Overloaded{ship, inBase, [](auto, auto) { return Effects{}; }}, from, to);
}

} // namespace skylog

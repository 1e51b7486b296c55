#include "core/wording/effect_sum.h"

#include <algorithm>

namespace skylog::wording {

void TrackSum::add(int before, int after, int lost)
{
    from = touched ? from : before;
    to = after;
    touched = true;
    up += std::max(0, after - before);
    down += std::max(0, before - after);
    wasted += lost;
}

void EffectSum::add(const Effects& effects)
{
    const Overloaded count{
        [&](const EnergyChanged& change) { energy.add(change.from, change.to, change.wasted); },
        [&](const ResearchMoved& move) { research.add(move.from, move.to, move.wasted); },
        [&](const DamageChanged& change) { damage.add(change.from, change.to); },
        [&](const ExcavatorMoved& move) {
            excavator.add(static_cast<int>(move.from), static_cast<int>(move.to));
        },
        [&](const MothershipMoved& move) { mothership.add(move.from, move.to); },
        [&](const ShipLeft& ship) {
            shotDown += ship.departure == Departure::ShotDown ? 1 : 0;
            cityHits += ship.departure == Departure::HitCity ? 1 : 0;
        },
        [&](const RobotBuilt&) { ++robotsBuilt; },
        [&](const RoomResolved& room) { fightersFlew = fightersFlew || room.type == RoomType::Fighter; },
        [&](const GameEnded& end) { result = end.result; },
        [](const auto&) {},
    };
    for (const Effect& effect : effects) {
        std::visit(count, effect.what);
    }
}

} // namespace skylog::wording

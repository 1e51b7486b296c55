#include "core/rules/events/event.h"

namespace skylog {

ColumnSet& Spawn::of(ShipColour colour)
{
    if (colour == ShipColour::Orange) {
        return orange;
    }
    return colour == ShipColour::Purple ? purple : white;
}

ColumnSet Spawn::of(ShipColour colour) const
{
    Spawn copy = *this;
    return copy.of(colour);
}

} // namespace skylog

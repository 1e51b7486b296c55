#include "core/rules/position/setup.h"

#include <algorithm>

namespace skylog {

int Setup::threat() const
{
    return static_cast<int>(std::ranges::count_if(sky, &SkyTile::isHarderSide));
}

} // namespace skylog

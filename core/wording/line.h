#pragma once

#include "core/rules/events/cause.h"

#include <QString>

#include <vector>

namespace skylog::wording {

/// One thing to do, or to know.
struct Line {
    QString text;
    QString detail{}; ///< The reason or the numbers, for smaller type. Often empty, and never needed to act.
    Cause cause{};
    bool warning = false; ///< Damage, a mothership that comes down early, a loss.
    bool easyToMiss =
        false; ///< An arrow, an icon or a sweep, which its cause does not tell from a plain move.

    bool isHouseRule() const { return cause.house.has_value(); }
    bool operator==(const Line&) const = default;
};

using Lines = std::vector<Line>;

} // namespace skylog::wording

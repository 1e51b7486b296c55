#pragma once

#include "core/rules/events/cause.h"

#include <QString>

#include <cstdint>
#include <vector>

namespace skylog::wording {

/// How much a line needs saying, where its cause does not tell.
enum class Attention : std::uint8_t {
    Usual,
    EasyToMiss, ///< An arrow, an icon, the mothership.
    Obvious,    ///< Taking used dice back.
};

/// One thing to do, or to know.
struct Line {
    QString text;
    QString detail{}; ///< The reason or the numbers, for smaller type. Often empty, and never needed to act.
    Cause cause{};
    bool warning = false; ///< Damage, a mothership that comes down early, a loss.
    Attention attention = Attention::Usual;

    bool isHouseRule() const { return cause.house.has_value(); }
    bool operator==(const Line&) const = default;
};

using Lines = std::vector<Line>;

} // namespace skylog::wording

#pragma once

#include "core/rules/rules.h"

#include <QString>

namespace skylog::wording {

/// What a fix says about the table: "Energy: 4".
QString fixLabel(const Rules& rules, const Fix& fix);

} // namespace skylog::wording

#pragma once

#include "app/cli/command.h"
#include "core/coach/rating/rating.h"

#include <optional>

namespace skylog {

QCommandLineOption ratingOption();
/// What --rating gives, or the usual rating. Otherwise reports why not: return BadInput then.
std::optional<Rating> ratingOf(const Invocation& invocation);

} // namespace skylog

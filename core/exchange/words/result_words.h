#pragma once

#include "core/journal/entries.h"

namespace skylog {

struct WrittenResult {
    PlayResult result = PlayResult::Unknown;
    bool saysMore = false; ///< As "won, on the last die" does.
};

/// "W", "wygrałem", "Loss (mothership)", "aliens won". Empty for what leaves a doubt, as "almost won" does.
std::optional<WrittenResult> readResult(const QString& text);
/// "yes", "N", "1", "prawda", a tick or a cross. The letter x is left to the caller: it can be either.
std::optional<bool> readAnswer(const QString& text);

} // namespace skylog

#pragma once

#include "core/record/record_text.h"
#include "core/rules/rules.h"

#include <QString>

namespace skylog::wording {

// These name no campaign content, unless it is in the game or the player typed it.

/// Why `event` is refused in `state`, with the real numbers.
QString explain(const Refusal& refusal, const Rules& rules, const State& state, const Event& event);
/// The cause alone.
QString explain(const SyntaxError& error);
/// The place in the pack, and the cause.
QString explain(const PackError& error);
/// Why a file cannot be opened for reading.
QString whyUnreadable(const QString& path);
/// "Line 3: ..."; for line 0, the message alone.
QString atLine(int line, const QString& message);

} // namespace skylog::wording

#pragma once

#include "core/rules/rules.h"

#include <QString>

namespace skylog::wording {

/// For a button or a menu: "Grey 4 on d2: raise by 1". The choices of one ability never share a label.
/// An `Act` does not name its ability; head its group with `nameOf(act.by)`.
QString labelOf(const Rules& rules, const State& state, const Event& event);
/// For advice, which has no such heading: an `Act` also names its ability.
QString fullLabelOf(const Rules& rules, const State& state, const Event& event);
/// For narrowing an ability down step by step: "Raise a die".
QString labelOf(Verb verb);
/// "Grey 4 on d2", "Purple ship on c5 (explosion 4)". Empty for no target.
QString labelOf(const Rules& rules, const State& state, const Target& target);

/// What the game waits for: "Place a die", or the open question.
QString promptFor(const Rules& rules, const State& state);

} // namespace skylog::wording

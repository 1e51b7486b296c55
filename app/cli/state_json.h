#pragma once

#include "core/rules/rules.h"

#include <QJsonObject>

namespace skylog {

/// A position as the command line prints it. The keys for the campaign appear only in a game that uses them.
QJsonObject stateJson(const Rules& rules, const State& state);

} // namespace skylog

#pragma once

#include "core/play/input.h"

#include <optional>

class QKeyEvent;

namespace skylog {

/// Empty for a shortcut, and for a key that enters nothing.
std::optional<Stroke> strokeOf(const QKeyEvent& event);

} // namespace skylog

#pragma once

#include "app/cli/command.h"
#include "core/coach/evaluation/network.h"

#include <optional>

namespace skylog {

/// Reads the coach's weights. Otherwise reports why not: return BadInput then.
std::optional<Network> readWeightsFile(const Invocation& invocation, const QString& path);
/// Replaces a file whole or not at all. Otherwise reports why not: return BadInput then.
[[nodiscard]] bool writeWholeFile(const Invocation& invocation, const QString& path,
                                  const std::string& bytes);

} // namespace skylog

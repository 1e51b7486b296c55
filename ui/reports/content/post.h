#pragma once

#include "ui/reports/content/report.h"

#include <functional>

namespace skylog::report {

/// In bytes, and so in characters too. Reddit's limit, and below that of most forums.
inline constexpr qsizetype longestPost = 40'000;

/// To keep under the limit, the middles of the chronicles go first, and then the ends of the longest entries.
/// A post that has lost anything says so.
QByteArray fittedPost(Report report, const std::function<QByteArray(const Report&)>& write);

} // namespace skylog::report

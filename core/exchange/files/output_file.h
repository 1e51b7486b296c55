#pragma once

#include "core/journal/journal_error.h"
#include <QByteArray>

namespace skylog {

/// Writes the whole file, or leaves the old one.
Trouble writeFile(const QString& path, const QByteArray& bytes);

} // namespace skylog

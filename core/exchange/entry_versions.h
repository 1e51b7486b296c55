#pragma once

#include "core/journal/written_entry.h"

#include <QList>

namespace skylog {

/// For each part, the entry in the current language, or else the other. One of no language always shows.
QList<WrittenEntry> entriesToShow(const QList<WrittenEntry>& entries);

} // namespace skylog

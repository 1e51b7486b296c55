#pragma once

#include "ui/reports/content/edition.h"

namespace skylog::report {

/// The statistics, the campaigns, a row for each game and the notes. Games from sealed chapters go unnamed.
Report journalReport(const Edition& edition);

} // namespace skylog::report

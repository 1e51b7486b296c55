#pragma once

#include "ui/reports/content/report.h"
#include "ui/reports/writers/pages.h"

/// What is set in rows and columns. Each takes the whole width, and runs on to further pages.
namespace skylog::report {

void setInRows(Pages& pages, const Facts& facts);
void setInRows(Pages& pages, const Table& table);
void setInRows(Pages& pages, const Team& team);
void setInRows(Pages& pages, const Timeline& timeline);
void setInRows(Pages& pages, const Pictures& pictures);

} // namespace skylog::report

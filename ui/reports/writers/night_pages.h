#pragma once

#include "ui/reports/content/report.h"

class QPainter;

/// The pages, and the heads of pages, that are set on a night sky.
namespace skylog::report {

void paintTitlePage(QPainter& painter, const Report& report);
void paintFinale(QPainter& painter, const Finale& finale);
/// Across the top of a page. Gives its height.
double paintBanner(QPainter& painter, const Part& part);

} // namespace skylog::report

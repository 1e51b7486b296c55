#pragma once

#include "ui/reports/content/report.h"

/// How pictures travel inside an HTML or Markdown file.
namespace skylog::report {

QString dataUrl(const Picture& picture);
QString dataUrl(const Plot& plot, bool halfWidth);
QString dataUrl(const BoardFigure& board);
QString dataUrl(const Cityscape& city, QSize size);

} // namespace skylog::report

#pragma once

#include "core/exchange/export_choices.h"
#include "ui/reports/content/report.h"

#include <QImage>

namespace skylog::report {

QByteArray toPdf(const Report& report);
/// The first pages of the PDF, as pictures of this width.
QList<QImage> toPageImages(const Report& report, int width, int mostPages);
QByteArray toHtml(const Report& report);
/// Without a tag, spoilers stand in the open.
QByteArray toMarkdown(const Report& report, std::optional<SpoilerTag> tag);
QByteArray toBbcode(const Report& report, SpoilerTag tag);

} // namespace skylog::report

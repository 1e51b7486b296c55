#include "ui/reports/report.h"

#include "ui/reports/report_text.h"

namespace skylog::report {

void addSection(Report& report, const QString& heading, const QList<Block>& blocks)
{
    if (!blocks.isEmpty()) {
        report.blocks << Heading{heading} << blocks;
    }
}

QString colophon()
{
    return ReportText::tr("Kept with Skylog, an unofficial companion for Under Falling Skies");
}

QString dataUrl(const Picture& picture)
{
    // The type comes from the journal, which an imported archive may have filled with anything.
    const bool known = QStringList{"image/png", "image/webp", "image/svg+xml"}.contains(picture.mimeType);
    return QStringLiteral("data:%1;base64,%2")
        .arg(known ? picture.mimeType : QStringLiteral("image/jpeg"),
             QString::fromLatin1(picture.bytes.toBase64()));
}

QString dataUrl(const Plot& plot, bool halfWidth)
{
    constexpr int half = 350;
    constexpr int full = 720;
    return dataUrl({plotSvg(plot, halfWidth ? half : full), QStringLiteral("image/svg+xml"), {}});
}

} // namespace skylog::report

#include "ui/reports/content/report.h"

#include "ui/reports/report_text.h"

namespace skylog::report {

void addSection(Report& report, const QString& heading, const QList<Block>& blocks)
{
    if (!blocks.isEmpty()) {
        report.blocks << Heading{heading} << blocks;
    }
}

QList<Block> asSpoiler(QList<Block> blocks)
{
    if (!blocks.isEmpty()) {
        blocks.prepend(Spoiler::Begins);
        blocks.append(Spoiler::Ends);
    }
    return blocks;
}

QString colophon()
{
    return ReportText::tr("Kept with Skylog, an unofficial companion for Under Falling Skies");
}

} // namespace skylog::report

#include "ui/reports/content/post.h"

#include "ui/reports/report_text.h"

#include <algorithm>

namespace skylog::report {
namespace {

Report withEntriesCut(Report report, qsizetype most)
{
    for (Block& block : report.blocks) {
        if (auto* writing = std::get_if<Writing>(&block)) {
            writing->prose = shortened(writing->prose, most);
        }
    }
    return report;
}

} // namespace

QByteArray fittedPost(Report report, const std::function<QByteArray(const Report&)>& write)
{
    QByteArray text = write(report);
    if (text.size() < longestPost) {
        return text;
    }
    report.blocks.removeIf([](const Block& block) {
        const auto* paragraph = std::get_if<Paragraph>(&block);
        return paragraph != nullptr && paragraph->voice == Voice::Detail;
    });
    report.blocks << Paragraph{ReportText::tr("Shortened to fit in one post."), Voice::Aside};
    text = write(report);
    constexpr qsizetype shortestEntry = 40;
    for (qsizetype most = longestPost; text.size() >= longestPost && most >= shortestEntry;
         most = most * 4 / 5) {
        text = write(withEntriesCut(report, most));
    }
    // Of hundreds of entries, some are left out from the last one back.
    for (report = withEntriesCut(report, shortestEntry); text.size() >= longestPost;) {
        const auto last =
            std::find_if(report.blocks.rbegin() + 1, report.blocks.rend(),
                         [](const Block& block) { return std::holds_alternative<Writing>(block); });
        if (last == report.blocks.rend()) {
            break;
        }
        report.blocks.erase(last.base() - 1);
        text = write(report);
    }
    return text;
}

} // namespace skylog::report

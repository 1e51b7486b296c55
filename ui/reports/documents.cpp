#include "ui/reports/documents.h"

#include "core/journal/journal.h"
#include "core/journal/opened_content.h"
#include "ui/reports/content/campaign_book.h"
#include "ui/reports/content/game_report.h"
#include "ui/reports/content/journal_report.h"
#include "ui/reports/content/post.h"
#include "ui/reports/pictures/summary_picture.h"
#include "ui/reports/report_text.h"
#include "ui/reports/writers/writers.h"

#include <QBuffer>

namespace skylog {
namespace report {
namespace {

Expected<GameSummary> gameAskedFor(const Journal& journal, const ExportRequest& request)
{
    if (const std::optional<GameSummary> game = journal.summary(request.gameId)) {
        return *game;
    }
    return JournalError{JournalFault::NotFound,
                        ReportText::tr("The journal has no game “%1”.").arg(request.gameId)};
}

Expected<CampaignAccount> campaignAskedFor(const Journal& journal, const ExportRequest& request)
{
    const std::optional<StoredCampaign> stored = journal.campaign(request.campaignId);
    if (!stored) {
        return JournalError{JournalFault::NotFound,
                            ReportText::tr("The journal has no campaign “%1”.").arg(request.campaignId)};
    }
    const std::optional<Campaign> campaign = chronicle::replayed(*stored);
    if (!campaign) {
        return JournalError{
            JournalFault::BadInput,
            ReportText::tr("The steps of the campaign “%1” cannot be read. It may come from a newer Skylog.")
                .arg(stored->name)};
    }
    if (request.chapter > campaign->chapter()) {
        return JournalError{JournalFault::NotFound,
                            ReportText::tr("The campaign “%1” has not reached chapter %2.")
                                .arg(stored->name, QString::number(request.chapter))};
    }
    return CampaignAccount(journal, *stored, *campaign);
}

Expected<Report> reportAskedFor(const Journal& journal, const ExportRequest& request, bool isPost)
{
    const Edition edition{journal, openedContent(journal), request.choices, isPost};
    if (!request.gameId.isEmpty()) {
        const auto game = gameAskedFor(journal, request);
        return game ? Expected<Report>(gameReport(edition, *game)) : game.error();
    }
    if (request.campaignId.isEmpty()) {
        return journalReport(edition);
    }
    const auto account = campaignAskedFor(journal, request);
    if (!account) {
        return account.error();
    }
    return request.chapter > 0 ? chapterReport(edition, *account, request.chapter)
                               : campaignBook(edition, *account);
}

QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

Expected<QByteArray> pictureAskedFor(const Journal& journal, const ExportRequest& request)
{
    if (!request.gameId.isEmpty()) {
        const auto game = gameAskedFor(journal, request);
        if (!game) {
            return game.error();
        }
        return pngOf(summaryPicture(*game, chronicle::courseOf(journal, *game), request.choices.spoilers));
    }
    const auto account = campaignAskedFor(journal, request);
    if (!account) {
        return account.error();
    }
    return pngOf(summaryPicture(*account, request.choices.spoilers));
}

QByteArray postOf(const Report& report, const ExportRequest& request, DocumentFormat format)
{
    const SpoilerTag tag = request.choices.tag;
    if (request.gameId.isEmpty() && request.campaignId.isEmpty()) {
        return toMarkdown(report, {});
    }
    return fittedPost(report, [=](const Report& fitting) {
        return format == DocumentFormat::Bbcode ? toBbcode(fitting, tag) : toMarkdown(fitting, tag);
    });
}

} // namespace
} // namespace report

Expected<QByteArray> documentOf(const Journal& journal, const ExportRequest& request, DocumentFormat format)
{
    using enum DocumentFormat;
    if (format == Picture) {
        return report::pictureAskedFor(journal, request);
    }
    const bool isPost = format == Bbcode || (format == Markdown && !request.choices.picturesInMarkdown);
    const Expected<report::Report> content = report::reportAskedFor(journal, request, isPost);
    if (!content) {
        return content.error();
    }
    if (isPost) {
        return report::postOf(*content, request, format);
    }
    if (format == Markdown) {
        return report::toMarkdown(*content, {});
    }
    return format == Pdf ? report::toPdf(*content) : report::toHtml(*content);
}

Expected<QList<QImage>> pagesOf(const Journal& journal, const ExportRequest& request, int width,
                                int mostPages)
{
    const Expected<report::Report> content = report::reportAskedFor(journal, request, false);
    if (!content) {
        return content.error();
    }
    return report::toPageImages(*content, width, mostPages);
}

} // namespace skylog

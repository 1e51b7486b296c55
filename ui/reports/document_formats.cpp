#include "ui/reports/document_formats.h"
#include "core/journal/opened_content.h"
#include "ui/reports/documents.h"
#include <QCoreApplication>
#include <algorithm>

namespace skylog {
namespace {

template <DocumentFormat format>
Expected<QByteArray> writeDocumentAs(const Journal& journal, const ExportRequest& request)
{
    if (!request.gameId.isEmpty()) {
        return gameDocument(journal, request.gameId, format);
    }
    return request.campaignId.isEmpty() ? journalDocument(journal, openedContent(journal), format)
                                        : campaignDocument(journal, request.campaignId, format);
}

} // namespace

QList<Format> allFormats()
{
    const auto row = [](const QString& id, const QString& name, decltype(Format::write) write) {
        return Format{.id = id,
                      .name = name,
                      .suffix = id,
                      .scopes = ExportScope::Game | ExportScope::Campaign | ExportScope::WholeJournal,
                      .write = write};
    };
    using enum DocumentFormat;
    return formatsWith({
        row("pdf", QCoreApplication::translate("Format", "PDF document"), writeDocumentAs<Pdf>),
        row("html", QCoreApplication::translate("Format", "Web page"), writeDocumentAs<Html>),
        row("md", QCoreApplication::translate("Format", "Markdown text"), writeDocumentAs<Markdown>),
    });
}

Format formatWithId(const QString& id)
{
    const QList<Format> formats = allFormats();
    const auto found = std::ranges::find(formats, id, &Format::id);
    return found == formats.end() ? Format{} : *found;
}

} // namespace skylog

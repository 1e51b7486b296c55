#include "ui/reports/document_formats.h"

#include "ui/reports/documents.h"
#include "ui/reports/report_text.h"
#include <QCoreApplication>
#include <algorithm>

namespace skylog {
namespace {

template <DocumentFormat format>
Expected<QByteArray> writeDocumentAs(const Journal& journal, const ExportRequest& request)
{
    return documentOf(journal, request, format);
}

} // namespace

QList<Format> allFormats()
{
    const ExportScopes one = ExportScope::Game | ExportScope::Campaign;
    const ExportScopes any = one | ExportScope::WholeJournal;
    const auto row = [](const QString& id, const QString& name, ExportScopes scopes,
                        decltype(Format::write) write) {
        return Format{.id = id,
                      .name = name,
                      .suffix = id == "bbcode" ? "txt" : id,
                      .scopes = scopes,
                      .isDocument = true,
                      .write = write};
    };
    using enum DocumentFormat;
    return formatsWith({
        row("pdf", QCoreApplication::translate("Format", "PDF document"), any | ExportScope::Chapter,
            writeDocumentAs<Pdf>),
        row("html", QCoreApplication::translate("Format", "Web page"), any | ExportScope::Chapter,
            writeDocumentAs<Html>),
        row("md", QCoreApplication::translate("Format", "Markdown text"), any | ExportScope::Chapter,
            writeDocumentAs<Markdown>),
        row("bbcode", ReportText::tr("Forum post (BBCode)"), one | ExportScope::Chapter,
            writeDocumentAs<Bbcode>),
        row("png", ReportText::tr("Summary picture"), one, writeDocumentAs<Picture>),
    });
}

Format formatWithId(const QString& id)
{
    const QList<Format> formats = allFormats();
    const auto found = std::ranges::find(formats, id, &Format::id);
    return found == formats.end() ? Format{} : *found;
}

} // namespace skylog

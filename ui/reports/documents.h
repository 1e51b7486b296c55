#pragma once

#include "core/exchange/format.h"

#include <QImage>

namespace skylog {

enum class DocumentFormat : std::uint8_t { Pdf, Html, Markdown, Bbcode, Picture };

// All of these are in the current language, need a QGuiApplication, and fail for what the journal does not
// have.

/// One self-contained file about the request's game, chapter or campaign, or else the whole journal.
Expected<QByteArray> documentOf(const Journal& journal, const ExportRequest& request, DocumentFormat format);
/// The first pages of its PDF, as pictures of this width.
Expected<QList<QImage>> pagesOf(const Journal& journal, const ExportRequest& request, int width,
                                int mostPages);

} // namespace skylog

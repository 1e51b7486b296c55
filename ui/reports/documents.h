#pragma once

#include "core/journal/journal_error.h"

#include <QByteArray>

#include <cstdint>

namespace skylog {

class Journal;
class Spoilers;

enum class DocumentFormat : std::uint8_t { Pdf, Html, Markdown };

// Each gives one self-contained file in the current language, and needs a QGuiApplication.
// They fail for an id that is not in the journal.

Expected<QByteArray> gameDocument(const Journal& journal, const QString& gameId, DocumentFormat format);
Expected<QByteArray> campaignDocument(const Journal& journal, const QString& campaignId,
                                      DocumentFormat format);
/// The statistics, the campaigns and a row for each game. Games from sealed chapters go unnamed.
Expected<QByteArray> journalDocument(const Journal& journal, const Spoilers& spoilers, DocumentFormat format);

} // namespace skylog

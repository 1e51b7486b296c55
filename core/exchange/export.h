#pragma once

#include "core/exchange/format.h"

#include <functional>

namespace skylog {

/// Why the format cannot hold the one game that is asked for.
std::optional<ExportRefusal> refusalOf(const Format& format, const Journal& journal,
                                       const ExportRequest& request);
/// Whether the export would name things from chapters that the journal's owner has not opened.
bool namesSealedContent(const Format& format, const Journal& journal, const ExportRequest& request);

/// Hands the export to `take`, in one piece or more.
MaybeError streamExport(const Format& format, const Journal& journal, const ExportRequest& request,
                        const std::function<MaybeError(const QByteArray&)>& take);
/// Writes the whole file or leaves the old one, as it does if `isCancelled` says so in time.
MaybeError saveExport(const Format& format, const Journal& journal, const ExportRequest& request,
                      const QString& path, const std::function<bool()>& isCancelled = {});

/// The events in force, without any that were undone.
Expected<QByteArray> exportRecord(const Journal& journal, const QString& gameId);
/// The whole journal, photos included.
MaybeError exportArchive(const Journal& journal, const QString& path);
QByteArray exportCsv(const QList<GameSummary>& games, Language language, QChar separator = {});
/// The one at which this computer's spreadsheets split a CSV file.
QChar systemListSeparator();
/// Games in progress are left out. `playerName` may be empty.
QByteArray exportBgStats(const QList<GameSummary>& games, const QString& playerName, Language language);
/// The link that adds a play to BG Stats. A long note is cut short, to keep its QR code easy to scan.
QString playLink(const GameSummary& game, const QString& playerName, Language language);

} // namespace skylog

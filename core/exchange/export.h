#pragma once

#include "core/journal/game_query.h"
#include "core/journal/journal_error.h"
#include "core/language/language.h"

#include <QByteArray>

#include <vector>

namespace skylog {

class Journal;

/// The events in force, without any that were undone.
Expected<QByteArray> exportRecord(const Journal& journal, const QString& gameId);
/// A row per game. Pass `journal.games(query)`, or one summary.
QByteArray exportCsv(const QList<GameSummary>& games, Language language);
/// Games in progress are left out. `playerName` may be empty.
QByteArray exportBgStats(const QList<GameSummary>& games, const QString& playerName, Language language);
/// The whole journal, photos included.
Trouble exportArchive(const Journal& journal, const QString& path);

/// The link that adds a play to BG Stats. A long note is cut short, to keep its QR code easy to scan.
QString playLink(const GameSummary& game, const QString& playerName, Language language);

/// Paint it dark on light, with a light margin of four modules.
struct QrCode {
    int size = 0;
    std::vector<bool> modules; ///< Row by row.

    bool isDark(int x, int y) const
    {
        return modules[(static_cast<std::size_t>(y) * static_cast<std::size_t>(size)) +
                       static_cast<std::size_t>(x)];
    }
};

/// Its size is 0 if the text does not fit, which a play link always does.
QrCode qrCodeOf(const QString& text);
/// With its margin.
QByteArray qrCodeSvg(const QrCode& code);

/// Writes the whole file or leaves the old one, and refuses to write over the journal.
Trouble writeExport(const Journal& journal, const QString& path, const QByteArray& bytes);

} // namespace skylog

#include "core/exchange/format.h"

#include "core/exchange/entry_versions.h"
#include "core/journal/journal.h"

namespace skylog {

QList<Format> formatsWith(const QList<Format>& documents)
{
    return QList{recordFormat()} + documents +
           QList{csvFormat(), bgStatsFormat(), playLinkFormat(), qrFormat(), bggFormat(), archiveFormat()};
}

QList<GameSummary> ExportRequest::games(const Journal& journal) const
{
    const GameQuery query =
        campaignId.isEmpty() ? listed : GameQuery{.campaignId = campaignId, .descending = false};
    QList<GameSummary> found =
        gameId.isEmpty() ? journal.games(query) : QList{journal.summary(gameId).value_or(GameSummary{})};
    for (GameSummary& game : found) {
        if (!choices.notes) {
            game.note.clear();
        } else if (game.entryCount > 1) {
            const WrittenEntry first = entriesToShow(journal.entries(game.id)).value(0);
            game.note = first.part == 0 ? first.text : QString();
        }
    }
    return found;
}

} // namespace skylog

#include "core/exchange/format.h"
#include "core/journal/journal.h"

namespace skylog {

QList<Format> formatsWith(const QList<Format>& documents)
{
    return QList{recordFormat()} + documents +
           QList{csvFormat(), bgStatsFormat(), playLinkFormat(), qrFormat(), bggFormat(), archiveFormat()};
}

QList<GameSummary> ExportRequest::games(const Journal& journal) const
{
    if (!gameId.isEmpty()) {
        return {journal.summary(gameId).value_or(GameSummary{})};
    }
    return journal.games(campaignId.isEmpty() ? listed
                                              : GameQuery{.campaignId = campaignId, .descending = false});
}

} // namespace skylog

#include "ui/campaign/campaign_follower.h"

#include "core/journal/journal.h"
#include "ui/campaign/campaign_keeper.h"

#include <QPointer>
#include <QTimer>

namespace skylog {

void followCampaignGames(Journal& journal, QObject* owner)
{
    const auto follow = [open = QPointer{&journal}](const QString& gameId) {
        if (open.isNull()) {
            return;
        }
        if (gameId.isEmpty()) {
            for (const StoredCampaign& stored : open->campaigns()) {
                CampaignKeeper{*open, stored.bookmark.id}.followItsGame();
            }
        } else if (const auto game = open->summary(gameId); game && !game->campaignId.isEmpty()) {
            CampaignKeeper keeper{*open, game->campaignId};
            keeper.followItsGame();
            keeper.followCopy(*game);
        }
    };
    // Queued, since a keeper that is itself changing a game must finish before another reads its campaign.
    QObject::connect(&journal, &Journal::gameChanged, owner, follow, Qt::QueuedConnection);
    QTimer::singleShot(0, owner, [follow] { follow({}); });
}

} // namespace skylog

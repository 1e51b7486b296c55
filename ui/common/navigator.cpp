#include "ui/common/navigator.h"

namespace skylog {

void Navigator::showNewGame(const std::optional<Setup>& proposal)
{
    emit newGameRequested();
    if (proposal) {
        emit proposalMade(*proposal);
    }
}

void Navigator::showCampaign(const QString& id)
{
    emit pageRequested(PageId::Campaign);
    emit campaignRequested(id);
}

void Navigator::showInJournal(const QString& gameId)
{
    emit pageRequested(PageId::Journal);
    emit journalEntryRequested(gameId);
}

void Navigator::showLesson(const QString& id)
{
    emit pageRequested(PageId::Learn);
    emit lessonRequested(id);
}

} // namespace skylog

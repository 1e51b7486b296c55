#include "ui/shell/pages.h"

#include "ui/campaign/campaign_follower.h"
#include "ui/campaign/campaign_page.h"
#include "ui/common/page.h"
#include "ui/common/session.h"
#include "ui/shell/setup_page.h"
#include "ui/table/table_page.h"

namespace skylog {
namespace {

Page* newTablePage(Session& session)
{
    return new TablePage(session);
}

Page* newCampaignPage(Session& session)
{
    return new CampaignPage(session);
}

Page* newJournalPage(Session& session)
{
    return new Page(session);
}

Page* newLearnPage(Session& session)
{
    return new Page(session);
}

} // namespace

Page* newPage(PageId id, Session& session)
{
    switch (id) {
    case PageId::Table: return newTablePage(session);
    case PageId::Campaign: return newCampaignPage(session);
    case PageId::Journal: return newJournalPage(session);
    case PageId::Learn: break;
    }
    return newLearnPage(session);
}

Page* newSetupPage(Session& session)
{
    return new SetupPage(session);
}

void connectOverlays(Session& session, QWidget* window)
{
    followCampaignGames(session.journal(), window);
}

} // namespace skylog

#include "ui/shell/pages.h"

#include "ui/campaign/campaign_follower.h"
#include "ui/campaign/campaign_page.h"
#include "ui/coach/attach.h"
#include "ui/coach/form_card.h"
#include "ui/coach/review_dialog.h"
#include "ui/common/page.h"
#include "ui/common/session.h"
#include "ui/journal/journal_page.h"
#include "ui/learn/at_table/table_teaching.h"
#include "ui/learn/learn_page.h"
#include "ui/learn/reference/why.h"
#include "ui/shell/setup_page.h"
#include "ui/table/table_page.h"

namespace skylog {
namespace {

Page* newTablePage(Session& session)
{
    auto* page = new TablePage(session);
    attachCoach(session, page->surface(), *page);
    addTeaching(session, page->surface());
    return page;
}

Page* newJournalPage(Session& session)
{
    auto* page = new JournalPage(session);
    page->addStatistic(new FormCard(session.journal()));
    return page;
}

} // namespace

Page* newPage(PageId id, Session& session)
{
    switch (id) {
    case PageId::Table: return newTablePage(session);
    case PageId::Campaign: return new CampaignPage(session);
    case PageId::Journal: return newJournalPage(session);
    case PageId::Learn: break;
    }
    return new LearnPage(session);
}

Page* newSetupPage(Session& session)
{
    return new SetupPage(session);
}

void connectOverlays(Session& session, QWidget* window)
{
    followCampaignGames(session.journal(), window);
    QObject::connect(&session, &Session::reviewRequested, window,
                     [&session, window](const QString& gameId) { openReview(session, gameId, window); });
    QObject::connect(&session, &Session::ruleRequested, window,
                     [&session, window](const Cause& cause) { showWhy(session, cause, window); });
}

} // namespace skylog

#include "ui/shell/pages.h"

#include "core/player/player.h"
#include "ui/campaign/campaign_page.h"
#include "ui/coach/attach.h"
#include "ui/coach/rating_card.h"
#include "ui/coach/review/review_dialog.h"
#include "ui/common/navigator.h"
#include "ui/common/page.h"
#include "ui/journal/journal_page.h"
#include "ui/learn/at_table/table_teaching.h"
#include "ui/learn/learn_page.h"
#include "ui/learn/reference/why.h"
#include "ui/shell/setup_page.h"
#include "ui/table/changes_of_mind.h"
#include "ui/table/table_page.h"

namespace skylog {
namespace {

Page* newTablePage(Player& player, Navigator& navigator)
{
    auto* page = new TablePage(player, navigator);
    addChangesOfMind(*page);
    attachCoach(player, page->surface(), *page);
    addTeaching(player, navigator, page->surface());
    return page;
}

Page* newJournalPage(Player& player, Navigator& navigator)
{
    auto* page = new JournalPage(player, navigator);
    page->addStatistic(new RatingCard(player, navigator));
    return page;
}

} // namespace

Page* newPage(PageId id, Player& player, Navigator& navigator)
{
    switch (id) {
    case PageId::Table: return newTablePage(player, navigator);
    case PageId::Campaign: return new CampaignPage(player, navigator);
    case PageId::Journal: return newJournalPage(player, navigator);
    case PageId::Learn: break;
    }
    return new LearnPage(player, navigator);
}

Page* newSetupPage(Player& player, Navigator& navigator)
{
    return new SetupPage(player, navigator);
}

void connectOverlays(Player& player, Navigator& navigator, QWidget* window)
{
    QObject::connect(&navigator, &Navigator::reviewRequested, window,
                     [&player, &navigator, window](const QString& gameId) {
                         openReview(player, navigator, gameId, window);
                     });
    QObject::connect(
        &navigator, &Navigator::ruleRequested, window,
        [&player, &navigator, window](const Cause& cause) { showWhy(player, navigator, cause, window); });
}

} // namespace skylog

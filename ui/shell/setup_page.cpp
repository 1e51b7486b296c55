#include "ui/shell/setup_page.h"

#include "core/player/player.h"
#include "core/player/track_play.h"
#include "core/record/record.h"
#include "ui/coach/attach.h"
#include "ui/common/navigator.h"
#include "ui/setup/new_game_view.h"

#include <QVBoxLayout>

namespace skylog {

SetupPage::SetupPage(Player& player, Navigator& navigator, QWidget* parent)
    : Page(player, navigator, parent), form_(new NewGameView(player))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(form_);
    setFocusProxy(form_);
    attachCoach(player, *form_);

    connect(form_, &NewGameView::startRequested, this,
            [&player](const Setup& setup) { player.startGame({setup}); });
    connect(form_, &NewGameView::joinRequested, this, [&player, &navigator](const Setup& setup) {
        player.startGame({setup});
        emit navigator.joinRequested();
    });
    connect(form_, &NewGameView::tracksRequested, this, [&player](const Setup& setup) {
        followByTracks(player, player.journal().startGame({setup}).bookmark.id);
    });
    connect(form_, &NewGameView::learnRequested, this, [&navigator] { navigator.showPage(PageId::Learn); });
    connect(form_, &NewGameView::cancelled, this, [&player] { player.openGame(player.openGameId()); });

    const auto offerWayBack = [this, &player] { form_->setCancellable(!player.openGameId().isEmpty()); };
    offerWayBack();
    connect(&player, &Player::gameOpened, this, offerWayBack);
    connect(&navigator, &Navigator::proposalMade, form_, &NewGameView::propose);
}

} // namespace skylog

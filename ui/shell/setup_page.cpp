#include "ui/shell/setup_page.h"

#include "core/record/record.h"
#include "ui/coach/attach.h"
#include "ui/common/session.h"
#include "ui/setup/new_game_view.h"

#include <QVBoxLayout>

namespace skylog {

SetupPage::SetupPage(Session& session, QWidget* parent)
    : Page(session, parent), form_(new NewGameView(session))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(form_);
    setFocusProxy(form_);
    attachCoach(*form_);

    connect(form_, &NewGameView::startRequested, this,
            [&session](const Setup& setup) { session.startGame({setup}); });
    connect(form_, &NewGameView::joinRequested, this, [&session](const Setup& setup) {
        session.startGame({setup});
        emit session.joinRequested();
    });
    connect(form_, &NewGameView::learnRequested, this, [&session] { session.showPage(PageId::Learn); });
    connect(form_, &NewGameView::cancelled, this, [&session] { session.openGame(session.openGameId()); });

    const auto offerWayBack = [this, &session] { form_->setCancellable(!session.openGameId().isEmpty()); };
    offerWayBack();
    connect(&session, &Session::gameOpened, this, offerWayBack);
    connect(&session, &Session::proposalMade, form_, &NewGameView::propose);
}

} // namespace skylog

#include "ui/table/changes_of_mind.h"

#include "core/play/play.h"
#include "core/player/player.h"
#include "core/player/track_play.h"
#include "core/round/catch_up.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/fixes/catch_up_dialog.h"
#include "ui/fixes/setup_dialog.h"
#include "ui/table/table_page.h"

#include <QAction>

namespace skylog {
namespace {

void catchUp(TablePage& page)
{
    Play& play = page.play();
    play.lookAt(play.game().cursor());
    auto* dialog = new CatchUpDialog(play.game().sharedRules(), play.state(),
                                     afterUnloggedRound(play.rules(), play.state()), &page);
    QObject::connect(dialog, &QDialog::accepted, &play, [&play, dialog] { play.take(dialog->fixes()); });
    // Its fixes fit only the position that it was opened on.
    QObject::connect(&play, &Play::opened, dialog, &QDialog::reject);
    openOnce(dialog);
}

} // namespace

void addChangesOfMind(TablePage& page)
{
    // Not the page's own children, which it enables as one.
    auto* owner = new QObject(&page);
    const auto add = [&](const char* name, const QKeySequence& key, const std::function<void()>& act) {
        auto* action = new QAction(owner);
        action->setObjectName(name);
        action->setShortcut(key);
        QObject::connect(action, &QAction::triggered, owner, act);
        page.addAction(action);
        return action;
    };
    QAction* catching = add("catchUpAction", Qt::Key_F7, [&page] { catchUp(page); });
    QAction* tracks =
        add("tracksOnlyAction", Qt::Key_F8, [&page] { followByTracks(page.player(), page.play().gameId()); });
    QAction* mending = add("mendSetupAction", {},
                           [&page] { openOnce(new SetupDialog(page.player(), page.play().game(), &page)); });
    const auto follow = [&page, catching, tracks, mending] {
        const Play& play = page.play();
        const bool isOnATable =
            play.hasGame() && !play.state().isOver() && play.rules().setup().rolls != Rolls::ByApp;
        catching->setEnabled(isOnATable);
        tracks->setEnabled(isOnATable);
        mending->setEnabled(play.hasGame());
    };
    QObject::connect(&page.play(), &Play::positionChanged, owner, follow);
    follow();
    retranslate(&page, [catching, tracks, mending] {
        catching->setText(TablePage::tr("Catch up after an unlogged round…"));
        tracks->setText(TablePage::tr("Go on by tracks only"));
        mending->setText(TablePage::tr("Mend the set-up…"));
    });
}

} // namespace skylog

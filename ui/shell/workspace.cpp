#include "ui/shell/workspace.h"

#include "ui/journal/exchange/importing.h"
#include "ui/learn/reference/why.h"
#include "ui/shell/menus.h"
#include "ui/shell/page_stack.h"
#include "ui/shell/pages.h"
#include "ui/shell/players_menu.h"
#include "ui/shell/saving_banner.h"
#include "ui/shell/top_bar.h"
#include "ui/shell/wake_keeper.h"

#include <QKeyEvent>

namespace skylog {

Workspace::Workspace(Player& player, Navigator& navigator, const MaybeError& refusal, QWidget* parent)
    : QWidget(parent),
      player_(player),
      navigator_(navigator),
      pages_(new PageStack(player, navigator)),
      announcement_(new NoticeBar(this))
{
    auto* bar = new TopBar(player, navigator);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(new SavingBanner(player, navigator, refusal, this));
    column->addWidget(pages_, 1);
    announcement_->setObjectName("announcement");

    const auto* menus = new Menus(player, navigator, *bar, *pages_);
    connect(&menus->players(), &PlayersMenu::chosen, this, &Workspace::playerChosen);
    connect(&menus->players(), &PlayersMenu::renamed, this, &Workspace::playerRenamed);
    connect(&navigator, &Navigator::announced, this, &Workspace::announce);
    connect(pages_, &PageStack::currentChanged, bar, [this, bar] { bar->markPage(pages_->currentId()); });
    bar->markPage(pages_->currentId());
    setAcceptDrops(true);
    connectOverlays(player, navigator, this);
    answerOverDialogs(player, navigator, this);
    new WakeKeeper(player, WakeKeeper::usualPatience, this);
}

void Workspace::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event).isEmpty()) {
        acceptAsCopy(*event);
    }
}

void Workspace::dropEvent(QDropEvent* event)
{
    acceptAsCopy(*event);
    // Later, so that the program that the files came from is not kept waiting.
    QMetaObject::invokeMethod(
        this, [this, paths = droppedFiles(*event)] { importFiles(player_, navigator_, this, paths); },
        Qt::QueuedConnection);
}

void Workspace::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_F1) {
        navigator_.explain({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Workspace::resizeEvent(QResizeEvent* /*event*/)
{
    placeAnnouncement();
}

void Workspace::announce(const QString& text, const QString& actionLabel, const std::function<void()>& action)
{
    announcement_->say(text);
    if (action) {
        announcement_->offer(actionLabel, action);
    }
    announcement_->hideAfter(std::chrono::seconds(action ? 20 : 10));
    placeAnnouncement();
}

/// It floats, so that nothing moves under the player's finger when it comes and goes.
void Workspace::placeAnnouncement()
{
    const int margin = theme::scaled(12);
    const int wide = std::min(theme::scaled(560), width() - (2 * margin));
    const int high = announcement_->heightForWidth(wide);
    // A wide window has room in the top bar, to the right of the tabs, where it hides none of the tracks.
    const QPoint corner =
        width() > height() ? QPoint(std::min(((width() - wide) / 2) + theme::scaled(70), width() - wide), 1)
                           : QPoint((width() - wide) / 2, pages_->y() + (margin / 2));
    announcement_->setGeometry({corner, QSize(wide, high)});
    announcement_->raise();
}

} // namespace skylog

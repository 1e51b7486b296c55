#include "ui/shell/page_stack.h"

#include "core/journal/journal.h"
#include "ui/common/page.h"
#include "ui/shell/pages.h"
#include "ui/tracks/tracks_page.h"

#include <QVBoxLayout>

namespace skylog {

PageStack::PageStack(Player& player, Navigator& navigator, QWidget* parent)
    : QWidget(parent), player_(player), navigator_(navigator)
{
    // A box layout ignores hidden widgets, so that a page which is out of sight cannot hold the window open.
    (new QVBoxLayout(this))->setContentsMargins({});

    connect(&navigator, &Navigator::pageRequested, this, &PageStack::turnTo);
    connect(&navigator, &Navigator::newGameRequested, this, [this] {
        choosingGame_ = true;
        turnTo(PageId::Table);
    });
    connect(&player, &Player::gameOpened, this, [this](const QString& id) {
        choosingGame_ = false;
        turnTo(id.isEmpty() ? currentId_ : PageId::Table);
    });
    // An import, or another window, may change how the open game is followed.
    connect(
        &player.journal(), &Journal::reloaded, this,
        [this] {
            if (&page(currentId_) != current_) {
                turnTo(currentId_);
            }
        },
        Qt::QueuedConnection);
    turnTo(PageId::Table);
}

Page& PageStack::page(PageId id)
{
    if (id != PageId::Table) {
        return built(id);
    }
    if (!choosingGame_ && !player_.openGameId().isEmpty()) {
        return gamePage();
    }
    if (setupPage_ == nullptr) {
        setupPage_ = adopt(newSetupPage(player_, navigator_));
    }
    return *setupPage_;
}

Page& PageStack::gamePage()
{
    if (player_.journal().summary(player_.openGameId()).value_or(GameSummary{}).kind != GameKind::Tracks) {
        return built(PageId::Table);
    }
    if (tracksPage_ == nullptr) {
        tracksPage_ = adopt(new TracksPage(player_, navigator_));
    }
    return *tracksPage_;
}

Page& PageStack::built(PageId id)
{
    auto& page = pages_.at(static_cast<std::size_t>(id));
    if (page == nullptr) {
        page = adopt(newPage(id, player_, navigator_));
    }
    return *page;
}

Page* PageStack::adopt(Page* page)
{
    page->hide();
    layout()->addWidget(page);
    return page;
}

void PageStack::turnTo(PageId id)
{
    auto& next = page(id);
    if (&next != current_) {
        if (current_ != nullptr) {
            current_->hide();
        }
        next.show();
    }
    current_ = &next;
    currentId_ = id;
    next.setFocus();
    emit currentChanged();
}

} // namespace skylog

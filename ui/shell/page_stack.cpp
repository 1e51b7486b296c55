#include "ui/shell/page_stack.h"

#include "ui/common/page.h"
#include "ui/shell/pages.h"

#include <QVBoxLayout>

namespace skylog {

PageStack::PageStack(Session& session, QWidget* parent) : QWidget(parent), session_(session)
{
    // A box layout ignores hidden widgets, so that a page which is out of sight cannot hold the window open.
    (new QVBoxLayout(this))->setContentsMargins({});

    connect(&session, &Session::pageRequested, this, &PageStack::turnTo);
    connect(&session, &Session::newGameRequested, this, [this] {
        choosingGame_ = true;
        turnTo(PageId::Table);
    });
    connect(&session, &Session::gameOpened, this, [this] {
        choosingGame_ = false;
        turnTo(currentId_);
    });
    turnTo(PageId::Table);
}

Page& PageStack::page(PageId id)
{
    if (id != PageId::Table || (!choosingGame_ && !session_.openGameId().isEmpty())) {
        return built(id);
    }
    if (setupPage_ == nullptr) {
        setupPage_ = adopt(newSetupPage(session_));
    }
    return *setupPage_;
}

Page& PageStack::built(PageId id)
{
    auto& page = pages_.at(static_cast<std::size_t>(id));
    if (page == nullptr) {
        page = adopt(newPage(id, session_));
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

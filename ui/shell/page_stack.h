#pragma once

#include "core/player/player.h"
#include "ui/common/navigator.h"

#include <QWidget>

#include <array>

namespace skylog {

class Page;

/// Shows one page at a time, and builds each when it is first asked for.
class PageStack : public QWidget {
    Q_OBJECT

public:
    explicit PageStack(Player& player, Navigator& navigator, QWidget* parent = nullptr);

    [[nodiscard]] PageId currentId() const { return currentId_; }
    [[nodiscard]] Page& current() const { return *current_; }
    /// The page that a tab leads to. The Table tab leads to the open game, or else to the new-game form.
    Page& page(PageId id);
    /// The page of the game, whether or not one is open: that of its tracks, if it is followed by those.
    Page& gamePage();

signals:
    void currentChanged();

private:
    Page& built(PageId id);
    Page* adopt(Page* page);
    void turnTo(PageId id);

    Player& player_;
    Navigator& navigator_;
    std::array<Page*, 4> pages_{};
    Page* setupPage_ = nullptr;
    Page* tracksPage_ = nullptr;
    bool choosingGame_ = false;
    PageId currentId_ = PageId::Table;
    Page* current_ = nullptr;
};

} // namespace skylog

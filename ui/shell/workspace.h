#pragma once

#include "core/journal/people.h"

#include <QWidget>

namespace skylog {

class NoticeBar;
class PageStack;
class Navigator;
class Player;

/// All that the window shows of one player: the top bar, the notices and the pages.
class Workspace : public QWidget {
    Q_OBJECT

public:
    /// `refusal` is why the player's journal could not be opened, if it could not.
    Workspace(Player& player, Navigator& navigator, const MaybeError& refusal, QWidget* parent = nullptr);

    [[nodiscard]] PageStack& pages() const { return *pages_; }

signals:
    void playerChosen(const skylog::Person& person);
    void playerRenamed();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void announce(const QString& text, const QString& actionLabel, const std::function<void()>& action);
    void placeAnnouncement();

    Player& player_;
    Navigator& navigator_;
    PageStack* pages_;
    NoticeBar* announcement_;
};

} // namespace skylog

#pragma once

#include "ui/common/settings.h"

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace skylog {

class PageStack;
class PlayersMenu;
class Navigator;
class Player;
class TopBar;

/// Fills the menu bar, and owns the shortcuts that work on every page.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(Player& player, Navigator& navigator, TopBar& bar, PageStack& pages);

    [[nodiscard]] PlayersMenu& players() const { return *players_; }

private:
    /// Each `text` is marked with QT_TR_NOOP.
    QMenu* addMenu(QMenu* parent, const char* text);
    QAction* add(QMenu* menu, const char* text, const std::function<void()>& act,
                 const QKeySequence& keys = {});
    /// The tick follows `isOn` whenever the menu opens.
    void addTick(QMenu* menu, const char* text, const std::function<bool()>& isOn,
                 const std::function<void()>& act, const QKeySequence& keys = {});
    void addSwitch(QMenu* menu, const char* text, Switch name, const QKeySequence& keys = {});

    void addFileMenu();
    void addGameMenu();
    void addViewMenu();
    void addHelpMenu();
    void addTutorMenu(QMenu* parent);
    void showPageActions(QMenu* menu, QAction* before);
    void showShortcutSheet();

    Player& player_;
    Navigator& navigator_;
    TopBar& bar_;
    PageStack& pages_;
    PlayersMenu* players_;
    QList<QAction*> shortcuts_;
};

} // namespace skylog

#include "ui/shell/menus.h"

#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/journal/exchange/exporter.h"
#include "ui/journal/exchange/importing.h"
#include "ui/shell/about_dialog.h"
#include "ui/shell/page_stack.h"
#include "ui/shell/pages.h"
#include "ui/shell/players_menu.h"
#include "ui/shell/shortcut_sheet.h"
#include "ui/shell/top_bar.h"
#include "ui/tiles/box_dialog.h"

#include <QMenuBar>

namespace skylog {

Menus::Menus(Player& player, Navigator& navigator, TopBar& bar, PageStack& pages)
    : QObject(&bar),
      player_(player),
      navigator_(navigator),
      bar_(bar),
      pages_(pages),
      players_(new PlayersMenu(player, &bar))
{
    addFileMenu();
    addGameMenu();
    addViewMenu();
    addHelpMenu();
}

void Menus::addFileMenu()
{
    auto* menu = addMenu(nullptr, QT_TR_NOOP("&File"));
    add(menu, QT_TR_NOOP("&New game…"), [this] { navigator_.showNewGame(); }, QKeySequence::New);
    add(menu, QT_TR_NOOP("&Games in progress…"), [this] { bar_.showGames(); }, Qt::CTRL | Qt::Key_G);
    menu->addSeparator();
    add(
        menu, QT_TR_NOOP("&Import…"), [this] { chooseFilesToImport(player_, navigator_, &bar_); },
        QKeySequence::Open);
    add(menu, QT_TR_NOOP("Save an &archive of the journal…"),
        [this] { Exporter(player_, navigator_, &bar_).saveArchive(); });
    menu->addSeparator();
    add(menu, QT_TR_NOOP("&Check against my box…"), [this] { openOnce(new BoxDialog(player_, &bar_)); });
    menu->addMenu(players_);
    menu->addSeparator();
    add(
        menu, QT_TR_NOOP("&Quit"), [this] { bar_.window()->close(); }, Qt::CTRL | Qt::Key_Q)
        ->setMenuRole(QAction::QuitRole);
}

void Menus::addGameMenu()
{
    auto* menu = addMenu(nullptr, QT_TR_NOOP("&Game"));
    auto* separator = menu->addSeparator();
    addSwitch(menu, QT_TR_NOOP("Log a whole round at a time"), Switch::WholeRounds);
    addSwitch(menu, QT_TR_NOOP("Say only what is easy to miss"), Switch::Terse);
    addSwitch(menu, QT_TR_NOOP("Preview each move"), Switch::Previews);
    addSwitch(menu, QT_TR_NOOP("Propose an order of rooms"), Switch::Proposals);
    addSwitch(menu, QT_TR_NOOP("Say what an unused ability would add"), Switch::AbilityAdvice);
    addSwitch(menu, QT_TR_NOOP("Remind me of common mistakes"), Switch::Reminders);
    addSwitch(menu, QT_TR_NOOP("Read the moves aloud"), Switch::Speech);
    addTutorMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [=, this] { showPageActions(menu, separator); });
    // In a menu, an action's shortcut would go on working after its page has gone.
    connect(&pages_, &PageStack::currentChanged, this, [=, this] { showPageActions(menu, separator); });
}

void Menus::addTutorMenu(QMenu* parent)
{
    auto& settings = preferences();
    auto* menu = addMenu(parent, QT_TR_NOOP("&Tutor"));
    addTick(
        menu, QT_TR_NOOP("Off"), [&settings] { return !settings.isOn(Switch::Tutor); },
        [&settings] { settings.set(Switch::Tutor, false); });
    for (const auto& level : {std::pair{QT_TR_NOOP("Only blunders (20 points of the chance to win)"), 20},
                              std::pair{QT_TR_NOOP("Mistakes (10 points)"), 10},
                              std::pair{QT_TR_NOOP("Small slips too (4 points)"), 4}}) {
        const int points = level.second;
        addTick(
            menu, level.first,
            [&settings, points] {
                return settings.isOn(Switch::Tutor) && settings.tutorThreshold() == points;
            },
            [&settings, points] {
                settings.setTutorThreshold(points);
                settings.set(Switch::Tutor, true);
            });
    }
}

void Menus::addViewMenu()
{
    auto& settings = preferences();
    auto* menu = addMenu(nullptr, QT_TR_NOOP("&View"));
    for (const auto page : allPages) {
        auto* action = menu->addAction(QString(), this, [this, page] { navigator_.showPage(page); });
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)));
        retranslate(menu, [=] { action->setText(TopBar::nameOf(page)); });
        shortcuts_.append(action);
    }
    menu->addSeparator();
    addSwitch(menu, QT_TR_NOOP("Far view"), Switch::FarView, Qt::Key_F9);
    addSwitch(menu, QT_TR_NOOP("Animation"), Switch::Animation);
    addTick(
        menu, QT_TR_NOOP("Full screen"), [this] { return bar_.window()->isFullScreen(); },
        [this] { bar_.window()->setWindowState(bar_.window()->windowState() ^ Qt::WindowFullScreen); },
        Qt::Key_F11);
    menu->addSeparator();
    for (const auto& named : {std::pair{QT_TR_NOOP("Dark theme"), ThemeChoice::Dark},
                              std::pair{QT_TR_NOOP("Light theme"), ThemeChoice::Light},
                              std::pair{QT_TR_NOOP("Theme as in the system"), ThemeChoice::System}}) {
        const auto choice = named.second;
        addTick(
            menu, named.first, [&settings, choice] { return settings.theme() == choice; },
            [&settings, choice] { settings.chooseTheme(choice); });
    }
    menu->addSeparator();
    add(
        menu, QT_TR_NOOP("Switch language: polski, English"),
        [&settings] {
            settings.chooseLanguage(currentLanguage() == Language::Polish ? Language::English
                                                                          : Language::Polish);
        },
        Qt::CTRL | Qt::Key_L);
}

void Menus::addHelpMenu()
{
    auto* menu = addMenu(nullptr, QT_TR_NOOP("&Help"));
    add(menu, QT_TR_NOOP("&Ask about the rules\tF1"), [this] { navigator_.explain({}); });
    add(menu, QT_TR_NOOP("&Keys and shortcuts"), [this] { showShortcutSheet(); }, Qt::CTRL | Qt::Key_Slash);
    menu->addSeparator();
    add(menu, QT_TR_NOOP("&About Skylog"), [this] {
        openOnce(new AboutDialog(&bar_));
    })->setMenuRole(QAction::AboutRole);
}

void Menus::showPageActions(QMenu* menu, QAction* before)
{
    while (menu->actions().constFirst() != before) {
        menu->removeAction(menu->actions().constFirst());
    }
    menu->insertActions(before, pages_.current().actions());
}

void Menus::showShortcutSheet()
{
    const auto keysOf = [](const Page& page) { return page.keyHelp() + shortcutsOf(page.actions()); };
    QList<KeyGroup> groups;
    if (pages_.currentId() != PageId::Table) {
        groups.append({TopBar::nameOf(pages_.currentId()), keysOf(pages_.current())});
    }
    groups.append({TopBar::nameOf(PageId::Table), keysOf(pages_.gamePage())});
    groups.append({tr("On every page"), shortcutsOf(shortcuts_)});
    openOnce(new ShortcutSheet(groups, &bar_));
}

QMenu* Menus::addMenu(QMenu* parent, const char* text)
{
    auto* menu = parent == nullptr ? bar_.menuBar().addMenu(QString()) : parent->addMenu(QString());
    retranslate(menu, [=] { menu->setTitle(tr(text)); });
    return menu;
}

QAction* Menus::add(QMenu* menu, const char* text, const std::function<void()>& act, const QKeySequence& keys)
{
    auto* action = menu->addAction(QString(), keys, this, act);
    retranslate(menu, [=] { action->setText(tr(text)); });
    shortcuts_.append(action);
    return action;
}

void Menus::addTick(QMenu* menu, const char* text, const std::function<bool()>& isOn,
                    const std::function<void()>& act, const QKeySequence& keys)
{
    auto* action = add(menu, text, act, keys);
    action->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, action, [=] { action->setChecked(isOn()); });
}

void Menus::addSwitch(QMenu* menu, const char* text, Switch name, const QKeySequence& keys)
{
    auto& settings = preferences();
    addTick(
        menu, text, [&settings, name] { return settings.isOn(name); },
        [&settings, name] { settings.set(name, !settings.isOn(name)); }, keys);
}

} // namespace skylog

#include "tests/ui_campaign/window_walk.h"

#include "core/player/player.h"
#include "core/teach/lesson.h"
#include "tests/ui_campaign/driver.h"
#include "ui/common/navigator.h"
#include "ui/common/page.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessible>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QTabBar>

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

constexpr int deepestDialog = 2;

/// A press may delete any of them.
template <typename Object>
QList<QPointer<Object>> guardedChildren(const QObject& root)
{
    const auto found = root.findChildren<Object*>();
    return {found.begin(), found.end()};
}

bool isUsable(const QWidget* widget)
{
    return widget != nullptr && widget->isVisible() && widget->isEnabled();
}

/// These would end the walk, switch its language, or knowingly open a chapter.
bool isOffLimits(const QAbstractButton& button)
{
    const auto* push = qobject_cast<const QPushButton*>(&button);
    return QStringList{"openChapter", "carry", "takeBack"}.contains(button.objectName()) ||
           button.objectName().startsWith("pick-") || (push != nullptr && push->menu() != nullptr);
}

bool isOffLimits(const QAction& action)
{
    return action.menuRole() == QAction::QuitRole || action.isCheckable() || action.menu() != nullptr ||
           action.shortcut() == (Qt::CTRL | Qt::Key_L) || action.objectName() == "deleteCampaign";
}

} // namespace

WindowWalk::WindowWalk(MainWindow& window, QStringList searches)
    : window_(&window), searches_(std::move(searches))
{
}

void WindowWalk::visitEverything()
{
    Player& player = window_->player();
    Navigator& navigator = window_->navigator();
    const QString game = player.openGameId();
    const auto visit = [this](const auto& go) {
        go();
        driver::settle();
        const QPointer<QWidget> page = &window_->currentPage();
        // A press can lead to another page, so come back until a pass finds nothing new.
        for (qsizetype known = -1;
             page != nullptr && std::exchange(known, visited_.size()) != visited_.size(); go()) {
            explore(*page, 0);
        }
        triggerActions();
    };
    for (const PageId page : {PageId::Learn, PageId::Journal, PageId::Campaign}) {
        visit([&] { navigator.showPage(page); });
    }
    visit([&] { navigator.showNewGame(); });
    if (!game.isEmpty()) {
        visit([&] { player.openGame(game); });
    }
    for (const teach::Lesson& lesson : teach::lessons()) {
        navigator.showLesson(QString::fromStdString(std::string{lesson.id}));
        driver::settle();
        read(window_->currentPage());
    }
    look();
}

void WindowWalk::look()
{
    driver::settle();
    for (const QWidget* top : QApplication::topLevelWidgets()) {
        read(*top);
    }
}

void WindowWalk::explore(QWidget& root, int depth)
{
    driver::settle();
    read(root);
    for (QWidget* widget : root.findChildren<QWidget*>()) {
        if (widget->inherits("skylog::BoardView") && widget->isVisible()) {
            readAccessible(QAccessible::queryAccessibleInterface(widget), *widget);
        }
    }
    search(root);
    browse(root);
    pressButtons(root, depth);
}

void WindowWalk::search(QWidget& root)
{
    for (const auto& field : guardedChildren<QLineEdit>(root)) {
        if (!isUsable(field) || field->placeholderText().isEmpty() || !isFirstVisit(*field)) {
            continue;
        }
        for (const QString& word : std::as_const(searches_)) {
            field->clear();
            field->insert(word);
            driver::settle();
            read(root);
        }
        field->clear();
    }
}

void WindowWalk::browse(QWidget& root)
{
    const auto showEach = [&](const auto& control, int count, const auto& show) {
        const bool first = isUsable(control) && isFirstVisit(*control);
        for (int index = 0; first && index < count && isUsable(control); ++index) {
            show(count - 1 - index); // It ends on the first, where it most likely began.
            driver::settle();
            read(root);
        }
    };
    for (const auto& tabs : guardedChildren<QTabBar>(root)) {
        showEach(tabs, tabs == nullptr ? 0 : tabs->count(), [&](int index) { tabs->setCurrentIndex(index); });
    }
    for (const auto& box : guardedChildren<QComboBox>(root)) {
        showEach(box, box == nullptr ? 0 : box->count(), [&](int index) {
            box->setCurrentIndex(index);
            emit box->activated(index);
        });
    }
    for (const auto& view : guardedChildren<QAbstractItemView>(root)) {
        showEach(view, view == nullptr || view->model() == nullptr ? 0 : view->model()->rowCount(),
                 [&](int row) { view->setCurrentIndex(view->model()->index(row, 0)); });
    }
}

void WindowWalk::pressButtons(QWidget& root, int depth)
{
    const QPointer<QWidget> alive = &root;
    const bool inDialog = depth > 0;
    // Tabs come first, since another button may lead away from them.
    auto buttons = guardedChildren<QAbstractButton>(root);
    std::ranges::stable_partition(buttons, [](const auto& button) { return button->isCheckable(); });
    for (const auto& button : std::as_const(buttons)) {
        if (!isUsable(button) || isOffLimits(*button) || (inDialog && !button->isCheckable()) ||
            !isFirstVisit(*button)) {
            continue;
        }
        button->click();
        exploreDialogs(depth + 1);
        if (alive.isNull()) {
            return;
        }
        read(root);
        search(root);
        browse(root);
    }
}

void WindowWalk::triggerActions()
{
    for (const auto& menu : guardedChildren<QMenu>(*window_)) {
        if (menu != nullptr) {
            emit menu->aboutToShow();
        }
    }
    look();
    QList<QPointer<QAction>> actions;
    for (QAction* action : window_->currentPage().actions()) {
        actions.append(action);
    }
    for (const auto& action :
         actions + guardedChildren<QAction>(*window_->findChild<QWidget*>("games")->parent())) {
        if (action != nullptr && action->isEnabled() && !isOffLimits(*action) && isFirstVisit(*action)) {
            action->trigger();
            exploreDialogs(1);
        }
    }
}

void WindowWalk::exploreDialogs(int depth)
{
    driver::settle();
    for (const auto& top : guardedChildren<QWidget>(*window_)) {
        if (top == nullptr || !top->isWindow() || !top->isVisible() || openDialogs_.contains(top)) {
            continue;
        }
        const QWidget* key = top;
        openDialogs_.insert(key);
        if (depth <= deepestDialog && !top->inherits("QMessageBox") && !top->inherits("QFileDialog")) {
            explore(*top, depth);
        }
        if (top != nullptr) {
            read(*top);
            top->close();
        }
        openDialogs_.remove(key);
        driver::settle();
    }
}

bool WindowWalk::isFirstVisit(const QObject& control)
{
    QString key = control.objectName() + '|' + control.property("text").toString();
    for (const QObject* owner = &control; owner != nullptr; owner = owner->parent()) {
        key += owner->metaObject()->className();
    }
    const qsizetype before = visited_.size();
    visited_.insert(key + control.property("accessibleName").toString());
    return visited_.size() > before;
}

void WindowWalk::read(const QWidget& root)
{
    if (root.inherits("QFileDialog")) {
        return; // It lists this computer's files.
    }
    readProperties(root);
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&root);
        view != nullptr && view->model() != nullptr) {
        readModel(*view->model(), {});
    } else if (const auto* box = qobject_cast<const QComboBox*>(&root)) {
        readModel(*box->model(), {});
    }
    for (QObject* child : root.children()) {
        if (auto* widget = qobject_cast<QWidget*>(child)) {
            read(*widget);
        } else if (child->inherits("QAction")) {
            readProperties(*child);
        }
    }
}

void WindowWalk::readProperties(const QObject& object)
{
    for (const char* name : {"text", "plainText", "title", "windowTitle", "placeholderText", "toolTip",
                             "statusTip", "whatsThis", "accessibleName", "accessibleDescription"}) {
        note(object.property(name).toString(), &object);
    }
}

void WindowWalk::readModel(const QAbstractItemModel& model, const QModelIndex& parent)
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column) {
            note(model.headerData(column, Qt::Horizontal).toString(), &model);
            for (const int role :
                 {Qt::DisplayRole, Qt::ToolTipRole, Qt::AccessibleTextRole, Qt::AccessibleDescriptionRole}) {
                note(model.index(row, column, parent).data(role).toString(), &model);
            }
        }
        if (const QModelIndex index = model.index(row, 0, parent); model.hasChildren(index)) {
            readModel(model, index);
        }
    }
}

void WindowWalk::readAccessible(QAccessibleInterface* accessible, const QWidget& owner)
{
    if (accessible == nullptr) {
        return;
    }
    for (const auto kind : {QAccessible::Name, QAccessible::Description}) {
        note(accessible->text(kind), &owner);
    }
    for (int child = 0; child < accessible->childCount(); ++child) {
        readAccessible(accessible->child(child), owner);
    }
}

void WindowWalk::note(const QString& text, const QObject* source)
{
    if (text.isEmpty() || sightings_.contains(text)) {
        return;
    }
    QString place;
    for (const QObject* owner = source; owner != nullptr; owner = owner->parent()) {
        place += QString{owner->metaObject()->className()}.remove("skylog::") + ' ';
    }
    sightings_.insert(text, place);
}

} // namespace skylog

#include "ui/shell/main_window.h"

#include "core/exchange/import.h"
#include "core/journal/journal.h"
#include "ui/common/page.h"
#include "ui/common/prompts.h"
#include "ui/common/settings.h"
#include "ui/journal/games/sealed_games.h"
#include "ui/shell/page_stack.h"
#include "ui/shell/tab_order.h"
#include "ui/shell/workspace.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QVBoxLayout>

namespace skylog {
namespace {

constexpr auto geometryKey = "window/geometry";

/// A screen reader follows the active window, and Qt gives that role only to a QMainWindow.
QAccessibleInterface* accessibleWindow(const QString& /*className*/, QObject* object)
{
    auto* window = qobject_cast<MainWindow*>(object);
    return window == nullptr ? nullptr : new QAccessibleWidget(window, QAccessible::Window);
}

} // namespace

MainWindow::MainWindow(const QString& journalPath)
{
    QAccessible::installFactory(accessibleWindow);
    QApplication::setWindowIcon(QIcon(":/icon/skylog.svg"));
    theme::apply(preferences().theme());

    // The type follows the window's size. If the layout set a least size too, the window could only grow.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(530, 470);
    if (!restoreGeometry(preferences().recall(geometryKey).toByteArray())) {
        resize(screen()->availableSize());
        setWindowState(Qt::WindowMaximized);
    }
    theme::setScale(theme::scaleFor(size()));

    openJournal(journalPath.isEmpty() ? People().current() : Person{{}, journalPath});
}

MainWindow::~MainWindow() = default;

Page& MainWindow::currentPage() const
{
    return workspace_->pages().current();
}

void MainWindow::openRecord(const QString& path)
{
    if (const auto id = importRecord(player_->journal(), path)) {
        continueGame(*player_, workspace_.get(), *id);
    } else {
        tell(workspace_.get(), id.error().message);
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!lossAccepted_ && wouldLoseGames()) {
        event->ignore();
        askBeforeLosingGames([this] {
            lossAccepted_ = true;
            close();
        });
        return;
    }
    preferences().remember(geometryKey, saveGeometry());
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return tabThrough(*this, next);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/)
{
    theme::setScale(theme::scaleFor(size()));
}

void MainWindow::openJournal(const Person& person)
{
    workspace_.reset();
    player_.reset();

    auto journal = Journal::open(person.journalPath);
    const MaybeError refusal = journal ? MaybeError() : journal.error();
    player_ = std::make_unique<Player>(journal ? std::move(*journal) : Journal::inMemory(), person.name);
    workspace_ = std::make_unique<Workspace>(*player_, navigator_, refusal);
    layout()->addWidget(workspace_.get());
    currentPage().setFocus();
    showTitle();

    connect(workspace_.get(), &Workspace::playerRenamed, this, &MainWindow::showTitle);
    connect(workspace_.get(), &Workspace::playerChosen, this, [this](const Person& chosen) {
        if (wouldLoseGames()) {
            askBeforeLosingGames([this, chosen] { switchTo(chosen); });
        } else {
            switchTo(chosen);
        }
    });
}

/// Later, because the menu that asked for it goes with the old workspace.
void MainWindow::switchTo(const Person& person)
{
    QMetaObject::invokeMethod(
        this,
        [this, person] {
            openJournal(person);
            if (const auto trouble = People().choose(person)) {
                navigator_.announce(trouble->message);
            }
        },
        Qt::QueuedConnection);
}

void MainWindow::showTitle()
{
    // Qt takes "[*]" for the mark of an unsaved document, and a doubled one for the text itself.
    const auto name = player_->name().replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? "Skylog" : name + " – Skylog");
}

bool MainWindow::wouldLoseGames() const
{
    auto& journal = player_->journal();
    if (journal.path().isEmpty()) {
        return journal.countGames() > 0;
    }
    return journal.hasUnsavedChanges() && !journal.retrySaving();
}

void MainWindow::askBeforeLosingGames(const std::function<void()>& leave)
{
    confirm(workspace_.get(), tr("Your latest changes could not be saved."),
            tr("To keep them, cancel, and save an archive somewhere else from the File menu."),
            tr("Lose them"), leave, Risk::Loss);
}

} // namespace skylog

#include "ui/table/table_page.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/board/board_view.h"
#include "ui/common/navigator.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/fixes/fix_dialog.h"
#include "ui/fixes/rebuild_dialog.h"
#include "ui/table/game_controller.h"
#include "ui/table/journal_keeper.h"
#include "ui/table/log_panel.h"
#include "ui/table/note_dialog.h"
#include "ui/table/play_surface.h"
#include "ui/table/side_card.h"
#include "ui/table/speaker.h"

#include <QAction>
#include <QPointer>

#include <utility>

namespace skylog {

TablePage::TablePage(Player& player, Navigator& navigator, QWidget* parent)
    : Page(player, navigator, parent),
      controller_(new GameController(this)),
      surface_(new PlaySurface(*controller_)),
      side_(new SideCard(*controller_)),
      speaker_(new Speaker(this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(surface_);
    setFocusProxy(surface_);
    surface_->setSideFiller(side_);
    addGameActions();
    addResultButtons();

    connect(controller_, &GameController::changed, this, &TablePage::followGame);
    connect(controller_, &GameController::edited, this, [this] {
        this->navigator().announce(tr("The log is corrected. Check that your table matches the board."),
                                   tr("Rebuild my table"), [page = QPointer{this}] {
                                       if (page) {
                                           page->showRebuildList();
                                       }
                                   });
    });
    connect(&side_->log(), &LogPanel::finished, surface_, [this] { surface_->setFocus(); });
    connect(surface_, &PlaySurface::announced, speaker_, &Speaker::say);
    connect(speaker_, &Speaker::voiceMissing, this, [this] {
        this->navigator().announce(
            tr("No voice for this language is installed, so nothing will be read aloud."));
    });
    connectToOthers();
    followSettings();
    load(player.openGameId());
}

/// The surface, and whatever is attached to it, goes before the controller that it refers to.
TablePage::~TablePage()
{
    delete surface_;
}

void TablePage::connectToOthers()
{
    connect(surface_, &PlaySurface::whyRequested, &navigator(), &Navigator::explain);
    connect(side_, &SideCard::whyRequested, &navigator(), &Navigator::explain);
    connect(&player(), &Player::gameOpened, this, &TablePage::load);
    connect(&navigator(), &Navigator::joinRequested, this, [this] { editTable(true); });
    connect(&preferences(), &Settings::changed, this, &TablePage::followSettings);
    // Queued, since the journal may notice another writer in the middle of one of our own writes.
    connect(
        &player().journal(), &Journal::reloaded, this, [this] { load(player().openGameId()); },
        Qt::QueuedConnection);
}

void TablePage::addGameActions()
{
    const auto add = [this](const char* name, const QList<QKeySequence>& keys,
                            const std::function<void()>& act) {
        auto* action = new QAction(this);
        action->setObjectName(name);
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, act);
        addAction(action);
        return action;
    };
    const auto addButton = [this](const char* name, QAction* action) {
        QPushButton* button = newButton();
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        surface_->addButton(button);
        return button;
    };
    undo_ = add("undoAction", {QKeySequence::Undo}, [this] { controller_->undo(); });
    redo_ = add("redoAction", {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                [this] { controller_->redo(); });
    QAction* retype = add("retypeAction", {Qt::Key_F2}, [this] {
        preferences().set(Switch::FarView, false);
        side_->showLog();
        side_->log().retypeLine();
    });
    fix_ = add("fixAction", {Qt::CTRL | Qt::Key_D}, [this] { editTable(false); });
    QAction* rebuild = add("rebuildAction", {Qt::CTRL | Qt::Key_R}, [this] { showRebuildList(); });
    QAction* note = add("noteAction", {Qt::CTRL | Qt::Key_M}, [this] {
        (new NoteDialog(player().journal(), controller_->gameId(), controller_->shownState().round, this))
            ->open();
    });
    fixButton_ = addButton("fix", fix_);
    QPushButton* noteButton = addButton("note", note);
    retranslate(this, [=, this] {
        undo_->setText(tr("Undo"));
        redo_->setText(tr("Redo"));
        retype->setText(tr("Retype a line of the log"));
        fix_->setText(tr("My table differs…"));
        rebuild->setText(tr("Rebuild my table…"));
        note->setText(tr("Note on this round…"));
        fixButton_->setText(fix_->text());
        noteButton->setText(tr("Note…"));
    });
}

void TablePage::addResultButtons()
{
    const auto add = [this](const char* name, ButtonLook look, const std::function<void()>& act) {
        QPushButton* button = newButton(look);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, act);
        surface_->addResultButton(button);
        return button;
    };
    backToCampaign_ =
        add("backToCampaign", ButtonLook::Primary, [this] { navigator().showCampaign(campaignId()); });
    tryAgain_ = add("tryAgain", ButtonLook::Primary, [this] { tryAgain(); });
    newGame_ = add("newGame", ButtonLook::Plain, [this] { navigator().showNewGame(); });
    QPushButton* review =
        add("review", ButtonLook::Plain, [this] { navigator().review(controller_->gameId()); });
    QPushButton* read =
        add("readInJournal", ButtonLook::Plain, [this] { navigator().showInJournal(controller_->gameId()); });
    retranslate(this, [=, this] {
        backToCampaign_->setText(tr("Back to the campaign"));
        tryAgain_->setText(tr("Try again on the damaged side"));
        newGame_->setText(tr("New game"));
        review->setText(tr("Review with the coach"));
        read->setText(tr("Read it in the journal"));
    });
}

void TablePage::load(const QString& id)
{
    if (keeper_ != nullptr && keeper_->gameId() == id && !keeper_->isStale()) {
        return;
    }
    keeper_ = nullptr;
    if (id.isEmpty()) {
        controller_->close();
        return;
    }
    auto stored = player().journal().openGame(id);
    if (!stored) {
        controller_->close();
        navigator().announce(stored.error().message);
        return;
    }
    auto keeper = std::make_unique<JournalKeeper>(player(), navigator(), stored->bookmark);
    keeper_ = keeper.get();
    controller_->open(std::move(stored->game), std::move(keeper));
}

void TablePage::followSettings()
{
    const Settings& settings = preferences();
    surface_->setPreviewsOn(settings.isOn(Switch::Previews));
    surface_->setProposalsOn(settings.isOn(Switch::Proposals));
    surface_->setFarView(settings.isOn(Switch::FarView));
    surface_->board().setAnimated(settings.isOn(Switch::Animation));
    speaker_->setOn(settings.isOn(Switch::Speech));
}

void TablePage::followGame()
{
    const bool open = controller_->hasGame();
    for (QAction* action : actions()) {
        if (action->parent() == this && action != undo_ && action != redo_ && action != fix_) {
            action->setEnabled(open);
        }
    }
    undo_->setEnabled(controller_->canUndo());
    redo_->setEnabled(controller_->canRedo());
    fix_->setEnabled(open && !controller_->state().isOver());
    fixButton_->setEnabled(fix_->isEnabled());
    if (open && controller_->state().isOver()) {
        showResultButtons();
    }
}

QString TablePage::campaignId() const
{
    return player().journal().summary(controller_->gameId()).value_or(GameSummary{}).campaignId;
}

void TablePage::showResultButtons()
{
    const bool inCampaign = !campaignId().isEmpty();
    const bool canTryAgain = !inCampaign && controller_->state().result != Result::Won;
    backToCampaign_->setVisible(inCampaign);
    tryAgain_->setVisible(canTryAgain);
    newGame_->setVisible(!inCampaign);
    setLook(newGame_, canTryAgain ? ButtonLook::Plain : ButtonLook::Primary);
}

void TablePage::tryAgain()
{
    Setup setup = controller_->rules().setup();
    setup.damaged = true;
    navigator().showNewGame(setup);
}

void TablePage::editTable(bool joining)
{
    if (!controller_->hasGame()) {
        return;
    }
    controller_->lookAt(controller_->game().cursor());
    auto* dialog = new FixDialog(controller_->game().sharedRules(), controller_->state(),
                                 joining ? FixDialog::Purpose::Join : FixDialog::Purpose::Correct, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { controller_->play(dialog->fixes()); });
    // Its fixes fit only the position that it was opened on.
    connect(controller_, &GameController::opened, dialog, &QDialog::reject);
    dialog->open();
}

void TablePage::showRebuildList()
{
    if (controller_->hasGame()) {
        auto* dialog = new RebuildDialog(controller_->game().sharedRules(), controller_->state(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    }
}

QList<KeyHelp> TablePage::keyHelp() const
{
    return {
        {"35126", tr("Enter a roll, grey dice first")},
        {"5d2", tr("Place a 5 on d2: the grey one, if there is one")},
        {"w5d2, g5d2", tr("Place the white 5, or the grey 5")},
        {"d2", tr("Place the last die; resolve that room, or the dig die")},
        {tr("Enter"), tr("Accept the proposed order; end the round; scrap and place")},
        {"N", tr("End the round without the proposed order")},
        {"a … e", tr("Settle a spawn tie")},
        {"S d2", tr("Skip the die on d2")},
        {"X d2", tr("Scrap the robot on d2")},
        {"O d2", tr("Research less than the room allows")},
        {"U", tr("Use an ability")},
        {tr("Backspace"), tr("Take back a key, or reopen the roll")},
        {tr("Esc"), tr("Cancel, or return from an earlier position")},
        {tr("Arrows, Space"), tr("Point at the board for a preview, and pick")},
        {"F1", tr("Why? The rule behind a refusal, a symbol or a move")},
    };
}

} // namespace skylog

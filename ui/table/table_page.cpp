#include "ui/table/table_page.h"

#include "core/play/play.h"
#include "core/player/player.h"
#include "ui/board/board_view.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/fixes/fix_dialog.h"
#include "ui/fixes/rebuild_dialog.h"
#include "ui/table/log/log_panel.h"
#include "ui/table/log/side_card.h"
#include "ui/table/speech/speaker.h"
#include "ui/table/surface/play_surface.h"
#include "ui/writing/writing_page.h"

#include <QAction>
#include <QMenu>
#include <QPointer>

namespace skylog {

TablePage::TablePage(Player& player, Navigator& navigator, QWidget* parent)
    : Page(player, navigator, parent),
      play_(new Play(player)),
      surface_(new PlaySurface(*play_)),
      side_(new SideCard(*play_)),
      speaker_(new Speaker(this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(surface_);
    setFocusProxy(surface_);
    surface_->setSideFiller(side_);
    addGameActions();
    addResultMenu();

    connect(play_, &Play::positionChanged, this, &TablePage::followGame);
    connect(play_, &Play::edited, this, [this] {
        this->navigator().announce(tr("The log is corrected. Check that your table matches the board."),
                                   tr("Rebuild my table"), [page = QPointer{this}] {
                                       if (page) {
                                           page->showRebuildList();
                                       }
                                   });
    });
    connect(&side_->log(), &LogPanel::finished, surface_, [this] { surface_->setFocus(); });
    connect(play_, &Play::announced, speaker_, &Speaker::say);
    connect(speaker_, &Speaker::voiceMissing, this, [this] {
        this->navigator().announce(
            tr("No voice for this language is installed, so nothing will be read aloud."));
    });
    connectToOthers();
    followSettings();
    followGame();
}

/// The surface, and whatever is attached to it, goes before the play that it refers to.
TablePage::~TablePage()
{
    delete surface_;
    delete play_;
}

void TablePage::connectToOthers()
{
    connect(surface_, &PlaySurface::whyRequested, &navigator(), &Navigator::explain);
    connect(side_, &SideCard::whyRequested, &navigator(), &Navigator::explain);
    connect(play_, &Play::sequelChosen, this, &TablePage::goOn);
    connect(play_, &Play::noticed, this, [this](const QString& text) { navigator().announce(text); });
    connect(&navigator(), &Navigator::joinRequested, this, [this] { editTable(true); });
    connect(&preferences(), &Settings::changed, this, &TablePage::followSettings);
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
    undo_ = add("undoAction", {QKeySequence::Undo}, [this] { play_->send(Stroke{Stroke::Kind::Undo}); });
    redo_ = add("redoAction", {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                [this] { play_->send(Stroke{Stroke::Kind::Redo}); });
    QAction* retype = add("retypeAction", {Qt::Key_F2}, [this] {
        preferences().set(Switch::FarView, false);
        side_->showLog();
        side_->log().retypeLine();
    });
    fix_ = add("fixAction", {Qt::CTRL | Qt::Key_D}, [this] { editTable(false); });
    QAction* rebuild = add("rebuildAction", {Qt::CTRL | Qt::Key_R}, [this] { showRebuildList(); });
    QAction* note = add("noteAction", {Qt::CTRL | Qt::Key_M}, [this] {
        openOnce(new WritingPage(player().journal(), {play_->gameId(), play_->moment().state.round}, this));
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

void TablePage::addResultMenu()
{
    auto* menu = new QMenu(this);
    addAction(menu->menuAction());
    for (const auto& word : {std::pair{QT_TR_NOOP("I won"), StatedResult::Won},
                             std::pair{QT_TR_NOOP("I lost"), StatedResult::Lost},
                             std::pair{QT_TR_NOOP("I gave up"), StatedResult::GivenUp},
                             std::pair{QT_TR_NOOP("As the log says"), StatedResult::None}}) {
        QAction* action = menu->addAction({}, this, [this, word] { play_->send(word.second); });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, word] { action->setChecked(play_->statedResult() == word.second); });
        retranslate(menu, [action, word] { action->setText(tr(word.first)); });
    }
    connect(play_, &Play::opened, menu, [this, menu] { menu->setEnabled(play_->hasGame()); });
    menu->setEnabled(play_->hasGame());
    menu->setObjectName("resultMenu");
    retranslate(menu, [menu] { menu->setTitle(tr("Give the result by hand")); });
}

void TablePage::followSettings()
{
    const Settings& settings = preferences();
    play_->setOptions(
        {.previews = settings.isOn(Switch::Previews),
         .proposals = settings.isOn(Switch::Proposals),
         .farView = settings.isOn(Switch::FarView),
         .terse = settings.isOn(Switch::Terse),
         .abilityAdvice = settings.isOn(Switch::AbilityAdvice),
         .rounds = settings.isOn(Switch::WholeRounds) ? RoundEntry::Whole : RoundEntry::Either});
    surface_->board().setAnimated(settings.isOn(Switch::Animation));
    speaker_->setOn(settings.isOn(Switch::Speech));
}

void TablePage::followGame()
{
    const bool open = play_->hasGame();
    for (QAction* action : actions()) {
        if (action->parent() == this && action != undo_ && action != redo_ && action != fix_) {
            action->setEnabled(open);
        }
    }
    undo_->setEnabled(play_->moment().canUndo);
    redo_->setEnabled(play_->moment().canRedo);
    fix_->setEnabled(open && !play_->state().isOver() && play_->statedResult() == StatedResult::None);
    fixButton_->setEnabled(fix_->isEnabled());
}

void TablePage::goOn(Sequel sequel)
{
    Setup damaged = play_->rules().setup();
    damaged.damaged = true;
    switch (sequel) {
    case Sequel::Campaign: navigator().showCampaign(play_->campaignId()); break;
    case Sequel::TryAgain: navigator().showNewGame(damaged); break;
    case Sequel::NewGame: navigator().showNewGame(); break;
    case Sequel::Review: navigator().review(play_->gameId()); break;
    case Sequel::Journal: navigator().showInJournal(play_->gameId()); break;
    case Sequel::MatchTable: editTable(false); break;
    case Sequel::Exercise: break;
    }
}

void TablePage::editTable(bool joining)
{
    if (!play_->hasGame()) {
        return;
    }
    play_->lookAt(play_->game().cursor());
    auto* dialog = new FixDialog(play_->game().sharedRules(), play_->state(),
                                 joining ? FixDialog::Purpose::Join : FixDialog::Purpose::Correct, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { play_->take(dialog->fixes()); });
    // Its fixes fit only the position that it was opened on.
    connect(play_, &Play::opened, dialog, &QDialog::reject);
    dialog->open();
}

void TablePage::showRebuildList()
{
    if (play_->hasGame()) {
        auto* dialog = new RebuildDialog(play_->game().sharedRules(), play_->state(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    }
}

QList<KeyHelp> TablePage::keyHelp() const
{
    return {
        {"R 21 42 33 52 62", tr("A whole round as it lies: a value and a row for each column")},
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

#include "ui/tracks/tracks_page.h"

#include "core/player/player.h"
#include "core/player/track_play.h"
#include "ui/common/folding_row.h"
#include "ui/common/navigator.h"
#include "ui/common/prompts.h"
#include "ui/common/retranslate.h"
#include "ui/common/typed_key.h"
#include "ui/fixes/catch_up_dialog.h"
#include "ui/fixes/setup_dialog.h"
#include "ui/tracks/key_button.h"
#include "ui/tracks/marker_tile.h"
#include "ui/tracks/mothership_banner.h"
#include "ui/tracks/room_panel.h"
#include "ui/tracks/rule_cards.h"
#include "ui/writing/writing_page.h"

#include <QAction>
#include <QGridLayout>
#include <QKeyEvent>
#include <QTimer>

namespace skylog {
namespace {

constexpr int foldWidth = 960;
constexpr int widthForAll = 1124;

} // namespace

TracksPage::TracksPage(Player& player, Navigator& navigator, QWidget* parent)
    : Page(player, navigator, parent), play_(new TrackPlay(player, this))
{
    (new QVBoxLayout(this))->setContentsMargins({});
    setFocusPolicy(Qt::StrongFocus);
    addGameActions();
    connect(play_, &TrackPlay::opened, this, &TracksPage::rebuild);
    connect(play_, &TrackPlay::changed, this, &TracksPage::present);
    connect(play_, &TrackPlay::noticed, this,
            [this](const QString& text) { this->navigator().announce(text); });
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, this, &TracksPage::present);
    clock->start(std::chrono::seconds{20});
    rebuild();
    theme::follow(this, [this] { present(); });
    retranslate(this, [this] { present(); });
}

void TracksPage::addGameActions()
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
    undo_ = add("undoTracks", {QKeySequence::Undo}, [this] { play_->undo(); });
    redo_ = add("redoTracks", {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                [this] { play_->redo(); });
    logMoves_ = add("logMovesAction", {Qt::Key_F8}, [this] { logMovesAgain(); });
    QAction* mend = add("mendTracksSetup", {}, [this] {
        if (play_->hasGame()) {
            openOnce(new SetupDialog(player(), play_->game(), this));
        }
    });
    QAction* note = add("noteOnTracks", {Qt::CTRL | Qt::Key_M}, [this] {
        if (play_->hasGame()) {
            openOnce(new WritingPage(player().journal(), {play_->gameId(), play_->tracks().round}, this));
        }
    });
    retranslate(this, [this, mend, note] {
        note->setText(tr("Note on this round…"));
        undo_->setText(tr("Undo"));
        redo_->setText(tr("Redo"));
        logMoves_->setText(tr("Log the moves…"));
        mend->setText(tr("Mend the set-up…"));
    });
}

void TracksPage::rebuild()
{
    clearLayout(layout());
    tiles_.clear();
    presenters_.clear();
    if (!play_->hasGame()) {
        return;
    }
    tileGrid_ = new QGridLayout;
    for (const Marker marker : markersOf(play_->rules())) {
        const std::string_view keys =
            tiles_.empty() ? "" : track_keys::markers.substr((tiles_.size() - 1) * 2, 2);
        tiles_.push_back(new MarkerTile(*play_, marker, keys));
    }
    auto* banner = new MothershipBanner(*play_);
    auto* rules = new RuleCards(*play_);
    auto* rooms = new RoomPanel(*play_);
    presenters_ = {[banner] { banner->present(); }, [rules] { rules->present(); },
                   [rooms] { rooms->present(); }};

    auto* lower = new FoldingRow(foldWidth);
    QScrollArea* rulesArea = newScrollArea(rules);
    rulesArea->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    theme::follow(rulesArea, [rulesArea] { rulesArea->setMinimumHeight(theme::scaled(150)); });
    lower->parts()->addWidget(rulesArea, 1);
    lower->parts()->addWidget(rooms);
    presenters_.emplace_back([this, lower, rules, rooms] { shareWidth(*lower->parts(), *rules, *rooms); });
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->addLayout(tileGrid_, play_->rules().setup().scenario == Ability::None ? 9 : 7);
    column->addWidget(banner);
    column->addWidget(newScrollArea(lower), 14);
    column->addWidget(newFooter());
    theme::follow(content, [column, lower, grid = tileGrid_] {
        const int gap = theme::scaled(8);
        column->setContentsMargins(theme::scaled(12), gap, theme::scaled(12), gap);
        for (QLayout* spaced : std::initializer_list<QLayout*>{column, lower->parts(), grid}) {
            spaced->setSpacing(gap);
        }
    });
    layout()->addWidget(content);
    arrangeTiles();
}

/// With a scenario or in a narrow window, the second card and the calculator's answer take turns, so that
/// nothing need scroll.
void TracksPage::shareWidth(QBoxLayout& row, RuleCards& rules, RoomPanel& rooms) const
{
    using enum RuleCards::Arrangement;
    const bool wide = width() >= theme::scaled(foldWidth + 24);
    const bool roomy = width() >= theme::scaled(widthForAll);
    const bool takesTurns = !roomy || play_->rules().setup().scenario != Ability::None;
    const bool calculates = play_->room().isOpen();
    const bool compact = wide && takesTurns && !calculates;
    const RuleCards::Arrangement atRest = roomy && compact ? SideBySide : Stacked;
    rules.arrange(takesTurns && calculates ? AbilitiesAlone : atRest);
    rooms.setCompact(compact);
    row.setStretch(0, wide && takesTurns ? 6 : 10);
    row.setStretch(1, wide && !compact ? 10 : 0);
}

QWidget* TracksPage::newFooter()
{
    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins({});
    const auto add = [&](const char* name, const QString& key, const std::function<void()>& act) {
        auto* button = new KeyButton(QLatin1String{name});
        button->setKey(key);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    KeyButton* undo = add("undo", {}, [this] { play_->undo(); });
    KeyButton* logMoves = add("logMoves", QStringLiteral("F8"), [this] { logMovesAgain(); });
    row->addStretch();
    KeyButton* lost = add("lost", {}, [this] { play_->declare(TracksEnding::Lost); });
    KeyButton* won = add("won", {}, [this] { play_->declare(TracksEnding::Won); });
    KeyButton* journal = add("journal", {}, [this] { navigator().showInJournal(play_->gameId()); });
    KeyButton* goOn = add("goOn", QStringLiteral("Enter"), [this] { goOnFromEnding(); });
    lost->setKey(track_keys::lost);
    won->setKey(track_keys::won);
    setLook(goOn, ButtonLook::Primary);
    presenters_.emplace_back([=, this] {
        const bool over = play_->isOver();
        undo->setText(undo_->text());
        undo->setEnabled(undo_->isEnabled());
        logMoves->setText(logMoves_->text());
        lost->setText(tr("Lost"));
        won->setText(tr("Won"));
        journal->setText(tr("Open in the journal"));
        const QString alone = play_->ending() == TracksEnding::Won ? tr("New game") : tr("Try again");
        goOn->setText(campaignId().isEmpty() ? alone : tr("Back to the campaign"));
        for (KeyButton* button : {logMoves, lost, won, journal, goOn}) {
            button->setVisible(over == (button == journal || button == goOn));
        }
    });
    return footer;
}

void TracksPage::arrangeTiles()
{
    const int perRow = width() < theme::scaled(760) ? 3 : static_cast<int>(tiles_.size());
    int place = 0;
    for (MarkerTile* tile : tiles_) {
        tileGrid_->removeWidget(tile);
        tileGrid_->setColumnStretch(place, place < perRow ? 1 : 0);
        tileGrid_->addWidget(tile, place / perRow, place % perRow);
        ++place;
    }
}

void TracksPage::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeTiles();
    present();
}

void TracksPage::present()
{
    const bool open = play_->hasGame();
    undo_->setEnabled(open && play_->canUndo());
    redo_->setEnabled(open && play_->canRedo());
    logMoves_->setEnabled(open && !play_->isOver());
    if (!open) {
        return;
    }
    for (MarkerTile* tile : tiles_) {
        tile->present();
    }
    for (const auto& presenter : presenters_) {
        presenter();
    }
}

QString TracksPage::campaignId() const
{
    return player().journal().summary(play_->gameId()).value_or(GameSummary{}).campaignId;
}

void TracksPage::goOnFromEnding()
{
    Setup damaged = play_->rules().setup();
    damaged.damaged = true;
    if (const QString campaign = campaignId(); !campaign.isEmpty()) {
        navigator().showCampaign(campaign);
    } else {
        navigator().showNewGame(play_->ending() == TracksEnding::Won ? std::nullopt : std::optional{damaged});
    }
}

void TracksPage::logMovesAgain()
{
    if (!play_->needsBoard()) {
        play_->returnToMoves({});
        return;
    }
    auto* dialog =
        new CatchUpDialog(play_->game().sharedRules(), play_->game().state(), play_->knownBoard(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { play_->returnToMoves(dialog->fixes()); });
    // Its fixes fit only the game that it was opened on.
    connect(play_, &TrackPlay::opened, dialog, &QDialog::reject);
    openOnce(dialog);
}

void TracksPage::keyPressEvent(QKeyEvent* event)
{
    // A key that is held down must not run through the rounds.
    if (!play_->hasGame() || event->isAutoRepeat()) {
        return;
    }
    RoomDraft room = play_->room();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (const auto character = typedCharacter(*event); character && !play_->isOver()) {
        play_->type(*character);
    } else if (isEnter && play_->isOver()) {
        goOnFromEnding();
    } else if (isEnter) {
        play_->takeRoomAnswer();
    } else if (event->key() == Qt::Key_Backspace) {
        room.backspace();
        play_->setRoom(room);
    } else if (event->key() == Qt::Key_Escape) {
        play_->setRoom({});
    } else {
        Page::keyPressEvent(event);
    }
}

QList<KeyHelp> TracksPage::keyHelp() const
{
    return {
        {"1, 2", tr("Energy down, up")},
        {"3, 4", tr("Research down, up")},
        {"5, 6", tr("Damage down, up")},
        {"7, 8", tr("The mothership a row up, a row down, with no action")},
        {"N", tr("Next round: the mothership comes down, and its action applies")},
        {"F, G, H, J", tr("Tick an ability as used")},
        {"d253", tr("What do a 5 and a 3 give in the room on d2?")},
        {tr("Enter"), tr("Apply that room to the tracks")},
        {"W, L", tr("Won, lost")},
    };
}

} // namespace skylog

#include "ui/table/play_surface.h"

#include "core/wording/table_moves.h"
#include "ui/board/board_view.h"
#include "ui/board/spot_text.h"
#include "ui/table/ability_card.h"
#include "ui/table/game_controller.h"
#include "ui/table/play_column.h"
#include "ui/table/prompt_text.h"
#include "ui/table/surface_plan.h"
#include "ui/table/table_input.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace skylog {
namespace {

bool movesBoardCursor(int key)
{
    return key >= Qt::Key_Home && key <= Qt::Key_PageDown;
}

} // namespace

struct PlaySurface::Parts {
    Parts(GameController& game, PlaySurface* surface)
        : input(game),
          board(new BoardView(surface)),
          column(new PlayColumn(input, surface)),
          panels(new QWidget),
          side(newScrollArea(panels, surface)),
          panelLayout(new QVBoxLayout(panels)),
          abilities(new AbilityCard(input)),
          buttons(new QWidget(surface)),
          undo(newButton()),
          redo(newButton())
    {
    }

    Viewing viewing() const { return {.previews = previewsOn && !previewsHeldBack, .far = far}; }

    TableInput input;
    BoardView* board;
    PlayColumn* column;
    QWidget* panels;
    QScrollArea* side;
    QVBoxLayout* panelLayout;
    AbilityCard* abilities;
    QWidget* buttons;
    QPushButton* undo;
    QPushButton* redo;

    bool previewsOn = true;
    bool previewsHeldBack = false;
    bool far = false;
    Events pointedInList;
    bool pointerIsStale = false; ///< It still rests where the last move was clicked.
    std::size_t lastCursor = 0;
    std::size_t undoneFrom = 0;
};

PlaySurface::PlaySurface(GameController& controller, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(controller, this))
{
    setFocusPolicy(Qt::StrongFocus);
    parts_->board->installEventFilter(this);
    parts_->side->setFocusPolicy(Qt::NoFocus);
    parts_->side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    parts_->panels->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    parts_->panelLayout->setContentsMargins({});
    parts_->panelLayout->addStretch();
    addPanel(parts_->abilities);
    parts_->abilities->hide();
    (new QHBoxLayout(parts_->buttons))->setContentsMargins({});
    parts_->undo->setObjectName("undo");
    parts_->redo->setObjectName("redo");
    addButton(parts_->undo);
    addButton(parts_->redo);
    connectParts();
    theme::follow(this, [this] { restyle(); });
}

PlaySurface::~PlaySurface() = default;

void PlaySurface::connectParts()
{
    TableInput* input = &parts_->input;
    connect(parts_->undo, &QPushButton::clicked, &controller(), &GameController::undo);
    connect(parts_->redo, &QPushButton::clicked, &controller(), &GameController::redo);
    connect(&controller(), &GameController::opened, this, [this] { parts_->lastCursor = 0; });
    connect(&controller(), &GameController::played, this, &PlaySurface::tellOfMove);
    connect(input, &TableInput::positionChanged, this, [this] {
        const std::size_t cursor = controller().hasGame() ? controller().game().cursor() : 0;
        parts_->undoneFrom = std::exchange(parts_->lastCursor, cursor);
        parts_->pointerIsStale = true;
        parts_->pointedInList.clear();
        showPosition();
    });
    connect(input, &TableInput::entryChanged, this, &PlaySurface::showEntry);
    connect(input, &TableInput::complained, this,
            [this] { announce(parts_->input.complaint().value_or(wording::Line{}).text); });
    connect(parts_->board, &BoardView::activated, input, &TableInput::pick);
    connect(parts_->board, &BoardView::pointedAt, this, [this] {
        parts_->pointerIsStale = false;
        showAhead();
    });
    connect(&parts_->column->prompt(), &PromptCard::pointedAt, this, [this](const Events& move) {
        parts_->pointedInList = move;
        showAhead();
    });
    connect(parts_->column, &PlayColumn::whyRequested, this, &PlaySurface::whyRequested);
}

GameController& PlaySurface::controller() const
{
    return parts_->input.controller();
}

BoardView& PlaySurface::board() const
{
    return *parts_->board;
}

void PlaySurface::addPanel(QWidget* panel)
{
    parts_->panelLayout->insertWidget(0, panel);
    panel->installEventFilter(this);
    arrange();
}

void PlaySurface::setSideFiller(QWidget* filler)
{
    parts_->panelLayout->addWidget(filler, 1);
    filler->installEventFilter(this);
    arrange();
}

void PlaySurface::addButton(QWidget* button)
{
    parts_->buttons->layout()->addWidget(button);
}

void PlaySurface::addResultButton(QWidget* button)
{
    parts_->column->prompt().addResultButton(button);
}

void PlaySurface::setPreviewsOn(bool on)
{
    parts_->previewsOn = on;
    showEntry();
}

void PlaySurface::setPromptShown(bool shown)
{
    parts_->column->prompt().setVisible(shown);
}

void PlaySurface::setPreviewsHeldBack(bool heldBack)
{
    parts_->previewsHeldBack = heldBack;
    showEntry();
}

void PlaySurface::setProposalsOn(bool on)
{
    parts_->input.setProposalsOn(on);
}

void PlaySurface::setFarView(bool on)
{
    if (std::exchange(parts_->far, on) != on) {
        setFocus();
        restyle();
    }
}

void PlaySurface::setRepeatGuard(int milliseconds)
{
    parts_->input.setRepeatGuard(milliseconds);
}

Cause PlaySurface::causeInQuestion() const
{
    if (!controller().hasGame()) {
        return {};
    }
    if (const auto complaint = parts_->input.complaint(); complaint && complaint->cause != Cause{}) {
        return complaint->cause;
    }
    const Cause pointed = parts_->pointerIsStale ? Cause{}
                                                 : causeOfSpot(controller().rules(),
                                                               controller().shownState(), board().pointed());
    return pointed != Cause{} ? pointed : parts_->column->latestCause();
}

void PlaySurface::arrange()
{
    const auto panels = parts_->panels->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    const SurfacePlan plan = planSurface(
        size(), {.far = parts_->far,
                 .side = std::ranges::any_of(
                     panels, [this](QWidget* panel) { return panel->isVisibleTo(parts_->panels); }),
                 .buttonHeight = parts_->undo->sizeHint().height(),
                 .boardWidthForHeight = [this](int height) { return board().widthForHeight(height); }});
    const auto put = [this](QWidget* part, const QRect& place) {
        part->setGeometry(place);
        part->setHidden(place.isEmpty() || !controller().hasGame());
    };
    put(parts_->board, plan.board);
    put(parts_->column, plan.column);
    put(parts_->side, plan.side);
    put(parts_->buttons, plan.buttons);
}

void PlaySurface::restyle()
{
    parts_->panelLayout->setSpacing(theme::scaled(8));
    parts_->column->restyle(parts_->viewing(), width() >= height());
    parts_->undo->setText(tr("Undo"));
    parts_->redo->setText(tr("Redo"));
    setAccessibleName(tr("Game table"));
    showPosition();
    showEntry();
}

void PlaySurface::showPosition()
{
    const GameController& game = controller();
    parts_->undo->setEnabled(game.canUndo());
    parts_->redo->setEnabled(game.canRedo());
    board().setPosition(game.hasGame() ? game.game().sharedRules() : nullptr, parts_->input.entry().state());
    arrange();
    if (!game.hasGame()) {
        return;
    }
    const bool wasUndone = !game.looksBack() && parts_->undoneFrom > game.game().cursor() &&
                           parts_->undoneFrom <= game.game().reach();
    Briefing behind = wasUndone ? Briefings::undone(game, parts_->undoneFrom) : Briefing{};
    if (behind.title.isEmpty()) {
        behind = Briefings::behind(game);
    }
    board().setTrail(behind.effects);
    parts_->column->showPosition(game.rules(), game.shownState(), behind);
}

void PlaySurface::showEntry()
{
    if (!controller().hasGame()) {
        return;
    }
    // A focused button that is about to go would hand the focus, and the next Enter, to another.
    const QWidget* focused = QApplication::focusWidget();
    if (parts_->column->prompt().isAncestorOf(focused) || parts_->abilities->isAncestorOf(focused)) {
        setFocus();
    }
    const MoveEntry& entry = parts_->input.entry();
    const bool live = parts_->input.isLive();
    board().setMarked(live ? entry.marks() : Spots{});
    board().setSelected(live && entry.choice() != nullptr ? subjectOf(entry.state(), *entry.choice())
                                                          : Spots{});
    parts_->pointedInList.clear();
    parts_->column->prompt().refresh(parts_->viewing());
    parts_->abilities->refresh();
    showAhead();
}

void PlaySurface::showAhead()
{
    if (!controller().hasGame()) {
        return;
    }
    const MoveEntry& entry = parts_->input.entry();
    Events pointed = parts_->pointedInList;
    if (pointed.empty() && !parts_->pointerIsStale) {
        pointed = entry.moveAt(board().pointed());
    }
    const Briefing ahead = parts_->input.isLive() && !parts_->previewsHeldBack
                               ? Briefings::ahead(entry, pointed, parts_->previewsOn)
                               : Briefing{};
    // Ghosts of the mothership phase would bury the trail of what was just done.
    board().setPreview(pointed.empty() ? Effects{} : ahead.effects);
    parts_->column->showAhead(ahead, entry.state(), parts_->viewing());
}

void PlaySurface::tellOfMove(std::size_t first)
{
    if (!controller().hasGame() || first >= controller().game().cursor()) {
        return;
    }
    const Game& game = controller().game();
    const wording::Lines lines = wording::tableMoves(game, first, game.cursor() - first);
    if (lines.empty()) {
        return;
    }
    board().playTrail(board().overlay().trail);
    const MoveEntry& entry = parts_->input.entry();
    announce(sentencesOf(lines) +
             (entry.choice() != nullptr ? u' ' + PromptText::question(entry) : QString{}));
}

void PlaySurface::announce(const QString& text)
{
    // Qt tells a screen reader of the change.
    setAccessibleDescription(text);
    emit announced(text);
}

bool PlaySurface::takeStroke(const QKeyEvent& event)
{
    const std::optional<Stroke> stroke = strokeOf(event);
    if (!stroke) {
        return false;
    }
    if (event.isAutoRepeat()) {
        return true;
    }
    auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    if (button != nullptr && stroke->kind == Stroke::Kind::Enter) {
        button->click();
        return true;
    }
    if (!board().hasFocus()) {
        setFocus();
    }
    parts_->input.press(*stroke);
    return true;
}

void PlaySurface::keyPressEvent(QKeyEvent* event)
{
    if (takeStroke(*event)) {
        return;
    }
    if (event->matches(QKeySequence::Undo)) {
        controller().undo();
    } else if (event->matches(QKeySequence::Redo)) {
        controller().redo();
    } else if (event->key() == Qt::Key_F1 && causeInQuestion() != Cause{}) {
        emit whyRequested(causeInQuestion());
    } else if (movesBoardCursor(event->key()) && board().isVisible() && !board().hasFocus()) {
        board().setFocus(Qt::TabFocusReason);
        QKeyEvent again{event->type(), event->key(), event->modifiers()};
        QApplication::sendEvent(&board(), &again);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool PlaySurface::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == parts_->board) {
        // A tooltip would cover the marked spaces, and the preview says more.
        if (event->type() == QEvent::ToolTip) {
            return !board().overlay().marked.empty();
        }
        // With Num Lock off, the board would take the number pad for arrows.
        const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        return key != nullptr && takeStroke(*key);
    }
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        arrange();
    }
    return QWidget::eventFilter(watched, event);
}

void PlaySurface::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        restyle();
    }
}

void PlaySurface::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    parts_->column->restyle(parts_->viewing(), width() >= height());
    arrange();
}

} // namespace skylog

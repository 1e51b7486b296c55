#include "ui/table/play_surface.h"

#include "ui/board/board_view.h"
#include "ui/table/ability_card.h"
#include "ui/table/game_controller.h"
#include "ui/table/game_presenter.h"
#include "ui/table/play_column.h"
#include "ui/table/side_column.h"
#include "ui/table/surface_keys.h"
#include "ui/table/surface_plan.h"
#include "ui/table/table_input.h"

#include <QApplication>

#include <utility>

namespace skylog {

struct PlaySurface::Parts {
    Parts(GameController& game, PlaySurface* surface)
        : input(game),
          board(new BoardView(surface)),
          column(new PlayColumn(input, surface)),
          side(new SideColumn(surface)),
          abilities(new AbilityCard(input)),
          buttons(new QWidget(surface)),
          undo(newButton()),
          redo(newButton()),
          presenter(input, *board, *column, viewing)
    {
    }

    TableInput input;
    BoardView* board;
    PlayColumn* column;
    SideColumn* side;
    AbilityCard* abilities;
    QWidget* buttons;
    QPushButton* undo;
    QPushButton* redo;
    Viewing viewing;
    GamePresenter presenter;
};

PlaySurface::PlaySurface(GameController& controller, QWidget* parent)
    : QWidget(parent), parts_(std::make_unique<Parts>(controller, this))
{
    setFocusPolicy(Qt::StrongFocus);
    new SurfaceKeys(*this, parts_->input);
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

/// The cards outlive the parts, and one that hides as it goes must not have them arranged.
PlaySurface::~PlaySurface()
{
    parts_->side->disconnect(this);
}

void PlaySurface::connectParts()
{
    TableInput* input = &parts_->input;
    connect(parts_->undo, &QPushButton::clicked, &controller(), &GameController::undo);
    connect(parts_->redo, &QPushButton::clicked, &controller(), &GameController::redo);
    connect(input, &TableInput::positionChanged, this, [this] {
        parts_->presenter.followPosition();
        followGame();
    });
    connect(input, &TableInput::entryChanged, this, &PlaySurface::followEntry);
    connect(parts_->board, &BoardView::activated, input, &TableInput::pick);
    connect(parts_->side, &SideColumn::cardsChanged, this, &PlaySurface::arrange);
    connect(&parts_->presenter, &GamePresenter::announced, this, [this](const QString& text) {
        // Qt tells a screen reader of the change.
        setAccessibleDescription(text);
        emit announced(text);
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
    parts_->side->addOnTop(panel);
}

void PlaySurface::setSideFiller(QWidget* filler)
{
    parts_->side->addFiller(filler);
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
    parts_->viewing.previewsOn = on;
    followEntry();
}

void PlaySurface::setPromptShown(bool shown)
{
    parts_->column->prompt().setVisible(shown);
}

void PlaySurface::setPreviewsHeldBack(bool heldBack)
{
    parts_->viewing.previewsHeldBack = heldBack;
    followEntry();
}

void PlaySurface::setProposalsOn(bool on)
{
    parts_->input.setProposalsOn(on);
}

void PlaySurface::setFarView(bool on)
{
    if (std::exchange(parts_->viewing.farView, on) != on) {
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
    return parts_->presenter.causeInQuestion();
}

void PlaySurface::arrange()
{
    const SurfacePlan plan = planSurface(
        size(), {.farView = parts_->viewing.farView,
                 .side = parts_->side->showsACard(),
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
    parts_->column->restyle(parts_->viewing, width() >= height());
    parts_->undo->setText(tr("Undo"));
    parts_->redo->setText(tr("Redo"));
    setAccessibleName(tr("Game table"));
    parts_->presenter.showPosition();
    followGame();
    followEntry();
}

void PlaySurface::followGame()
{
    parts_->undo->setEnabled(controller().canUndo());
    parts_->redo->setEnabled(controller().canRedo());
    arrange();
}

void PlaySurface::followEntry()
{
    if (!controller().hasGame()) {
        return;
    }
    // A focused button that is about to go would hand the focus, and the next Enter, to another.
    const QWidget* focused = QApplication::focusWidget();
    if (parts_->column->prompt().isAncestorOf(focused) || parts_->abilities->isAncestorOf(focused)) {
        setFocus();
    }
    parts_->presenter.showEntry();
    parts_->abilities->refresh();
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
    parts_->column->restyle(parts_->viewing, width() >= height());
    arrange();
}

} // namespace skylog

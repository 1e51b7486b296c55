#include "ui/table/surface/play_surface.h"

#include "core/play/play.h"
#include "ui/board/board_view.h"
#include "ui/board/picture/move_marker.h"
#include "ui/board/spot_text.h"
#include "ui/common/screen_reader.h"
#include "ui/table/cards/gate_panel.h"
#include "ui/table/surface/key_strokes.h"
#include "ui/table/surface/play_column.h"
#include "ui/table/surface/side_column.h"
#include "ui/table/surface/surface_plan.h"

#include <QApplication>
#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace skylog {

PlaySurface::PlaySurface(Play& play, QWidget* parent)
    : QWidget(parent),
      play_(play),
      board_(new BoardView(this)),
      column_(new PlayColumn(play, this)),
      side_(new SideColumn(this)),
      abilityCard_(new Card),
      abilities_(new ButtonBox(play, 1)),
      buttons_(new QWidget(this)),
      undo_(newButton()),
      redo_(newButton())
{
    setFocusPolicy(Qt::StrongFocus);
    board_->installEventFilter(this);
    abilityCard_->setObjectName("abilities");
    abilityCard_->body()->addWidget(abilities_);
    addPanel(abilityCard_);
    (new QHBoxLayout(buttons_))->setContentsMargins({});
    undo_->setObjectName("undo");
    redo_->setObjectName("redo");
    addButton(undo_);
    addButton(redo_);
    connectParts();
    theme::follow(this, [this] { restyle(); });
    showPosition();
    showMoment();
}

/// The cards outlive the surface's own part, and one that hides as it goes must not have them arranged.
PlaySurface::~PlaySurface()
{
    side_->disconnect(this);
}

void PlaySurface::connectParts()
{
    connect(&play_, &Play::positionChanged, this, &PlaySurface::showPosition);
    connect(&play_, &Play::momentChanged, this, &PlaySurface::showMoment);
    connect(&play_, &Play::announced, this, [this](const QString& text) { tellScreenReader(*this, text); });
    connect(undo_, &QPushButton::clicked, this, [this] { play_.send(Stroke{Stroke::Kind::Undo}); });
    connect(redo_, &QPushButton::clicked, this, [this] { play_.send(Stroke{Stroke::Kind::Redo}); });
    connect(board_, &BoardView::activated, &play_, &Play::send);
    connect(board_, &BoardView::pointedAt, this, [this] {
        pointerIsStale_ = false;
        showPreview();
    });
    connect(&column_->prompt(), &PromptCard::pointedAt, this, [this](const Events& move) {
        pointedInList_ = move;
        showPreview();
    });
    connect(side_, &SideColumn::cardsChanged, this, &PlaySurface::arrange);
    connect(column_, &PlayColumn::whyRequested, this, &PlaySurface::whyRequested);
}

QSize PlaySurface::roomForPanel() const
{
    return side_->room();
}

void PlaySurface::putFirst(QWidget* panel)
{
    side_->putFirst(panel);
}

void PlaySurface::addPanel(QWidget* panel)
{
    side_->addOnTop(panel);
}

void PlaySurface::setSideFiller(QWidget* filler)
{
    side_->addFiller(filler);
}

void PlaySurface::setTaskCard(QWidget* card)
{
    column_->setTaskCard(card);
}

void PlaySurface::addButton(QWidget* button)
{
    buttons_->layout()->addWidget(button);
}

/// With Num Lock off, the board would take the number pad for arrows. A tooltip would cover its marks.
bool PlaySurface::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return key != nullptr ? takeStroke(*key)
                          : event->type() == QEvent::ToolTip && !play_.moment().marked.empty();
}

bool PlaySurface::takeStroke(const QKeyEvent& event)
{
    const std::optional<Stroke> stroke = strokeOf(event);
    if (!stroke || event.isAutoRepeat()) {
        return stroke.has_value();
    }
    auto* button = qobject_cast<QAbstractButton*>(QApplication::focusWidget());
    if (button != nullptr && stroke->kind == Stroke::Kind::Enter) {
        button->click();
        return true;
    }
    if (!board_->hasFocus()) {
        setFocus();
    }
    play_.send(*stroke);
    return true;
}

void PlaySurface::keyPressEvent(QKeyEvent* event)
{
    const bool movesCursor = event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown;
    if (takeStroke(*event)) {
        return;
    }
    if (event->matches(QKeySequence::Undo) || event->matches(QKeySequence::Redo)) {
        play_.send(Stroke{event->matches(QKeySequence::Undo) ? Stroke::Kind::Undo : Stroke::Kind::Redo});
    } else if (event->key() == Qt::Key_F1 && causeInQuestion() != Cause{}) {
        emit whyRequested(causeInQuestion());
    } else if (movesCursor && board_->isVisible() && !board_->hasFocus()) {
        board_->setFocus(Qt::TabFocusReason);
        QKeyEvent again{event->type(), event->key(), event->modifiers()};
        QApplication::sendEvent(board_, &again);
    } else {
        QWidget::keyPressEvent(event);
    }
}

Cause PlaySurface::causeInQuestion() const
{
    const Moment& moment = play_.moment();
    return moment.causeInQuestion(moment.rules && !pointerIsStale_
                                      ? causeOfSpot(*moment.rules, moment.state, board_->pointed())
                                      : Cause{});
}

void PlaySurface::showPosition()
{
    const Moment& moment = play_.moment();
    pointerIsStale_ = true;
    board_->setPosition(moment.rules, moment.state);
    if (moment.moves.isNews) {
        board_->playTrail(moment.moves.effects);
    } else {
        board_->setTrail(moment.moves.effects);
    }
    arrange();
}

void PlaySurface::showMoment()
{
    const Moment& moment = play_.moment();
    if (std::exchange(farView_, moment.options.farView) != moment.options.farView) {
        setFocus();
        restyle();
    }
    // A focused button that is about to go would hand the focus, and the next Enter, to another.
    const QWidget* focused = window()->focusWidget();
    const auto holdsFocus = [focused](const auto& panel) { return panel.second->isAncestorOf(focused); };
    if (column_->prompt().isAncestorOf(focused) || abilities_->isAncestorOf(focused) ||
        std::ranges::any_of(gatePanels_, holdsFocus)) {
        setFocus();
    }
    undo_->setEnabled(moment.canUndo);
    redo_->setEnabled(moment.canRedo);
    abilities_->setButtons(moment.abilities);
    abilityCard_->setHidden(moment.abilities.empty());
    showGateCards();
    if (moment.rules) {
        if (board_->state() != moment.state ||
            board_->overlay().trail.size() != moment.moves.effects.size()) {
            board_->setPosition(moment.rules, moment.state);
            board_->setTrail(moment.moves.effects);
        }
        board_->setMarked(moment.marked);
        board_->setSelected(moment.selected);
        column_->showMoment(moment);
        pointedInList_.clear();
        showPreview();
    }
}

void PlaySurface::showGateCards()
{
    const Moment& moment = play_.moment();
    for (const auto& [name, panel] : gatePanels_) {
        panel->setHidden(std::ranges::count(moment.cards, name, &GateCard::name) == 0);
    }
    std::vector<SuggestionMarker> markers;
    for (const Alternative& alternative : moment.alternatives) {
        markers.push_back({alternative.number, alternative.spot});
    }
    for (const GateCard& card : moment.cards) {
        GatePanel*& panel = gatePanels_[card.name];
        if (panel == nullptr) {
            panel = new GatePanel(play_);
            addPanel(panel);
        }
        panel->showCard(card);
        markers = card.about ? markersOf(1, moment.state, *card.about) : markers;
    }
    if (std::exchange(markers_, markers) != markers) {
        board_->setSuggestions(markers);
    }
}

void PlaySurface::showPreview()
{
    const bool onBoard = pointedInList_.empty() && !pointerIsStale_;
    const Events pointed = onBoard ? play_.moveAt(board_->pointed()) : pointedInList_;
    const EffectsCard ahead = play_.preview(pointed);
    // Ghosts of the mothership phase would bury the trail of what was just done.
    board_->setPreview(pointed.empty() ? Effects{} : ahead.effects);
    column_->showAhead(ahead, play_.moment());
}

void PlaySurface::arrange()
{
    const SurfacePlan plan = planSurface(
        size(), {.farView = farView_,
                 .side = side_->showsACard(),
                 .buttonHeight = undo_->sizeHint().height(),
                 .boardWidthForHeight = [this](int height) { return board_->widthForHeight(height); }});
    const auto put = [this](QWidget* part, const QRect& place) {
        part->setGeometry(place);
        part->setHidden(place.isEmpty() || !play_.hasGame());
    };
    put(board_, plan.board);
    put(column_, plan.column);
    put(side_, plan.side);
    put(buttons_, plan.buttons);
}

void PlaySurface::restyle()
{
    column_->restyle(farView_, size());
    undo_->setText(tr("Undo"));
    redo_->setText(tr("Redo"));
    abilityCard_->setCaption(tr("Abilities (key U)"));
    setAccessibleName(tr("Game table"));
    arrange();
}

void PlaySurface::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::LanguageChange) {
        restyle();
        play_.refresh();
    }
}

void PlaySurface::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    restyle();
}

} // namespace skylog

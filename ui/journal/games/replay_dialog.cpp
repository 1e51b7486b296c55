#include "ui/journal/games/replay_dialog.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "core/wording/log_lines.h"
#include "core/wording/names.h"
#include "ui/board/board_view.h"
#include "ui/common/folding_row.h"
#include "ui/common/settings.h"
#include "ui/common/widgets.h"
#include "ui/reports/content/edition.h"
#include "ui/reports/summary_text.h"

#include <QListView>
#include <QShortcut>
#include <QSlider>
#include <QStringListModel>

namespace skylog {

ReplayDialog::ReplayDialog(Player& player, QString gameId, Game game, QWidget* parent)
    : QDialog(parent),
      player_(player),
      gameId_(std::move(gameId)),
      game_(std::move(game)),
      board_(new BoardView),
      round_(new Label(Type::Heading)),
      tracks_(new Label),
      note_(new Label(Type::Body, Colour::Link)),
      moves_(new QListView),
      position_(new QSlider(Qt::Horizontal)),
      playOn_(newButton(ButtonLook::Primary))
{
    setWindowTitle(wording::setupLine(game_.record().setup));
    board_->setReadOnly(true);
    board_->setAnimated(preferences().isOn(Switch::Animation));
    position_->setRange(0, static_cast<int>(game_.cursor()));
    position_->setAccessibleName(tr("Position"));
    listMoves();

    auto* row = new FoldingRow(800);
    row->parts()->addWidget(board_, 3);
    row->parts()->addWidget(newSide(), 2);
    (new QVBoxLayout(this))->addWidget(row);
    if (parent != nullptr) {
        resize(parent->window()->size() * 0.94);
    }

    connect(position_, &QSlider::valueChanged, this, &ReplayDialog::showPosition);
    connect(moves_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { position_->setValue(index.row()); });
    showPosition(0);
    moves_->setFocus();
}

QWidget* ReplayDialog::newSide()
{
    auto* card = new Card;
    for (auto* label : {round_, tracks_, note_}) {
        card->body()->addWidget(label);
    }
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(card);
    column->addWidget(moves_, 1);
    column->addLayout(newSteps());
    column->addLayout(newButtons());
    return side;
}

QLayout* ReplayDialog::newSteps()
{
    const auto newStep = [this](const QString& text, Qt::Key key, QSlider::SliderAction action) {
        const auto step = [this, action] { position_->triggerAction(action); };
        auto* button = newButton();
        button->setText(text);
        button->setAutoDefault(false);
        button->setAutoRepeat(true);
        connect(button, &QPushButton::clicked, this, step);
        new QShortcut(key, this, this, step);
        return button;
    };
    auto* row = new QHBoxLayout;
    row->addWidget(newStep(tr("Back"), Qt::Key_Left, QSlider::SliderSingleStepSub));
    row->addWidget(position_, 1);
    row->addWidget(newStep(tr("Next"), Qt::Key_Right, QSlider::SliderSingleStepAdd));
    return row;
}

QLayout* ReplayDialog::newButtons()
{
    auto* close = newButton();
    close->setText(tr("Close"));
    close->setAutoDefault(false);
    playOn_->setObjectName("playOn");
    playOn_->setText(tr("Play on from here"));
    playOn_->setAutoDefault(false);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(playOn_, &QPushButton::clicked, this, &ReplayDialog::playOn);

    auto* row = new QHBoxLayout;
    row->addWidget(playOn_);
    row->addStretch();
    row->addWidget(close);
    return row;
}

/// Row n is the position after n events.
void ReplayDialog::listMoves()
{
    QStringList lines{tr("The set-up")};
    for (std::size_t index = 0; index < game_.cursor(); ++index) {
        lines.append(QString("%1 · %2").arg(game_.stateAt(index).round).arg(wording::logLine(game_, index)));
    }
    moves_->setModel(new QStringListModel(lines, moves_));
    moves_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    moves_->setWordWrap(true);
    moves_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    moves_->setAccessibleName(tr("Moves"));
}

void ReplayDialog::showPosition(int count)
{
    const auto played = static_cast<std::size_t>(count);
    const auto& state = game_.stateAt(played);
    board_->setPosition(game_.sharedRules(), state);
    if (played > 0) {
        board_->playTrail(game_.effectsOf(played - 1));
    }
    round_->setText(wording::roundLine(state));
    tracks_->setText(wording::tracksLine(game_.rules(), state));
    note_->clear();
    for (const WrittenEntry& entry : entriesToShow(player_.journal().entries(gameId_))) {
        if (entry.part == state.round) {
            note_->setText(note_->fontMetrics().elidedText(
                dotted({entry.title, plainTextOf(proseOf(entry))}).simplified(), Qt::ElideRight,
                theme::scaled(900)));
        }
    }
    note_->setVisible(!note_->text().isEmpty());
    moves_->setCurrentIndex(moves_->model()->index(count, 0));
    playOn_->setEnabled(!state.isOver());
}

void ReplayDialog::playOn()
{
    const auto& record = game_.record();
    const Record branch{record.setup,
                        Events(record.events.begin(), record.events.begin() + position_->value())};
    accept();
    player_.startGame(branch);
}

} // namespace skylog

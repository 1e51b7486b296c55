#include "ui/coach/review_dialog.h"

#include "core/coach/words/coach_words.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "core/wording/labels.h"
#include "core/wording/log_lines.h"
#include "core/wording/names.h"
#include "ui/board/board_view.h"
#include "ui/board/picture/move_marker.h"
#include "ui/coach/move_view.h"
#include "ui/coach/review_store.h"
#include "ui/common/navigator.h"
#include "ui/common/plot_view.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

#include <QProgressBar>
#include <QSlider>

#include <algorithm>
#include <cmath>
#include <utility>

namespace skylog {
namespace {

constexpr std::size_t costliestShown = 3;

QString letterOf(qsizetype rank)
{
    return QStringLiteral("ABC").mid(rank, 1);
}

QLayout* newFigure(const QString& caption, const QString& figure, const QString& note, Colour ink)
{
    auto* column = new QVBoxLayout;
    column->setSpacing(0);
    column->addWidget(new Label(caption, Type::Strong));
    column->addWidget(new Label(figure, Type::Title, ink));
    column->addWidget(new Label(note, Type::Caption, Colour::Muted));
    column->addStretch();
    return column;
}

} // namespace

ReviewDialog::ReviewDialog(Record record, QWidget* parent, Effort effort)
    : QDialog(parent),
      game_(std::move(record)),
      coach_(game_.record().setup),
      columns_(new QBoxLayout(QBoxLayout::LeftToRight, this)),
      board_(new BoardView),
      title_(new Label(Type::Heading)),
      status_(new Label(Type::Body, Colour::Muted)),
      progress_(new QProgressBar),
      chances_(new Card),
      plot_(new PlotView),
      slider_(new QSlider(Qt::Horizontal)),
      figures_(new QHBoxLayout),
      decisions_(new Card),
      choices_(new QHBoxLayout),
      detail_(new QVBoxLayout),
      close_(newButton())
{
    auto* side = new QVBoxLayout;
    side->addWidget(newScrollArea(newReport()), 1);
    side->addWidget(close_, 0, Qt::AlignRight);
    columns_->addWidget(board_, 4);
    columns_->addLayout(side, 5);
    board_->setReadOnly(true);
    board_->setPosition(game_.sharedRules(), game_.state());
    close_->setAutoDefault(false);
    resize(parent != nullptr ? parent->window()->size() * 0.95 : QSize{1280, 720});

    connect(close_, &QPushButton::clicked, this, &QDialog::reject);
    connect(plot_, &PlotView::clickedAt, this,
            [this](double events) { slider_->setValue(static_cast<int>(std::lround(events))); });
    connect(slider_, &QSlider::valueChanged, this,
            [this](int events) { showPosition(static_cast<std::size_t>(events)); });
    connect(&thinker_, &Thinker::progressed, this, [this](int done, int total) {
        progress_->setRange(0, total);
        progress_->setValue(done);
    });
    retranslate(this, [this] { setTexts(); });
    thinker_.start([this, effort, played = game_.record()](const Progress& progress) {
        return [this, review = reviewGame(played, effort, progress)] {
            if (review) {
                showReview(*review);
            }
        };
    });
}

QWidget* ReviewDialog::newReport()
{
    progress_->setTextVisible(false);
    slider_->setRange(0, static_cast<int>(game_.reach()));
    chances_->body()->addWidget(plot_, 1);
    chances_->body()->addLayout(figures_);
    decisions_->body()->addLayout(choices_);
    decisions_->body()->addWidget(slider_);
    decisions_->body()->addLayout(detail_);
    decisions_->body()->addStretch();

    auto* report = new QWidget;
    auto* layout = new QVBoxLayout(report);
    layout->setContentsMargins({});
    layout->addWidget(title_);
    layout->addWidget(status_);
    layout->addWidget(progress_);
    layout->addWidget(chances_, 4);
    layout->addWidget(decisions_, 4);
    layout->addStretch();
    chances_->hide();
    decisions_->hide();
    return report;
}

void ReviewDialog::done(int result)
{
    thinker_.cancel();
    QDialog::done(result);
}

void ReviewDialog::resizeEvent(QResizeEvent* event)
{
    columns_->setDirection(width() < height() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    QDialog::resizeEvent(event);
}

void ReviewDialog::showReview(const Review& review)
{
    review_ = review;
    const std::vector<Decision> costliest = review.costliest(1);
    shown_ = costliest.empty() ? game_.reach() : costliest.front().index;
    progress_->hide();
    chances_->setVisible(review.calibrated);
    decisions_->show();
    setTexts();
    emit reviewed(review);
}

void ReviewDialog::setTexts()
{
    setWindowTitle(tr("Review"));
    title_->setText(wording::setupLine(game_.record().setup) + QStringLiteral(" · ") +
                    wording::nameOf(game_.state().result));
    close_->setText(review_ ? tr("Close") : tr("Cancel"));
    if (!review_) {
        status_->setText(tr("The coach is going through the game…"));
        progress_->setAccessibleName(status_->text());
        return;
    }
    const Review& review = *review_;
    status_->setText((QStringList{wording::verdictOf(review)} + wording::caveatsOf(review))
                         .join(QLatin1Char(' '))
                         .trimmed());
    status_->setVisible(!status_->text().isEmpty());
    chances_->setCaption(tr("Chance of winning, by round"));
    slider_->setAccessibleName(tr("Position in the game"));
    decisions_->setCaption(tr("Costliest decisions"));
    fillFigures(review);
    fillChoices(review);
    showPosition(shown_);
}

void ReviewDialog::fillPlot(const Review& review)
{
    LinePlot plot{.yMost = 1, .percent = true};
    PlotSeries chances{.name = tr("Chance of winning")};
    int round = 0;
    for (const ChancePoint& point : review.chances) {
        chances.points.append({static_cast<double>(point.events), point.win});
        if (std::exchange(round, point.round) != point.round) {
            plot.xTicks.append({static_cast<double>(point.events), QString::number(round)});
        }
    }
    for (const Decision& decision : review.costliest(costliestShown)) {
        plot.marks.append(
            {{static_cast<double>(decision.index), decision.best.win}, letterOf(plot.marks.size())});
    }
    const auto shown = std::ranges::find(review.chances, shown_, &ChancePoint::events);
    if (shown != review.chances.end()) {
        plot.marks.append({.at = {static_cast<double>(shown_), shown->win}, .ink = PlotInk::Accent});
    }
    plot.series = {chances};
    plot_->setPlot(plot);
}

void ReviewDialog::fillFigures(const Review& review)
{
    clearLayout(figures_);
    if (review.luck) {
        figures_->addLayout(newFigure(tr("Luck"), wording::pointsText(*review.luck),
                                      tr("points of chance from the dice"),
                                      *review.luck < 0 ? Colour::Damage : Colour::Research),
                            1);
    }
    figures_->addLayout(newFigure(tr("Skill"), wording::pointsText(-review.givenAway()),
                                  tr("points in %n decision(s), against the coach", nullptr,
                                     static_cast<int>(review.decisions.size())),
                                  Colour::Text),
                        1);
}

void ReviewDialog::fillChoices(const Review& review)
{
    clearLayout(choices_);
    for (const Decision& decision : review.costliest(costliestShown)) {
        QPushButton* button = newButton();
        QString text =
            letterOf(choices_->count()) + QStringLiteral(" · ") + wording::headingOf(decision, false);
        if (review.calibrated) {
            text += QStringLiteral(" · ") + wording::pointsText(-decision.loss());
        }
        button->setText(text);
        button->setAccessibleName(wording::headingOf(decision, review.calibrated));
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setProperty("event", static_cast<qulonglong>(decision.index));
        connect(button, &QPushButton::clicked, this, [this, index = decision.index] { showPosition(index); });
        choices_->addWidget(button);
    }
    if (choices_->count() == 0) {
        choices_->addWidget(new Label(tr("The coach found no mistake worth showing.")));
    }
}

void ReviewDialog::showPosition(std::size_t events)
{
    if (!review_) {
        return;
    }
    const Review& review = *review_;
    shown_ = events;
    const QSignalBlocker quiet{slider_};
    slider_->setValue(static_cast<int>(events));
    fillPlot(review);
    for (int index = 0; index < choices_->count(); ++index) {
        if (auto* button = qobject_cast<QPushButton*>(choices_->itemAt(index)->widget())) {
            button->setChecked(button->property("event").toULongLong() == events);
        }
    }
    const State& state = game_.stateAt(events);
    board_->setPosition(game_.sharedRules(), state);
    board_->setSuggestions({});
    clearLayout(detail_);

    QStringList dice;
    for (const Die die : state.step == Step::Dice ? state.hand : Hand{}) {
        dice.append(wording::nameOf(die));
    }
    const QString position =
        wording::roundLine(state) + QStringLiteral(" · ") + wording::tracksLine(game_.rules(), state);
    detail_->addWidget(new Label(
        dice.isEmpty() ? position : position + QLatin1Char('\n') + tr("In hand: %1").arg(dice.join(", ")),
        Type::Caption, Colour::Muted));
    const auto decision = std::ranges::find(review.decisions, events, &Decision::index);
    if (decision != review.decisions.end()) {
        addDecision(*decision, review.calibrated);
    } else if (events < game_.reach()) {
        detail_->addWidget(new Label(wording::logLine(game_, events)));
    }
}

void ReviewDialog::addDecision(const Decision& decision, bool calibrated)
{
    const Rules& rules = coach_.rules();
    const State& state = game_.stateAt(decision.index);
    const auto textOf = [&](int number, const QString& role, const RatedMove& move) {
        return MoveText{.number = QString::number(number),
                        .label = role.arg(wording::fullLabelOf(rules, state, move.event)),
                        .chance = calibrated ? wording::chanceText(move.win) : QString{},
                        .best = number == 1};
    };
    std::vector<SuggestionMarker> markers = markersOf(1, state, decision.best.event);
    if (decision.best.event == decision.played.event) {
        detail_->addWidget(newMoveView(textOf(1, tr("Yours was the best: %1"), decision.played)));
    } else {
        MoveText better = textOf(1, tr("Better: %1"), decision.best);
        better.rest = wording::restOfLine(rules, state, decision.best);
        better.reasons = wording::reasonLines(rules, state, decision.best, decision.played);
        MoveText played = textOf(2, tr("Played: %1"), decision.played);
        played.rest = wording::restOfLine(rules, state, decision.played);
        detail_->addWidget(newMoveView(better));
        detail_->addWidget(newMoveView(played));
        const std::vector<SuggestionMarker> own = markersOf(2, state, decision.played.event);
        markers.insert(markers.end(), own.begin(), own.end());
    }
    board_->setSuggestions(std::move(markers));
}

void openReview(Player& player, Navigator& navigator, const QString& gameId, QWidget* parent)
{
    const auto opened = player.journal().openGame(gameId);
    if (!opened) {
        navigator.announce(opened.error().message);
        return;
    }
    auto* dialog = new ReviewDialog(opened->game.played(), parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The review of an unfinished game shows the better moves, and undo can then play them.
    QObject::connect(dialog, &ReviewDialog::reviewed, &player,
                     [&player, gameId, record = opened->game.played(),
                      finished = opened->game.state().isOver()](const Review& review) {
                         if (finished) {
                             storeReview(player.journal(), gameId, record, review);
                         } else {
                             player.journal().markHintsUsed(gameId);
                         }
                     });
    dialog->open();
}

} // namespace skylog

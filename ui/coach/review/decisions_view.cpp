#include "ui/coach/review/decisions_view.h"

#include "core/coach/words/coach_words.h"
#include "core/coach/words/reason_words.h"
#include "core/coach/words/review_words.h"
#include "core/wording/labels.h"
#include "core/wording/log_lines.h"
#include "core/wording/names.h"
#include "ui/board/board_view.h"
#include "ui/board/picture/move_marker.h"
#include "ui/coach/move_view.h"
#include "ui/common/plot_view.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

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

void addFigure(QBoxLayout* column, const QString& caption, double points, const QString& note)
{
    const Colour ink = points < 0 ? Colour::Damage : Colour::Research;
    column->addWidget(new Label(caption.arg(wording::pointsText(points)), Type::Strong, ink));
    column->addWidget(new Label(note, Type::Caption, Colour::Muted));
}

} // namespace

DecisionsView::DecisionsView(const Game& game, const Review& review, BoardView& board)
    : game_(game),
      review_(review),
      board_(board),
      shown_(game.reach()),
      chances_(new Card),
      plot_(new PlotView),
      figures_(new QVBoxLayout),
      decisions_(new Card),
      choices_(new QHBoxLayout),
      slider_(new QSlider(Qt::Horizontal)),
      detail_(new QVBoxLayout)
{
    if (const std::vector<Decision> costliest = review.costliest(1); !costliest.empty()) {
        shown_ = costliest.front().index;
    }
    slider_->setRange(0, static_cast<int>(game.reach()));
    auto* plotAndFigures = new QHBoxLayout;
    plotAndFigures->addWidget(plot_, 3);
    plotAndFigures->addLayout(figures_, 1);
    figures_->setSpacing(0);
    chances_->body()->addLayout(plotAndFigures);
    decisions_->body()->addLayout(choices_);
    decisions_->body()->addWidget(slider_);
    decisions_->body()->addLayout(detail_);
    decisions_->body()->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(decisions_, 1);
    layout->addWidget(chances_);
    chances_->setHidden(!review.calibrated);

    connect(plot_, &PlotView::clickedAt, this,
            [this](double events) { slider_->setValue(static_cast<int>(std::lround(events))); });
    connect(slider_, &QSlider::valueChanged, this,
            [this](int events) { showPosition(static_cast<std::size_t>(events)); });
    retranslate(this, [this] { setTexts(); });
}

const Decision* DecisionsView::shownDecision() const
{
    const auto found = std::ranges::find(review_.decisions, shown_, &Decision::index);
    return found == review_.decisions.end() ? nullptr : &*found;
}

void DecisionsView::showOnBoard()
{
    const State& state = game_.stateAt(shown_);
    board_.setPosition(game_.sharedRules(), state);
    std::vector<SuggestionMarker> markers;
    const auto mark = [&](int number, const Events& moves) {
        for (const Event& move : moves) {
            std::ranges::copy(markersOf(number, state, move), std::back_inserter(markers));
        }
    };
    if (const Decision* decision = shownDecision()) {
        mark(1, decision->judgedPartOf(decision->best));
        // Ten dice on the board would hide the better five.
        if (!decision->wholeRound && decision->best.event != decision->played.event) {
            mark(2, {decision->played.event});
        }
    }
    board_.setSuggestions(std::move(markers));
}

void DecisionsView::setTexts()
{
    slider_->setAccessibleName(tr("Position in the game"));
    fillFigures();
    fillChoices();
    fillPlot();
    fillDetail();
}

void DecisionsView::showPosition(std::size_t events)
{
    shown_ = events;
    fillPlot();
    fillDetail();
    showOnBoard();
}

void DecisionsView::fillPlot()
{
    LinePlot plot{.yMost = 1, .percent = true};
    PlotSeries yours{.name = tr("Your chance, by round")};
    PlotSeries coachs{.name = tr("The coach's own"), .ink = PlotInk::Neutral, .dashed = true};
    int round = 0;
    for (const ChancePoint& point : review_.chances) {
        const auto events = static_cast<double>(point.events);
        yours.points.append({events, point.yours});
        coachs.points.append({events, point.win});
        if (std::exchange(round, point.round) != point.round) {
            plot.xTicks.append({events, QString::number(round)});
        }
    }
    const auto mark = [&](std::size_t events, const QString& label, PlotInk ink) {
        const auto point = std::ranges::find(review_.chances, events, &ChancePoint::events);
        if (point != review_.chances.end()) {
            plot.marks.append({{static_cast<double>(events), point->yours}, label, ink});
        }
    };
    qsizetype rank = 0;
    for (const Decision& decision : review_.costliest(costliestShown)) {
        mark(decision.index, letterOf(rank++), PlotInk::Damage);
    }
    mark(shown_, {}, PlotInk::Accent);
    plot.series = {yours, coachs};
    plot_->setPlot(plot);
}

void DecisionsView::fillFigures()
{
    clearLayout(figures_);
    if (review_.yours.luck) {
        addFigure(figures_, tr("Luck %1"), *review_.yours.luck, tr("points of your chance, from the dice"));
        figures_->addSpacing(theme::scaled(10));
        addFigure(figures_, tr("Play %1"), review_.yours.skill,
                  tr("points from your decisions, against usual play at a rating of %1")
                      .arg(std::lround(review_.rating.points())));
        figures_->addStretch();
    }
}

void DecisionsView::fillChoices()
{
    clearLayout(choices_);
    for (const Decision& decision : review_.costliest(costliestShown)) {
        QPushButton* button = newButton();
        QStringList parts{letterOf(choices_->count()), wording::headingOf(decision, false)};
        if (review_.calibrated) {
            parts.append(wording::pointsText(-decision.loss()));
        }
        button->setText(parts.join(QStringLiteral(" · ")));
        button->setAccessibleName(wording::headingOf(decision, review_.calibrated));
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

void DecisionsView::fillDetail()
{
    const QSignalBlocker quiet{slider_};
    slider_->setValue(static_cast<int>(shown_));
    for (int index = 0; index < choices_->count(); ++index) {
        if (auto* button = qobject_cast<QPushButton*>(choices_->itemAt(index)->widget())) {
            button->setChecked(button->property("event").toULongLong() == shown_);
        }
    }
    clearLayout(detail_);
    const Decision* decision = shownDecision();
    const State& state = decision != nullptr ? decision->faced : game_.stateAt(shown_);
    QStringList position{wording::roundLine(state), wording::tracksLine(game_.rules(), state)};
    QStringList dice;
    for (const Die die : state.step == Step::Dice ? state.hand : Hand{}) {
        dice.append(wording::nameOf(die));
    }
    if (!dice.isEmpty()) {
        position.append(tr("In hand: %1").arg(dice.join(", ")));
    }
    detail_->addWidget(new Label(position.join(QStringLiteral(" · ")), Type::Caption, Colour::Muted));
    if (decision != nullptr) {
        addDecision(*decision);
    } else if (shown_ < game_.reach()) {
        detail_->addWidget(new Label(wording::logLine(game_, shown_)));
    }
}

void DecisionsView::addDecision(const Decision& decision)
{
    const Rules& rules = game_.rules();
    const State& state = decision.faced;
    const auto textOf = [&](int number, const QString& role, const RatedMove& move) {
        return MoveText{.number = QString::number(number),
                        .label = role.arg(wording::movesText(rules, state, decision.judgedPartOf(move))),
                        .chance = review_.calibrated ? wording::chanceText(move.yours) : QString{},
                        .rest = decision.wholeRound ? QString{} : wording::restOfLine(rules, state, move),
                        .best = number == 1};
    };
    if (decision.best.line == decision.played.line) {
        detail_->addWidget(newMoveView(textOf(1, tr("Yours was the best: %1"), decision.played)));
        return;
    }
    MoveText better = textOf(1, tr("Better: %1"), decision.best);
    better.reasons = wording::whyBetter(rules, state, decision.best, decision.played);
    MoveText played = textOf(2, tr("Played: %1"), decision.played);
    played.reasons = wording::whyWorse(rules, state, decision.played, decision.best);
    detail_->addWidget(newMoveView(better));
    detail_->addWidget(newMoveView(played));
}

} // namespace skylog

#include "ui/coach/review/habits_view.h"

#include "core/coach/words/review_words.h"
#include "ui/board/board_view.h"
#include "ui/coach/lesson_button.h"
#include "ui/common/plot_view.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"

#include <QButtonGroup>

#include <algorithm>

namespace skylog {
namespace {

/// More would not fit in a row; the sentence above them names every one.
constexpr std::size_t mostRoundButtons = 8;

QList<QPointF> pointsOf(const std::vector<Headway>& rounds, int Headway::* track)
{
    QList<QPointF> points;
    for (const Headway& headway : rounds) {
        points.append({static_cast<double>(points.size()), static_cast<double>(headway.*track)});
    }
    return points;
}

/// The position in which the round's last die has just been placed, or else its last.
const State& asTheDiceLay(const Game& game, int round)
{
    std::size_t found = game.reach();
    for (std::size_t count = 0; count <= game.reach(); ++count) {
        const State& state = game.stateAt(count);
        found = state.round == round ? count : found;
        if (state.round == round && state.step >= Step::Rooms) {
            break;
        }
    }
    return game.stateAt(found);
}

} // namespace

HabitsView::HabitsView(const Game& game, const Review& review, BoardView& board)
    : game_(game),
      review_(review),
      board_(board),
      cards_(new QVBoxLayout(this)),
      rounds_(new QButtonGroup(this)),
      round_(review.habits.empty() ? 0 : review.habits.front().rounds.front())
{
    cards_->setContentsMargins({});
    connect(rounds_, &QButtonGroup::buttonClicked, this, [this](const QAbstractButton* button) {
        round_ = button->text().toInt();
        showOnBoard();
    });
    retranslate(this, [this] { rebuild(); });
}

void HabitsView::showOnBoard()
{
    board_.setPosition(game_.sharedRules(), asTheDiceLay(game_, round_));
    board_.setSuggestions({});
}

void HabitsView::rebuild()
{
    clearLayout(cards_);
    auto* habits = new QHBoxLayout;
    cards_->addLayout(habits);
    for (const HabitShown& shown : review_.habits) {
        habits->addWidget(newHabitCard(shown), 1);
    }
    if (review_.habits.empty()) {
        habits->addWidget(new Label(tr("No habit cost you much in this game.")));
    }
    cards_->addWidget(newPaceCard(), 1);
}

QWidget* HabitsView::newHabitCard(const HabitShown& shown)
{
    auto* card = new Card;
    card->setObjectName("habit");
    card->body()->addWidget(new Label(wording::titleOf(shown.habit), Type::Strong, Colour::Warning));
    card->body()->addWidget(new Label(wording::evidenceOf(shown)));
    card->body()->addWidget(new Label(wording::adviceOn(shown.habit), Type::Caption, Colour::Muted));
    card->body()->addStretch();
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (const int round : std::span{shown.rounds}.first(std::min(shown.rounds.size(), mostRoundButtons))) {
        QPushButton* button = newButton(ButtonLook::Tab);
        button->setText(QString::number(round));
        button->setAccessibleName(tr("Show round %1 on the board").arg(round));
        button->setToolTip(button->accessibleName());
        button->setFixedWidth(theme::scaled(30));
        button->setAutoDefault(false);
        button->setCheckable(true);
        rounds_->addButton(button);
        button->setChecked(round == round_ && &shown == &review_.habits.front());
        row->addWidget(button);
    }
    row->addStretch();
    if (QPushButton* lesson =
            newLessonButton(shown.habit, [this](const QString& id) { emit lessonRequested(id); })) {
        row->addWidget(lesson);
    }
    card->body()->addLayout(row);
    return card;
}

QWidget* HabitsView::newPaceCard()
{
    auto* card = new Card;
    auto* plots = new QHBoxLayout;
    const auto addPlot = [&](const QString& title, int Headway::* track, PlotInk ink) {
        LinePlot plot{.title = title, .xLabel = tr("Round")};
        plot.series.append({.name = tr("You"), .points = pointsOf(review_.headway, track), .ink = ink});
        if (review_.pace) {
            plot.series.append({.name = tr("Games that are won"),
                                .points = pointsOf(review_.pace->rounds, track),
                                .ink = PlotInk::Neutral,
                                .dashed = true});
        }
        auto* view = new PlotView;
        view->setPlot(plot);
        plots->addWidget(view, 1);
    };
    addPlot(tr("Spaces dug"), &Headway::dug, PlotInk::Accent);
    addPlot(tr("Research"), &Headway::research, PlotInk::Research);
    card->body()->addLayout(plots, 1);
    card->body()->addWidget(new Label(wording::paceText(review_)));
    return card;
}

} // namespace skylog

#include "ui/coach/rating_card.h"

#include "core/coach/rating/even_game.h"
#include "core/coach/words/coach_words.h"
#include "core/coach/words/rating_words.h"
#include "core/coach/words/review_words.h"
#include "core/player/player.h"
#include "core/player/reviews.h"
#include "core/wording/text.h"
#include "ui/coach/lesson_button.h"
#include "ui/common/navigator.h"
#include "ui/common/plot_view.h"
#include "ui/common/retranslate.h"
#include "ui/reports/summary_text.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skylog {

RatingCard::RatingCard(Player& player, Navigator& navigator, QWidget* parent)
    : Card(parent),
      player_(player),
      navigator_(navigator),
      rating_(new Label(Type::Strong)),
      evenGame_(new Label),
      plot_(new PlotView),
      habits_(new QVBoxLayout),
      note_(new Label(Type::Caption, Colour::Muted))
{
    rating_->setObjectName("rating");
    body()->addWidget(rating_);
    body()->addWidget(evenGame_);
    body()->addWidget(plot_, 1);
    body()->addLayout(habits_);
    body()->addWidget(note_);

    const auto refreshIfShown = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    player.reviews().keepUp();
    connect(&player.reviews(), &Reviews::changed, this, refreshIfShown);
    retranslate(this, refreshIfShown);
}

void RatingCard::showEvent(QShowEvent* event)
{
    refresh();
    Card::showEvent(event);
}

void RatingCard::refresh()
{
    const Reviews& reviews = player_.reviews();
    setCaption(tr("Your play"));
    rating_->setText(wording::ratingLine(reviews.estimate()));
    const ThreatChances chances =
        chancesByThreat(builtInCatalogue().setupFor("roswell").value(), reviews.rating());
    const int threat = evenThreat(chances);
    evenGame_->setText(wording::filled(tr("In Roswell, threat %1 gives you the most even game: you win %2."),
                                       threat, wording::chanceText(chances[indexOf(threat)])));
    plot();
    listHabits();
    const int waiting = reviews.gamesWaiting();
    note_->setText(wording::paragraph(
        {waiting > 0 ? tr("The coach is still going through %n game(s).", nullptr, waiting) : QString{},
         tr("The rating comes from the dice that you place from logged rolls, without hints."),
         wording::simulatedNote()}));
}

void RatingCard::plot()
{
    PlotSeries ratings{.name = tr("Rating")};
    PlotSeries most{.name = tr("Its uncertainty"), .ink = PlotInk::Neutral, .dashed = true};
    PlotSeries least{.ink = PlotInk::Neutral, .dashed = true};
    LinePlot plot{.yLeast = Rating::highest};
    QDate day;
    for (const auto& [date, estimate] : player_.reviews().history()) {
        const auto game = static_cast<double>(ratings.points.size());
        const double points = std::round(estimate.rating.points());
        ratings.points.append({game, points});
        most.points.append({game, points + std::round(estimate.margin)});
        least.points.append({game, points - std::round(estimate.margin)});
        plot.yLeast = std::min(plot.yLeast, least.points.last().y());
        if (std::exchange(day, date) != date) {
            plot.xTicks.append({game, shortDateText(date)});
        }
    }
    plot.series = {ratings, most, least};
    plot_->setVisible(ratings.points.size() > 1);
    plot_->setPlot(ratings.points.isEmpty() ? LinePlot{} : plot);
}

void RatingCard::listHabits()
{
    clearLayout(habits_);
    const HabitTrends trends = player_.reviews().trends();
    if (trends.next) {
        auto* row = new QHBoxLayout;
        row->addWidget(
            new Label(tr("Work on this next: %1").arg(wording::titleOf(*trends.next)), Type::Strong), 1);
        if (auto* lesson =
                newLessonButton(*trends.next, [this](const QString& id) { navigator_.showLesson(id); })) {
            row->addWidget(lesson);
        }
        habits_->addLayout(row);
        habits_->addWidget(new Label(wording::paragraph(
            {trends.games > 1 ? tr("It shows in %1 of your last %n game(s).", nullptr, trends.games)
                                    .arg(trends.gamesShowingNext)
                              : QString{},
             wording::adviceOn(*trends.next)})));
    }
    for (const Habit habit : trends.fading) {
        habits_->addWidget(
            new Label(tr("Fading: %1").arg(wording::titleOf(habit)), Type::Body, Colour::Research));
    }
}

} // namespace skylog

#include "ui/journal/statistics_view.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/folding_row.h"
#include "ui/common/plot_view.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/reports/journal_plots.h"
#include "ui/reports/summary_text.h"

namespace skylog {
namespace {

Card* newCardOf(QWidget* content)
{
    auto* card = new Card;
    card->body()->addWidget(content);
    return card;
}

} // namespace

StatisticsView::StatisticsView(Player& player, QWidget* parent)
    : QWidget(parent),
      player_(player),
      games_(new Label(Type::Title)),
      won_(new Label(Type::Title, Colour::Research)),
      time_(new Label(Type::Title)),
      byThreat_(new PlotView),
      byCity_(new PlotView),
      losses_(new PlotView),
      right_(new QVBoxLayout)
{
    won_->setObjectName("gamesWon");
    auto* left = new QVBoxLayout;
    left->addWidget(newCardOf(byThreat_));
    left->addWidget(newCardOf(losses_));
    left->addStretch(1);
    right_->addWidget(newCardOf(byCity_));
    right_->addStretch(1);
    auto* plots = new FoldingRow(1000);
    plots->parts()->addLayout(left, 1);
    plots->parts()->addLayout(right_, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(newTotals());
    column->addWidget(plots);
    column->addStretch(1);
}

void StatisticsView::showGames(const GameQuery& filter)
{
    const auto tallies = player_.journal().tallies(filter);
    const Tally total = totalOf(tallies);
    const QLocale numbers;
    games_->setText(numbers.toString(total.games()));
    won_->setText(
        total.games() == 0
            ? "0"
            : QString("%1 (%2%)").arg(numbers.toString(total.won)).arg(percentOf(total.won, total.games())));
    time_->setText(total.secondsPlayed > 0 ? durationText(total.secondsPlayed) : "–");
    byThreat_->setPlot(winRateByThreat(tallies));
    byCity_->setPlot(winRateByCity(tallies, player_.spoilers()));
    losses_->setPlot(howGamesWereLost(tallies));
}

void StatisticsView::addCard(QWidget* card)
{
    right_->insertWidget(right_->count() - 1, card);
}

QLayout* StatisticsView::newTotals()
{
    auto* games = newCardOf(games_);
    auto* won = newCardOf(won_);
    auto* time = newCardOf(time_);
    retranslate(this, [=] {
        games->setCaption(tr("Games finished"));
        won->setCaption(tr("Games won"));
        time->setCaption(tr("Time played"));
    });
    auto* row = new QHBoxLayout;
    for (auto* card : {games, won, time}) {
        row->addWidget(card, 1);
    }
    return row;
}

} // namespace skylog

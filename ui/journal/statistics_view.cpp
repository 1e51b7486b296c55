#include "ui/journal/statistics_view.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/folding_row.h"
#include "ui/common/plot_view.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/reports/statistics.h"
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
      leftOut_(new Label(Type::Caption, Colour::Muted)),
      records_(new QHBoxLayout),
      right_(new QVBoxLayout)
{
    won_->setObjectName("gamesWon");
    games_->setObjectName("gamesPlayed");
    leftOut_->setObjectName("leftOut");
    theme::follow(leftOut_, [this] { leftOut_->setIndent(theme::scaled(14)); });
    auto* left = new QVBoxLayout;
    // In the order of `Statistics::plots`.
    for (QVBoxLayout* side : {left, right_, left, left, right_, left}) {
        plots_ << new PlotView;
        side->addWidget(newCardOf(plots_.last()));
    }
    left->addStretch(1);
    right_->addStretch(1);
    auto* plots = new FoldingRow(1000);
    plots->parts()->addLayout(left, 1);
    plots->parts()->addLayout(right_, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(newTotals());
    column->addWidget(leftOut_);
    column->addLayout(records_);
    column->addWidget(plots);
    column->addStretch(1);
}

void StatisticsView::showGames(const GameQuery& filter)
{
    const Statistics statistics(player_.journal(), filter, player_.spoilers());
    const Tally& total = statistics.total;
    const QLocale numbers;
    games_->setText(numbers.toString(total.plays()));
    won_->setText(
        total.games() == 0
            ? "0"
            : QString("%1 (%2%)").arg(numbers.toString(total.won)).arg(percentOf(total.won, total.games())));
    time_->setText(total.secondsPlayed > 0 ? durationText(total.secondsPlayed) : "–");
    leftOut_->setText(statistics.leftOut);
    leftOut_->setVisible(!statistics.leftOut.isEmpty());
    clearLayout(records_);
    for (const PersonalBest& record : statistics.records) {
        records_->addWidget(newRecord(record));
    }
    const QList<BarPlot> plots = statistics.plots();
    for (qsizetype index = 0; index < plots.size(); ++index) {
        plots_[index]->setPlot(plots[index]);
        plots_[index]->parentWidget()->setVisible(index == 0 || !plots[index].bars.isEmpty());
    }
}

Card* StatisticsView::newRecord(const PersonalBest& record)
{
    Card* card = newCardOf(new Label(record.figure, Type::Heading));
    card->setCaption(record.name);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* open = newButton(ButtonLook::Link);
    open->setText(tr("Show the game"));
    connect(open, &QPushButton::clicked, this, [this, id = record.gameId] { emit gameRequested(id); });
    card->body()->addWidget(new Label(record.game));
    card->body()->addWidget(open, 0, Qt::AlignLeft);
    return card;
}

void StatisticsView::addCard(QWidget* card)
{
    right_->insertWidget(0, card);
}

QLayout* StatisticsView::newTotals()
{
    auto* games = newCardOf(games_);
    auto* won = newCardOf(won_);
    auto* time = newCardOf(time_);
    retranslate(this, [=] {
        games->setCaption(tr("Games played"));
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

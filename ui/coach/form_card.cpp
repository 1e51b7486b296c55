#include "ui/coach/form_card.h"

#include "core/journal/journal.h"
#include "ui/coach/review_store.h"
#include "ui/common/plot_view.h"
#include "ui/common/retranslate.h"

#include <QLocale>
#include <QProgressBar>

namespace skylog {

FormCard::FormCard(Journal& journal, QWidget* parent)
    : Card(parent),
      journal_(journal),
      plot_(new PlotView),
      suggestion_(new Label(Type::Strong)),
      note_(new Label(Type::Caption, Colour::Muted)),
      progress_(new QProgressBar),
      reviewAll_(newButton())
{
    suggestion_->setObjectName("suggestion");
    reviewAll_->setObjectName("reviewAll");
    progress_->setTextVisible(false);
    progress_->hide();
    body()->addWidget(plot_, 1);
    body()->addWidget(suggestion_);
    body()->addWidget(note_);
    body()->addWidget(progress_);
    body()->addWidget(reviewAll_, 0, Qt::AlignLeft);

    const auto refreshIfShown = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    connect(reviewAll_, &QPushButton::clicked, this, &FormCard::startOrStop);
    connect(&journal, &Journal::gameChanged, this, refreshIfShown);
    connect(&journal, &Journal::reviewStored, this, refreshIfShown);
    retranslate(this, refreshIfShown);
}

void FormCard::showEvent(QShowEvent* event)
{
    refresh();
    Card::showEvent(event);
}

void FormCard::refresh()
{
    const FormHistory history = formHistory(journal_);
    setCaption(tr("Error rate"));
    plot(history);
    const std::optional<int> threat = suggestThreat(history.forms);
    const auto missing = static_cast<int>(gamesForASuggestion) - static_cast<int>(history.forms.size());
    suggestion_->setText(
        threat ? tr("Suggested threat level: %1").arg(*threat)
               : tr("The coach suggests a threat level after %n more review(s).", nullptr, missing));
    note_->setText(tr("Points of the chance of winning lost in ten decisions; lower is better. Games with "
                      "hints, or without logged rolls, do not count."));
    const bool busy = thinker_.isBusy();
    progress_->setVisible(busy);
    progress_->setAccessibleName(tr("Reviewing games"));
    reviewAll_->setVisible(busy || !history.unreviewed.isEmpty());
    reviewAll_->setText(busy ? tr("Stop")
                             : tr("Review %n game(s)", nullptr, static_cast<int>(history.unreviewed.size())));
}

void FormCard::plot(const FormHistory& history)
{
    LinePlot plot;
    PlotSeries rates{.name = tr("Error rate")};
    for (const Form& form : history.forms) {
        const qsizetype index = rates.points.size();
        rates.points.append({static_cast<double>(index), form.errorRate * 1000});
        if (index == 0 || history.dates[index] != history.dates[index - 1]) {
            plot.xTicks.append(
                {static_cast<double>(index), QLocale{}.toString(history.dates[index], u"d MMM yy")});
        }
    }
    plot.series = {rates};
    plot_->setPlot(plot);
    plot_->setVisible(!history.forms.empty());
}

void FormCard::startOrStop()
{
    queue_ = thinker_.isBusy() ? QStringList{} : formHistory(journal_).unreviewed;
    thinker_.cancel();
    progress_->setRange(0, static_cast<int>(queue_.size()));
    reviewNext();
}

void FormCard::reviewNext()
{
    while (!queue_.isEmpty() && !thinker_.isBusy()) {
        progress_->setValue(progress_->maximum() - static_cast<int>(queue_.size()));
        const QString id = queue_.takeFirst();
        const auto opened = journal_.openGame(id);
        if (!opened) {
            continue;
        }
        thinker_.start([this, id, record = opened->game.played()](const Progress& progress) {
            return [this, id, record, review = reviewGame(record, Effort::Full, progress)] {
                if (review) {
                    storeReview(journal_, id, record, *review);
                }
                reviewNext();
            };
        });
    }
    refresh();
}

} // namespace skylog

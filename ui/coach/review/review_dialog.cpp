#include "ui/coach/review/review_dialog.h"

#include "core/coach/words/coach_words.h"
#include "core/coach/words/review_words.h"
#include "core/journal/journal.h"
#include "core/player/player.h"
#include "core/player/reviews.h"
#include "core/wording/names.h"
#include "ui/board/board_view.h"
#include "ui/coach/review/decisions_view.h"
#include "ui/coach/review/habits_view.h"
#include "ui/common/navigator.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/reports/summary_text.h"

#include <QButtonGroup>
#include <QProgressBar>
#include <QtConcurrentRun>

#include <utility>

namespace skylog {
namespace {

void reviewUnlessCancelled(QPromise<Review>& promise, const Record& record, Rating rating)
{
    const auto report = [&promise](std::size_t done, std::size_t total) {
        promise.setProgressRange(0, static_cast<int>(total));
        promise.setProgressValue(static_cast<int>(done));
        return !promise.isCanceled();
    };
    if (const std::optional<Review> review = reviewGame(record, rating, Effort::Full, report)) {
        promise.addResult(*review);
    }
}

} // namespace

ReviewDialog::ReviewDialog(Record record, Rating rating, QWidget* parent)
    : QDialog(parent),
      game_(std::move(record)),
      columns_(new QBoxLayout(QBoxLayout::LeftToRight, this)),
      board_(new BoardView),
      title_(new Label(Type::Heading)),
      verdict_(new Label),
      progress_(new QProgressBar),
      tabs_(new QButtonGroup(this)),
      report_(new QVBoxLayout),
      caveats_(new Label(Type::Caption, Colour::Muted)),
      close_(newButton())
{
    auto* scrolled = new QWidget;
    scrolled->setLayout(report_);
    report_->setContentsMargins({});
    report_->addWidget(progress_);
    report_->addWidget(caveats_);
    report_->addStretch();
    auto* side = new QVBoxLayout;
    side->addWidget(title_);
    side->addWidget(verdict_);
    side->addLayout(newTabs());
    side->addWidget(newScrollArea(scrolled), 1);
    columns_->addWidget(board_, 3);
    columns_->addLayout(side, 5);
    board_->setReadOnly(true);
    board_->setPosition(game_.sharedRules(), game_.state());
    progress_->setTextVisible(false);
    resize(parent != nullptr ? parent->window()->size() * 0.95 : QSize{1280, 720});

    connect(close_, &QPushButton::clicked, this, &QDialog::reject);
    connect(tabs_, &QButtonGroup::idClicked, this, &ReviewDialog::turnTo);
    retranslate(this, [this] { setTexts(); });
    connect(&reviewing_, &QFutureWatcherBase::progressRangeChanged, progress_, &QProgressBar::setRange);
    connect(&reviewing_, &QFutureWatcherBase::progressValueChanged, progress_, &QProgressBar::setValue);
    connect(&reviewing_, &QFutureWatcherBase::resultReadyAt, this,
            [this] { showReview(reviewing_.result()); });
    reviewing_.setFuture(QtConcurrent::run(reviewUnlessCancelled, game_.record(), rating));
}

ReviewDialog::~ReviewDialog()
{
    reviewing_.cancel();
}

QLayout* ReviewDialog::newTabs()
{
    auto* row = new QHBoxLayout;
    for (const ReviewTab id : {Habits, Decisions}) {
        QPushButton* tab = newButton(ButtonLook::Tab);
        tab->setObjectName(id == Habits ? "habitsTab" : "decisionsTab");
        tab->setCheckable(true);
        tab->setAutoDefault(false);
        tab->setEnabled(false);
        tabs_->addButton(tab, id);
        row->addWidget(tab);
    }
    close_->setAutoDefault(false);
    row->addStretch();
    row->addWidget(close_);
    return row;
}

void ReviewDialog::done(int result)
{
    reviewing_.cancel();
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
    progress_->hide();
    habits_ = new HabitsView(game_, *review_, *board_);
    decisions_ = new DecisionsView(game_, *review_, *board_);
    report_->insertWidget(0, habits_, 1);
    report_->insertWidget(1, decisions_, 1);
    connect(habits_, &HabitsView::lessonRequested, this, [this](const QString& id) {
        accept();
        emit lessonRequested(id);
    });
    for (QAbstractButton* tab : tabs_->buttons()) {
        tab->setEnabled(true);
    }
    turnTo(review.habits.empty() ? Decisions : Habits);
    setTexts();
    emit reviewed(review);
}

void ReviewDialog::turnTo(int tab)
{
    tabs_->button(tab)->setChecked(true);
    habits_->setVisible(tab == Habits);
    decisions_->setVisible(tab == Decisions);
    if (tab == Habits) {
        habits_->showOnBoard();
    } else {
        decisions_->showOnBoard();
    }
}

void ReviewDialog::nameResult(const QString& result)
{
    statedResult_ = result;
    setTexts();
}

void ReviewDialog::setTexts()
{
    setWindowTitle(tr("Review"));
    title_->setText(wording::setupLine(game_.record().setup) + QStringLiteral(" · ") +
                    (statedResult_.isEmpty() ? wording::nameOf(game_.state().result) : statedResult_));
    tabs_->button(Habits)->setText(tr("Habits and pace"));
    tabs_->button(Decisions)->setText(tr("Decisions"));
    close_->setText(review_ ? tr("Close") : tr("Cancel"));
    const auto labelled = [this](const State& from, const Events& moves) {
        return wording::movesText(game_.rules(), from, moves);
    };
    verdict_->setText(review_ ? wording::verdictOf(*review_, labelled)
                              : tr("The coach is going through the game…"));
    verdict_->setHidden(verdict_->text().isEmpty());
    progress_->setAccessibleName(verdict_->text());
    caveats_->setText(review_ ? wording::caveatsOf(*review_).join(QLatin1Char(' ')) : QString{});
    caveats_->setHidden(caveats_->text().isEmpty());
}

void openReview(Player& player, Navigator& navigator, const QString& gameId, QWidget* parent)
{
    const auto opened = player.journal().openGame(gameId);
    if (!opened) {
        navigator.announce(opened.error().message);
        return;
    }
    auto* dialog = new ReviewDialog(opened->game.played(), player.reviews().rating(), parent);
    if (const auto game = player.journal().summary(gameId); game && game->stated != StatedResult::None) {
        dialog->nameResult(resultText(*game));
    }
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &ReviewDialog::lessonRequested, &navigator, &Navigator::showLesson);
    QObject::connect(dialog, &ReviewDialog::reviewed, &player,
                     [&player, gameId, record = opened->game.record()](const Review& review) {
                         player.reviews().noteShown(gameId, record, review);
                     });
    dialog->open();
}

} // namespace skylog

#include "ui/learn/course/exercise_view.h"

#include "core/player/player.h"
#include "core/wording/labels.h"
#include "ui/board/board_view.h"
#include "ui/board/picture/move_marker.h"
#include "ui/common/navigator.h"
#include "ui/common/retranslate.h"
#include "ui/common/settings.h"
#include "ui/learn/reference/why.h"
#include "ui/learn/teaching_text.h"
#include "ui/table/surface/play_surface.h"

namespace skylog {

ExerciseView::ExerciseView(Player& player, Navigator& navigator, QWidget* parent)
    : QWidget(parent),
      player_(&player),
      navigator_(&navigator),
      studies_(player.journal()),
      surface_(new PlaySurface(play_)),
      card_(new TaskCard)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(surface_);
    setFocusProxy(surface_);
    explainSymbolsOnClick(navigator, *surface_);
    surface_->setTaskCard(card_);
    addButtons();

    connect(&play_, &Play::positionChanged, this, &ExerciseView::followPosition);
    connect(&play_, &Play::sequelChosen, this, &ExerciseView::goOn);
    connect(&play_, &Play::hintRequested, hintButton_, &QPushButton::click);
    connect(card_, &TaskCard::wentOn, this, &ExerciseView::goOn);
    connect(card_, &TaskCard::optionChosen, this, [this](std::size_t option) {
        attempt_.choose(option);
        showTexts();
        surface_->setFocus();
    });
    connect(&attempt_, &Attempt::solved, this, [this] { drill_->noteSolved(studies_); });
    connect(surface_, &PlaySurface::whyRequested, &navigator, &Navigator::explain);
    retranslate(this, [this] { showTexts(); });
}

ExerciseView::~ExerciseView()
{
    delete surface_; // Before the play that it watches.
}

void ExerciseView::addButtons()
{
    hintButton_ = newButton();
    hintButton_->setObjectName("hint");
    surface_->addButton(hintButton_);
    auto* links = new QHBoxLayout;
    for (QPushButton** link : {&leave_, &previous_, &restart_, &rule_}) {
        *link = newButton(ButtonLook::Link);
        links->addWidget(*link);
    }
    links->addStretch();
    card_->body()->addLayout(links);
    leave_->setObjectName("leave");
    previous_->setObjectName("previous");

    connect(previous_, &QPushButton::clicked, this, [this] { present(drill_->previous()); });
    connect(hintButton_, &QPushButton::clicked, this, &ExerciseView::showHint);
    connect(restart_, &QPushButton::clicked, this, &ExerciseView::restart);
    connect(rule_, &QPushButton::clicked, this, [this] { emit entryRequested(drill_->entry()); });
    connect(leave_, &QPushButton::clicked, this, &ExerciseView::closed);
}

void ExerciseView::present(std::unique_ptr<Drill> drill)
{
    drill_ = std::move(drill);
    play_.setOptions({.previews = drill_->foresight() == teach::Foresight::DeadEnds ||
                                  preferences().isOn(Switch::Previews)});
    surface_->board().setAnimated(preferences().isOn(Switch::Animation));
    restart();
}

void ExerciseView::restart()
{
    attempt_.begin(drill_->exercise(), drill_->foresight());
    surface_->setFocus();
}

void ExerciseView::followPosition()
{
    hintAsked_ = false;
    surface_->board().setSuggestions({});
    const bool done =
        outcome() == teach::Outcome::Solved && drill_->exercise().activity != teach::Activity::Watches;
    surface_->board().setHighlighted(done ? Spots{} : drill_->highlights());
    showTexts();
}

void ExerciseView::showHint()
{
    if (attempt_.judgement().failed()) {
        restart();
    }
    hintAsked_ = true;
    hint_ = teach::hintFor(drill_->exercise(), play_.game());
    if (hint_) {
        surface_->board().setSuggestions(markersOf(1, play_.state(), *hint_));
    }
    showTexts();
}

void ExerciseView::goOn()
{
    if (outcome() != teach::Outcome::Solved) {
        restart();
    } else if (auto next = drill_->next(studies_)) {
        present(std::move(next));
    } else {
        emit closed();
    }
}

TaskRemark ExerciseView::remark(const DrillTexts& texts) const
{
    const teach::Exercise& exercise = drill_->exercise();
    if (attempt_.judgement().failed()) {
        return {tr("Not quite"), Colour::Warning, failureText(texts)};
    }
    if (outcome() == teach::Outcome::Solved && exercise.activity != teach::Activity::Watches) {
        const Events played = play_.game().played().events;
        const QString idea =
            drill_->ideaOf({played.begin() + std::ssize(exercise.record.events), played.end()});
        return {tr("Well done"), Colour::Research, (idea + ' ' + texts.praise).trimmed()};
    }
    if (!hintAsked_) {
        return {};
    }
    return {{},
            Colour::Link,
            hint_ ? tr("**Hint:** %1").arg(wording::fullLabelOf(play_.rules(), play_.state(), *hint_))
                  : tr("No way to the goal is in sight from here. Undo a move, or start again.")};
}

QString ExerciseView::failureText(const DrillTexts& texts) const
{
    if (!attempt_.judgement().reason.empty()) {
        return inLanguage(attempt_.judgement().reason);
    }
    switch (outcome()) {
    case teach::Outcome::Lost: return tr("That loses the game.");
    case teach::Outcome::Rerolled:
        return tr("That brings a reroll, and this can be done without luck. Place the white die last.");
    default: break;
    }
    return texts.miss;
}

void ExerciseView::showTexts()
{
    hintButton_->setText(tr("Hint (H)"));
    hintButton_->setShortcut(Qt::Key_H);
    restart_->setText(tr("Start again"));
    rule_->setText(tr("Rule"));
    previous_->setText(tr("Previous step"));
    leave_->setText(tr("Leave"));
    if (!drill_) {
        return;
    }
    const DrillTexts texts = drill_->texts();
    const teach::Exercise& exercise = drill_->exercise();
    const bool solved = outcome() == teach::Outcome::Solved;
    const bool plays = exercise.activity == teach::Activity::Plays;
    QStringList options;
    for (const teach::Option& option : exercise.options) {
        options.append(inLanguage(option.label));
    }
    card_->showTask(texts, exercise.activity);
    card_->showOptions(solved ? QStringList{} : options);
    card_->showRemark(remark(texts));
    const QString retry = plays && attempt_.judgement().failed() ? tr("Try again") : QString{};
    card_->showWayOn(solved ? texts.nextLabel : retry);
    rule_->setVisible(!drill_->entry().isEmpty());
    previous_->setVisible(drill_->previous() != nullptr);
    hintButton_->setEnabled(plays && !solved);
}

} // namespace skylog

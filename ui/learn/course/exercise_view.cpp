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
      surface_(new PlaySurface(play_))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(surface_);
    setFocusProxy(surface_);
    explainSymbolsOnClick(navigator, *surface_);
    buildCard();

    connect(&play_, &Play::positionChanged, this, &ExerciseView::followPosition);
    connect(&play_, &Play::sequelChosen, this, &ExerciseView::goOn);
    connect(&play_, &Play::hintRequested, hintButton_, &QPushButton::click);
    connect(&attempt_, &Attempt::solved, this, [this] { drill_->noteSolved(studies_); });
    connect(surface_, &PlaySurface::whyRequested, &navigator, &Navigator::explain);
    retranslate(this, [this] { showTexts(); });
}

ExerciseView::~ExerciseView()
{
    delete surface_; // Before the play that it watches.
}

void ExerciseView::buildCard()
{
    card_ = new Card;
    title_ = new Label(Type::Heading);
    teaching_ = new TeachingLabel;
    request_ = new TeachingLabel(Type::Strong, Colour::Accent);
    card_->body()->addWidget(title_);
    card_->body()->addWidget(teaching_);
    card_->body()->addWidget(request_);

    verdictCard_ = new Card;
    headline_ = new Label(Type::Heading);
    verdict_ = new TeachingLabel;
    verdict_->setObjectName("verdict");
    goOn_ = newButton(ButtonLook::Primary);
    goOn_->setObjectName("goOn");
    verdictCard_->body()->addWidget(headline_);
    verdictCard_->body()->addWidget(verdict_);
    verdictCard_->body()->addWidget(goOn_);

    hintButton_ = newButton();
    hintButton_->setObjectName("hint");
    restart_ = newButton(ButtonLook::Link);
    rule_ = newButton(ButtonLook::Link);
    leave_ = newButton(ButtonLook::Link);
    leave_->setObjectName("leave");
    auto* links = new QHBoxLayout;
    for (QPushButton* link : {leave_, restart_, rule_}) {
        links->addWidget(link);
    }

    auto* column = new QWidget;
    auto* cards = new QVBoxLayout(column);
    cards->setContentsMargins({});
    cards->addWidget(card_);
    cards->addWidget(verdictCard_);
    cards->addStretch(1);
    cards->addLayout(links);
    surface_->setSideFiller(newScrollArea(column));
    surface_->addButton(hintButton_);

    connect(goOn_, &QPushButton::clicked, this, &ExerciseView::goOn);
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
    surface_->board().setHighlighted(outcome() == teach::Outcome::Solved ? Spots{} : drill_->highlights());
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

QString ExerciseView::verdictText(const DrillTexts& texts) const
{
    if (!attempt_.judgement().reason.empty()) {
        return inLanguage(attempt_.judgement().reason);
    }
    switch (outcome()) {
    case teach::Outcome::Open:
        return hint_ ? wording::fullLabelOf(play_.rules(), play_.state(), *hint_)
                     : tr("No way to the goal is in sight from here. Undo a move, or start again.");
    case teach::Outcome::Solved: return texts.praise;
    case teach::Outcome::Lost: return tr("That loses the game.");
    case teach::Outcome::Rerolled:
        return tr("That brings a reroll, and this can be done without luck. Place the white die last.");
    case teach::Outcome::Missed: break;
    }
    return texts.miss;
}

void ExerciseView::showTexts()
{
    hintButton_->setText(tr("Hint (H)"));
    hintButton_->setShortcut(Qt::Key_H);
    restart_->setText(tr("Start again"));
    rule_->setText(tr("Rule"));
    leave_->setText(tr("Back"));
    if (!drill_) {
        return;
    }
    const DrillTexts texts = drill_->texts();
    const bool solved = outcome() == teach::Outcome::Solved;
    const bool open = outcome() == teach::Outcome::Open;
    card_->setCaption(texts.caption);
    title_->setText(texts.title);
    teaching_->say(texts.teaching);
    request_->say(texts.request);
    rule_->setVisible(!drill_->entry().isEmpty());
    hintButton_->setEnabled(!solved);

    verdictCard_->setVisible(!open || hintAsked_);
    const Colour tone = open ? Colour::Link : solved ? Colour::Research : Colour::Warning;
    verdictCard_->setOutline(tone);
    theme::setInk(headline_, tone);
    headline_->setText(open ? tr("Hint") : solved ? tr("Well done") : tr("Not quite"));
    verdict_->say(open && !hintAsked_ ? QString{} : verdictText(texts));
    goOn_->setVisible(!open);
    goOn_->setText(tr("%1 (Enter)").arg(solved ? texts.nextLabel : tr("Try again")));
}

} // namespace skylog

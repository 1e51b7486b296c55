#include "ui/learn/course/course_view.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/retranslate.h"
#include "ui/learn/course/tile_list.h"
#include "ui/learn/teaching_text.h"

namespace skylog {

CourseView::CourseView(Player& player, QWidget* parent)
    : QWidget(parent),
      player_(&player),
      studies_(player.journal()),
      next_(newStage(true)),
      unboxing_(newStage(false)),
      firstGame_(newStage(false))
{
    buildShelf(basics_);
    buildShelf(further_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (Card* card : {next_.card, unboxing_.card, basics_.card, firstGame_.card, further_.card}) {
        layout->addWidget(card);
    }
    layout->addStretch(1);
    next_.button->setObjectName("nextStep");
    unboxing_.button->setObjectName("unbox");
    firstGame_.button->setObjectName("firstGame");
    setFocusProxy(next_.button);

    connect(next_.button, &QPushButton::clicked, this, &CourseView::takeNextStep);
    connect(unboxing_.button, &QPushButton::clicked, this, &CourseView::unboxingRequested);
    connect(firstGame_.button, &QPushButton::clicked, this, &CourseView::guidedGameRequested);
    connect(&player, &Player::spoilersChanged, this, &CourseView::refresh);
    retranslate(this, [this] { refresh(); });
}

CourseView::Stage CourseView::newStage(bool prominent)
{
    const Stage stage{new Card, new Label(prominent ? Type::Title : Type::Strong),
                      new Label(Type::Body, Colour::Muted),
                      newButton(prominent ? ButtonLook::Primary : ButtonLook::Plain)};
    stage.card->setOutline(prominent ? Colour::Accent : Colour::Card);
    stage.button->setAutoDefault(true);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(stage.title);
    words->addWidget(stage.text);
    auto* row = new QHBoxLayout;
    row->addLayout(words, 1);
    row->addWidget(stage.button);
    stage.card->body()->addLayout(row);
    return stage;
}

void CourseView::buildShelf(Shelf& shelf)
{
    constexpr int tileWidth = 225;
    shelf.card = new Card;
    shelf.title = new Label(Type::Strong);
    shelf.list = new TileList(tileWidth);
    shelf.card->body()->addWidget(shelf.title);
    shelf.card->body()->addWidget(shelf.list);
    connect(shelf.list, &TileList::chosen, this,
            [this, &shelf](int row) { emit lessonChosen(*shelf.lessons[static_cast<std::size_t>(row)]); });
}

void CourseView::refresh()
{
    suggestion_ = studies_.suggestion(player_->spoilers().chapter());
    showNextStep();
    showShelves();

    unboxing_.title->setText(tr("1. Set up the box"));
    unboxing_.text->setText(tr("Lay out your first game, a step at a time."));
    unboxing_.button->setText(tr("Show me"));
    firstGame_.title->setText(tr("3. Play a guided game"));
    firstGame_.text->setText(
        tr("On your real board. Now and then you say what will happen before Skylog shows it."));
    firstGame_.button->setText(studies_.guidedGame().isEmpty() ? tr("Start") : tr("Continue"));
}

CourseView::NextStep CourseView::nextStep() const
{
    if (suggestion_ && suggestion_->reason != teach::Reason::NotTaken) {
        return NextStep::Lesson;
    }
    const bool hasFinishedGame = player_->journal().countGames({}) >
                                 player_->journal().countGames({.results = {PlayResult::InProgress}});
    const teach::Lesson* first = teach::lessons().data();
    if (!hasFinishedGame && !studies_.hasUnboxed() && !studies_.hasDone(*first, 0)) {
        return NextStep::Unboxing;
    }
    if (suggestion_ && suggestion_->lesson - first < teach::lessonsBeforeFirstGame) {
        return NextStep::Lesson;
    }
    if (!hasFinishedGame) {
        return NextStep::FirstGame;
    }
    return suggestion_ ? NextStep::Lesson : NextStep::Puzzles;
}

void CourseView::takeNextStep()
{
    switch (nextStep()) {
    case NextStep::Unboxing: emit unboxingRequested(); break;
    case NextStep::Lesson: emit lessonChosen(*suggestion_->lesson); break;
    case NextStep::FirstGame: emit guidedGameRequested(); break;
    case NextStep::Puzzles: emit puzzlesRequested(); break;
    }
}

QString CourseView::reasonFor(const teach::Suggestion& suggestion)
{
    switch (suggestion.reason) {
    case teach::Reason::Refusals:
        return tr("In your games, these rules have refused %n move(s).", nullptr,
                  suggestion.evidence.refusals);
    case teach::Reason::CostlyMoves:
        return tr("The coach’s reviews show that your costliest moves were about this.");
    case teach::Reason::NotTaken: break;
    }
    return tr("The next lesson: a minute or two, on a real position.");
}

void CourseView::showNextStep()
{
    const auto show = [this](const QString& title, const QString& text, const QString& button) {
        next_.title->setText(title);
        next_.text->setText(text);
        next_.button->setText(button);
    };
    next_.card->setCaption(tr("What to learn next"));
    switch (nextStep()) {
    case NextStep::Unboxing:
        show(tr("From a closed box to a first win"), tr("You will not need the rulebook."),
             tr("Open the box"));
        break;
    case NextStep::Lesson:
        show(inLanguage(suggestion_->lesson->title), reasonFor(*suggestion_), tr("Take the lesson"));
        break;
    case NextStep::FirstGame:
        show(tr("Your first game"), tr("You know the rules. Skylog will guide you through the rest."),
             tr("Play"));
        break;
    case NextStep::Puzzles:
        show(tr("Puzzles"), tr("You have taken every lesson. Now look for the way to win."),
             tr("Solve puzzles"));
        break;
    }
}

void CourseView::showShelves()
{
    basics_.title->setText(tr("2. Learn the rules: ten lessons, about a quarter of an hour"));
    further_.title->setText(tr("After your first game"));
    const auto all = teach::lessons();
    const auto fill = [&](Shelf& shelf, std::span<const teach::Lesson> lessons) {
        QList<ShelfTile> tiles;
        shelf.lessons.clear();
        for (const teach::Lesson& lesson : lessons) {
            if (player_->spoilers().showsChapter(lesson.chapter)) {
                shelf.lessons.push_back(&lesson);
                tiles.append({.badge = QString::number(&lesson - all.data() + 1),
                              .title = inLanguage(lesson.title),
                              .done = studies_.hasTaken(lesson)});
            }
        }
        shelf.list->setTiles(tiles);
        shelf.list->setAccessibleName(shelf.title->text());
    };
    fill(basics_, all.first(teach::lessonsBeforeFirstGame));
    fill(further_, all.subspan(teach::lessonsBeforeFirstGame));
}

} // namespace skylog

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
    using Part = teach::CoursePart;
    for (Shelf& shelf : shelves_) {
        buildShelf(shelf);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (Card* card : {next_.card, shelfOf(Part::Opening).card, unboxing_.card, shelfOf(Part::Rules).card,
                       shelfOf(Part::ModelGame).card, firstGame_.card, shelfOf(Part::Further).card,
                       shelfOf(Part::Habits).card}) {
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

    unboxing_.title->setText(tr("2. Set up the box"));
    unboxing_.text->setText(tr("Lay out your first game, a step at a time."));
    unboxing_.button->setText(tr("Show me"));
    firstGame_.title->setText(tr("5. Play a guided game"));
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
    if (suggestion_ && suggestion_->lesson->part == teach::CoursePart::Opening && !studies_.hasUnboxed()) {
        return NextStep::Lesson;
    }
    if (!hasFinishedGame && !studies_.hasUnboxed() &&
        !studies_.hasDone(teach::lessonsOf(teach::CoursePart::Rules).front(), 0)) {
        return NextStep::Unboxing;
    }
    if (suggestion_ && suggestion_->lesson->precedesFirstGame()) {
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
    if (suggestion.lesson->part == teach::CoursePart::Opening) {
        return tr("From a closed box to a first win, with no need for the rulebook. First, just watch.");
    }
    if (suggestion.lesson->part == teach::CoursePart::ModelGame) {
        return tr("You know the rules. Now see how a game is won, and guess its key moves.");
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
        show(tr("Set up the box"), tr("Lay out your first game, a step at a time."), tr("Open the box"));
        break;
    case NextStep::Lesson:
        show(inLanguage(suggestion_->lesson->title), reasonFor(*suggestion_), tr("Begin"));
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
    const std::array titles{
        tr("1. See how it plays"), tr("3. Learn the rules: ten lessons, about a quarter of an hour"),
        tr("4. See how it is won"), tr("After your first game"), tr("Habits that win games")};
    for (std::size_t part = 0; part < shelves_.size(); ++part) {
        Shelf& shelf = shelves_[part];
        QList<ShelfTile> tiles;
        shelf.lessons.clear();
        for (const teach::Lesson& lesson : teach::lessonsOf(static_cast<teach::CoursePart>(part))) {
            if (player_->spoilers().showsChapter(lesson.chapter)) {
                shelf.lessons.push_back(&lesson);
                tiles.append({.badge = QString::number(shelf.lessons.size()),
                              .title = inLanguage(lesson.title),
                              .done = studies_.hasTaken(lesson)});
            }
        }
        shelf.title->setText(titles[part]);
        shelf.list->setTiles(tiles);
        shelf.list->setAccessibleName(shelf.title->text());
    }
}

} // namespace skylog

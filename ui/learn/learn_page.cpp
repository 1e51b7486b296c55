#include "ui/learn/learn_page.h"

#include "core/journal/journal.h"
#include "core/player/player.h"
#include "ui/common/navigator.h"
#include "ui/common/retranslate.h"
#include "ui/common/widgets.h"
#include "ui/learn/course/course_view.h"
#include "ui/learn/course/exercise_view.h"
#include "ui/learn/course/puzzles_view.h"
#include "ui/learn/course/unboxing_view.h"
#include "ui/learn/reference/reference_view.h"
#include "ui/learn/reference/why.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace skylog {

LearnPage::LearnPage(Player& player, Navigator& navigator, QWidget* parent)
    : Page(player, navigator, parent), views_(new QStackedWidget)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(views_);
    home_ = buildHome();
    views_->addWidget(home_);
    showTab(Lessons);

    connect(&navigator, &Navigator::lessonRequested, this, [this](const QString& id) {
        const teach::Lesson* lesson = teach::lessonById(id.toStdString());
        if (lesson != nullptr && this->player().spoilers().showsChapter(lesson->chapter)) {
            startLesson(*lesson);
        }
    });
}

QList<KeyHelp> LearnPage::keyHelp() const
{
    return {{"H", tr("A hint, in a lesson or a puzzle")},
            {"Enter", tr("Go on, or try again, after a verdict")},
            {"F1", tr("Why? Or ask about the rules in your own words")}};
}

QWidget* LearnPage::buildHome()
{
    auto* home = new QWidget;
    auto* layout = new QVBoxLayout(home);
    auto* row = new QHBoxLayout;
    tabButtons_ = new QButtonGroup(this);
    for (const Tab tab : {Lessons, Puzzles, Rules}) {
        QPushButton* button = newButton();
        button->setCheckable(true);
        button->setObjectName(QString("learnTab%1").arg(tab));
        tabButtons_->addButton(button, tab);
        row->addWidget(button);
    }
    row->addStretch();
    tabs_ = new QStackedWidget;
    layout->addLayout(row);
    layout->addWidget(tabs_);

    connect(tabButtons_, &QButtonGroup::idClicked, this, [this](int tab) { showTab(static_cast<Tab>(tab)); });
    retranslate(home, [this] {
        tabButtons_->button(Lessons)->setText(tr("Lessons"));
        tabButtons_->button(Puzzles)->setText(tr("Puzzles"));
        tabButtons_->button(Rules)->setText(tr("Rules"));
    });
    return home;
}

QWidget* LearnPage::buildTab(Tab tab)
{
    const auto scrolling = [](QWidget* content) {
        QScrollArea* area = newScrollArea(content);
        area->setFocusProxy(content);
        return area;
    };
    if (tab == Lessons) {
        course_ = new CourseView(player());
        connect(course_, &CourseView::unboxingRequested, this, &LearnPage::showUnboxing);
        connect(course_, &CourseView::lessonChosen, this, &LearnPage::startLesson);
        connect(course_, &CourseView::guidedGameRequested, this, &LearnPage::playGuidedGame);
        connect(course_, &CourseView::puzzlesRequested, this, [this] { showTab(Puzzles); });
        return scrolling(course_);
    }
    if (tab == Puzzles) {
        puzzles_ = new PuzzlesView(player(), navigator());
        connect(puzzles_, &PuzzlesView::puzzleChosen, this,
                [this](std::size_t index) { present(puzzleDrill(index)); });
        connect(puzzles_, &PuzzlesView::retryReady, this,
                [this](const teach::Exercise& exercise, const CostlyMoveInGame& costly) {
                    present(retryDrill(exercise, costly));
                });
        return scrolling(puzzles_);
    }
    return new ReferenceView(player(), navigator());
}

void LearnPage::showTab(Tab tab)
{
    QWidget*& view = builtTabs_[tab];
    if (view == nullptr) {
        view = buildTab(tab);
        tabs_->addWidget(view);
    } else if (tab == Lessons) {
        course_->refresh();
    } else if (tab == Puzzles) {
        puzzles_->refresh();
    }
    tabButtons_->button(tab)->setChecked(true);
    tabs_->setCurrentWidget(view);
    home_->setFocusProxy(view);
    showFullPage(home_);
}

void LearnPage::showHome()
{
    showTab(static_cast<Tab>(tabButtons_->checkedId()));
}

void LearnPage::showFullPage(QWidget* view)
{
    views_->setCurrentWidget(view);
    setFocusProxy(view);
    if (isVisible()) {
        view->setFocus();
    }
}

void LearnPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    if (views_->currentWidget() == home_) {
        showHome();
    }
}

void LearnPage::showUnboxing()
{
    if (unboxing_ == nullptr) {
        unboxing_ = new UnboxingView(player());
        views_->addWidget(unboxing_);
        connect(unboxing_, &UnboxingView::closed, this, &LearnPage::showHome);
        connect(unboxing_, &UnboxingView::finished, this, &LearnPage::finishUnboxing);
    }
    unboxing_->begin();
    showFullPage(unboxing_);
}

void LearnPage::finishUnboxing(bool lessonsFirst)
{
    StudyLog studies{player().journal()};
    studies.noteUnboxed();
    const QString gameId = guidedGame();
    showHome();
    if (!lessonsFirst) {
        player().openGame(gameId);
        return;
    }
    // The game waits on the Table page meanwhile, unless that would push another one aside.
    if (player().openGameId().isEmpty()) {
        player().openGame(gameId);
        navigator().showPage(PageId::Learn);
    }
    const auto all = teach::lessonsOf(teach::CoursePart::Rules);
    startLesson(
        *std::ranges::find_if(all, [&](const teach::Lesson& lesson) { return !studies.hasTaken(lesson); }));
}

void LearnPage::startLesson(const teach::Lesson& lesson)
{
    present(lessonDrill(lesson, StudyLog{player().journal()}.taskToStartFrom(lesson)));
}

void LearnPage::present(std::unique_ptr<Drill> drill)
{
    if (exercise_ == nullptr) {
        exercise_ = new ExerciseView(player(), navigator());
        views_->addWidget(exercise_);
        connect(exercise_, &ExerciseView::closed, this, &LearnPage::showHome);
        connect(exercise_, &ExerciseView::entryRequested, this,
                [this](const QString& id) { showReferenceEntry(player(), navigator(), id, this); });
    }
    exercise_->present(std::move(drill));
    showFullPage(exercise_);
}

QString LearnPage::guidedGame()
{
    StudyLog studies{player().journal()};
    QString id = studies.guidedGame();
    if (id.isEmpty()) {
        id = player().journal().startGame(Record{*player().catalogue().setupFor("roswell")}).bookmark.id;
        studies.setGuided(id, true);
    }
    return id;
}

void LearnPage::playGuidedGame()
{
    if (StudyLog{player().journal()}.hasUnboxed()) {
        player().openGame(guidedGame());
    } else {
        showUnboxing();
    }
}

} // namespace skylog

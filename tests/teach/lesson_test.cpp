#include "core/campaign/spoilers.h"
#include "core/coach/review/habit.h"
#include "core/teach/lesson.h"
#include "core/teach/reference.h"
#include "core/teach/solver.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/teach/attempt.h"

#include <QTest>

Q_DECLARE_METATYPE(const skylog::teach::Task*)

namespace skylog::teach {

class LessonTest : public QObject {
    Q_OBJECT

    static void addEveryTask(std::optional<Activity> only = {})
    {
        QTest::addColumn<const Task*>("task");
        for (const Lesson& lesson : lessons()) {
            int number = 0;
            for (const Task& task : lesson.tasks) {
                ++number;
                if (!only || only == task.exercise.activity) {
                    QTest::addRow("%s %d", lesson.id.c_str(), number) << &task;
                }
            }
        }
    }

private slots:
    void everyPositionAndSolutionIsLegal_data() { addEveryTask(); }
    void everyPositionAndSolutionIsLegal()
    {
        QFETCH(const Task*, task);
        Record record = task->exercise.record;
        record.events.insert(record.events.end(), task->exercise.solution.begin(),
                             task->exercise.solution.end());
        QCOMPARE(Game{record}.reach(), record.events.size());
    }

    void theModelGameGoesOnFromTheFirstRoundToAWin()
    {
        const Events opening = lessonById("first-round")->tasks.back().exercise.record.events;
        const Exercise& last = lessonById("model-game")->tasks.back().exercise;
        QVERIFY(std::equal(opening.begin(), opening.end(), last.record.events.begin()));
        const State end = attempt(last, last.solution).game.state();
        QCOMPARE(end.result, Result::Won);
        QCOMPARE(end.round, 7);
        QCOMPARE(end.damage, 1);
    }

    void everyHabitHasItsLesson()
    {
        QCOMPARE(lessonsOf(CoursePart::Habits).size(), allHabits.size());
        for (const Habit habit : allHabits) {
            QVERIFY2(lessonById(lessonIdOf(habit)) != nullptr, lessonIdOf(habit).c_str());
        }
    }

    /// A refusal does not count: the controls may never offer that move.
    void everyLessonLetsALearnerBeWrongAndHearWhy()
    {
        const auto canBeMissed = [](const Task& task) {
            return task.exercise.activity == Activity::Answers ||
                   !attempt(task.exercise, task.wrongAnswer).judgement.reason.empty();
        };
        for (const Lesson& lesson : lessons()) {
            QVERIFY2(lesson.part == CoursePart::Opening || std::ranges::any_of(lesson.tasks, canBeMissed),
                     lesson.id.c_str());
        }
    }

    void aQuestionHasOneRightOption_data() { addEveryTask(Activity::Answers); }
    void aQuestionHasOneRightOption()
    {
        QFETCH(const Task*, task);
        QCOMPARE(std::ranges::count(task->exercise.options, Text{}, &Option::objection), 1);
    }

    void theRightColumnIsWhereTheShipSpawns()
    {
        for (const std::size_t index : {1U, 2U}) {
            const Exercise& exercise = lessonById("mothership")->tasks.at(index).exercise;
            const State after = attempt(exercise, exercise.solution).game.state();
            for (const Column column : allColumns) {
                QCOMPARE(after.ships.occupies(Cell{column, after.mothership}),
                         exercise.options.at(indexOf(column)).objection.empty());
            }
        }
    }

    void solutionPasses_data() { addEveryTask(Activity::Plays); }
    void solutionPasses()
    {
        QFETCH(const Task*, task);
        const Exercise& exercise = task->exercise;
        QCOMPARE(Game{exercise.record}.reach(), exercise.record.events.size());

        const Attempt made = attempt(exercise, exercise.solution);
        QVERIFY(!made.refusal);
        QCOMPARE(made.judgement.outcome, Outcome::Solved);
        QCOMPARE(made.game.cursor(), exercise.record.events.size() + exercise.solution.size());
    }

    void wrongAnswerIsRefusedOrExplained_data() { addEveryTask(Activity::Plays); }
    void wrongAnswerIsRefusedOrExplained()
    {
        QFETCH(const Task*, task);
        QVERIFY(!task->wrongAnswer.empty());
        const Attempt made = attempt(task->exercise, task->wrongAnswer);
        QVERIFY(made.refusal || (made.judgement.failed() && !made.judgement.reason.pl.empty()));
    }

    void speaksBothLanguages_data() { addEveryTask(); }
    void speaksBothLanguages()
    {
        QFETCH(const Task*, task);
        QVERIFY(!task->teaching.empty());
        QCOMPARE(task->praise.empty(), task->exercise.activity == Activity::Watches);
        for (const Text& text : {task->teaching, task->request, task->praise}) {
            QCOMPARE(text.en.empty(), text.pl.empty());
            QCOMPARE(std::ranges::count(text.en, '*') % 4, 0);
            QCOMPARE(std::ranges::count(text.pl, '*') % 4, 0);
        }
    }

    void everyRuleIsTaught()
    {
        for (int number = 1; number <= static_cast<int>(Rule::DamagedCity); ++number) {
            const Lesson* lesson = lessonTeaching(static_cast<Rule>(number));
            QVERIFY2(lesson != nullptr && lesson->chapter == 0, qPrintable(QString::number(number)));
        }
    }

    void lessonsNeedOnlyTheirOwnChapter()
    {
        for (const Lesson& lesson : lessons()) {
            Spoilers opened;
            opened.openChapter(lesson.chapter);
            QVERIFY2(referenceFor(opened).entry(lesson.entry) != nullptr, lesson.id.c_str());
            for (const Task& task : lesson.tasks) {
                QVERIFY2(opened.shows(task.exercise.record.setup), lesson.id.c_str());
            }
        }
    }

    void everyChapterAddsALesson()
    {
        for (int chapter = 1; chapter <= finalChapter; ++chapter) {
            QVERIFY(std::ranges::count(lessons(), chapter, &Lesson::chapter) > 0);
        }
    }

    void anyRightAnswerPasses()
    {
        const Exercise& arrows = lessonById("symbols")->tasks.front().exercise;
        QCOMPARE(attempt(arrows, {eventFrom("place g3 b1")}).judgement.outcome, Outcome::Solved);
        QCOMPARE(attempt(arrows, {eventFrom("place g3 e1"), eventFrom("place g5 b2")}).judgement.outcome,
                 Outcome::Solved);
    }

    void eachMistakeGetsItsOwnReason()
    {
        const Exercise& keepSixes = lessonById("white-dice")->tasks.back().exercise;
        const auto& wanted = keepSixes.goal.conditions;
        QCOMPARE(attempt(keepSixes, {eventFrom("place w1 c1")}).judgement.reason, wanted[0].otherwise);
        QCOMPARE(attempt(keepSixes, {eventFrom("place g6 c1")}).judgement.reason, wanted[1].otherwise);
    }

    void undoReopensAFailedAttempt()
    {
        const Task& task = lessonById("ships")->tasks.front();
        Attempt made = attempt(task.exercise, task.wrongAnswer);
        QVERIFY(made.judgement.failed());
        made.game.undo();
        QCOMPARE(judge(task.exercise, made.game, Foresight::DeadEnds).outcome, Outcome::Open);
    }

    void hintFollowsThePlayersOwnWay()
    {
        const Exercise& exercise = lessonById("big-rooms")->tasks.front().exercise;
        QCOMPARE(hintFor(exercise, Game{exercise.record}), exercise.solution.front());

        Attempt made = attempt(exercise, {eventFrom("place g4 d2"), eventFrom("place g2 c1")});
        QCOMPARE(hintFor(exercise, made.game), eventFrom("place g6 e2"));
        made.game.play(eventFrom("place g6 e1"));
        QVERIFY(!hintFor(exercise, made.game));
    }

    void badConditionsAreNotRead()
    {
        const Game game = play("city roswell");
        for (const char* text : {"", "energy", "energy > 3", "luck >= 1", "energy >= x", "workers z9 >= 1"}) {
            QVERIFY2(!readCondition(text, game.rules(), game.state()), text);
        }
        QCOMPARE(readCondition("energy >= +3", game.rules(), game.state())->amount, 5);
    }
};

SKYLOG_TEST(LessonTest)

} // namespace skylog::teach

#include "lesson_test.moc"

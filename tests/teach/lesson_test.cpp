#include "core/campaign/spoilers.h"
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

    static void addEveryTask()
    {
        QTest::addColumn<const Task*>("task");
        for (const Lesson& lesson : lessons()) {
            int number = 0;
            for (const Task& task : lesson.tasks) {
                QTest::addRow("%s %d", lesson.id.c_str(), ++number) << &task;
            }
        }
    }

private slots:
    void solutionPasses_data() { addEveryTask(); }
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

    void wrongAnswerIsRefusedOrExplained_data() { addEveryTask(); }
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
        for (const Text& text : {task->teaching, task->request, task->praise}) {
            QVERIFY(!text.en.empty() && !text.pl.empty());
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

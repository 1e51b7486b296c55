#include "core/journal/journal.h"
#include "core/language/language.h"
#include "core/player/player.h"
#include "core/record/notation.h"
#include "tests/support/play.h"
#include "tests/support/runner.h"
#include "tests/ui_learn/shown_text.h"
#include "ui/board/board_view.h"
#include "ui/common/navigator.h"
#include "ui/learn/course/exercise_view.h"
#include "ui/learn/course/tile_list.h"
#include "ui/learn/learn_page.h"
#include "ui/table/surface/play_surface.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QSignalSpy>
#include <QTest>

namespace skylog {

class LearnPageTest : public QObject {
    Q_OBJECT

    struct Window {
        Window()
        {
            page.resize(1366, 690);
            page.show();
        }
        ExerciseView& exercise() const { return *page.findChild<ExerciseView*>(); }

        /// As a player at the keyboard makes the move.
        void type(const Event& move) const
        {
            PlaySurface& surface = exercise().surface();
            surface.play().setRepeatGuard(0);
            const auto digits = [](const Roll::Values& values) {
                std::string text;
                for (const int pips : values) {
                    text += std::to_string(pips);
                }
                return text;
            };
            const std::string keys = std::visit(
                Overloaded{[](const Place& place) { return spell(place.die) + spell(place.space); },
                           [](const Use& use) { return spell(use.room); },
                           [&](const Dig&) { return spell(*surface.play().state().digDie); },
                           [&](const Roll& roll) { return digits(roll.grey) + digits(roll.white); },
                           [](const Spawn& spawn) { return spell(spawn.purple.first()); },
                           [](const auto&) { return std::string{"\r"}; }},
                move);
            QTest::keyClicks(&surface, QString::fromStdString(keys));
        }

        void solve(const teach::Exercise& task) const
        {
            if (task.activity == teach::Activity::Answers) {
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                const auto right = std::ranges::find(task.options, teach::Text{}, &teach::Option::objection);
                press(page, qPrintable(QString("option%1").arg(right - task.options.begin() + 1)));
                QCoreApplication::processEvents();
            } else if (task.activity == teach::Activity::Plays) {
                for (const Event& move : task.solution) {
                    type(move);
                }
            }
        }

        void takePart(teach::CoursePart part, const char* firstButton) const
        {
            press(page, firstButton);
            for (const teach::Lesson& lesson : teach::lessonsOf(part)) {
                for (const teach::Task& task : lesson.tasks) {
                    solve(task.exercise);
                    QVERIFY2(exercise().outcome() == teach::Outcome::Solved, task.teaching.en.c_str());
                    press(page, "goOn");
                }
            }
        }

        Player player;
        Navigator navigator;
        LearnPage page{player, navigator};
    };

private slots:
    void aNewcomerGoesFromTheBoxToAGame()
    {
        Window window;
        window.takePart(teach::CoursePart::Opening, "nextStep");
        press(window.page, "nextStep");
        QVERIFY(shownText(window.page).contains("Leave the campaign packs sealed"));
        while (!shownText(window.page).contains("step 8 of 8")) {
            press(window.page, "nextUnboxingStep");
        }
        window.takePart(teach::CoursePart::Rules, "nextUnboxingStep");
        const QString gameId = window.player.openGameId();
        QCOMPARE(window.player.journal().summary(gameId)->city, "roswell");
        window.takePart(teach::CoursePart::ModelGame, "nextStep");

        QSignalSpy opened(&window.player, &Player::gameOpened);
        QVERIFY(shownText(window.page).contains("Your first game"));
        press(window.page, "nextStep");
        QCOMPARE(opened.takeLast().first().toString(), gameId);
        QVERIFY(StudyLog{window.player.journal()}.isGuided(gameId));
    }

    void aWrongAnswerIsExplainedAndTriedAgain()
    {
        Window window;
        window.navigator.showLesson("ships");
        window.type(eventFrom("place g6 a2"));
        QVERIFY(shownText(window.page).contains("so the 6 sends it into the city"));
        {
            const ScopedLanguage polish(Language::Polish);
            QCoreApplication::processEvents();
            QVERIFY(shownText(window.page).contains("szóstka wbije go w"));
        }
        press(window.page, "goOn");
        QCOMPARE(window.exercise().outcome(), teach::Outcome::Open);
        QVERIFY(!window.exercise().surface().play().moment().canUndo);
    }

    void anyColumnCanBeGuessedForASpawn()
    {
        Window window;
        StudyLog{window.player.journal()}.noteDone(*teach::lessonById("mothership"), 0);
        window.navigator.showLesson("mothership");
        press(window.page, "option2");
        QTRY_VERIFY(shownText(window.page).contains("counts only when no column is empty"));
        QCOMPARE(window.exercise().surface().play().state().round, 4);
        press(window.page, "option4");
        QTRY_COMPARE(window.exercise().outcome(), teach::Outcome::Solved);
        QCOMPARE(window.exercise().surface().play().state().round, 5);
    }

    void aWatcherMakesNoMovesAndCanStepBack()
    {
        Window window;
        window.navigator.showLesson("first-round");
        const Play& shown = window.exercise().surface().play();
        window.type(eventFrom("place g1 a1"));
        QTRY_VERIFY(!shown.holdsStep());
        QCOMPARE(shown.state().hand.size(), 4);
        press(window.page, "goOn");
        QCOMPARE(shown.state().hand.size(), 3);
        press(window.page, "previous");
        QCOMPARE(shown.state().hand.size(), 4);
    }

    void theTaskIsTheLargestTextAndNoRealPieceIsMoved()
    {
        Window window;
        window.navigator.showLesson("ships");
        window.type(eventFrom("place g1 a2"));
        const auto* request = window.page.findChild<QLabel*>("request");
        for (const QLabel* label : window.page.findChildren<QLabel*>()) {
            QVERIFY(label == request || !label->isVisible() ||
                    QFontInfo(label->font()).pixelSize() < QFontInfo(request->font()).pixelSize());
        }
        QVERIFY(!shownText(window.page).contains("On your table", Qt::CaseInsensitive));
    }

    void progressIsKeptByTheStep()
    {
        Window window;
        window.navigator.showLesson("placing");
        window.type(eventFrom("place g3 b2"));
        press(window.page, "leave");
        window.navigator.showLesson("placing");
        QVERIFY(shownText(window.page).contains("step 2 of 2"));
    }

    void sealedLessonsStayAway()
    {
        Window window;
        const auto lessonsListed = [&window] {
            int count = 0;
            for (const TileList* list : window.page.findChildren<TileList*>()) {
                const QAbstractItemModelTester tester(list->model());
                count += list->model()->rowCount();
            }
            return count;
        };
        QCOMPARE(lessonsListed(), std::ranges::count(teach::lessons(), 0, &teach::Lesson::chapter));
        window.navigator.showLesson("teleports");
        QVERIFY(window.page.findChild<ExerciseView*>() == nullptr);

        window.player.reveal(Spoilers::everything());
        QCOMPARE(lessonsListed(), std::ssize(teach::lessons()));
    }

    void hintsLeadThroughAPuzzle()
    {
        Window window;
        press(window.page, "learnTab1");
        emit window.page.findChild<TileList*>("easy")->chosen(0);
        const teach::Puzzle& puzzle = teach::puzzles().front();
        press(window.page, "hint");
        QCOMPARE(window.exercise().surface().board().overlay().suggestions.size(), 1U);

        window.exercise().surface().play().take(puzzle.exercise.solution);
        QVERIFY(StudyLog{window.player.journal()}.hasSolved(puzzle));
        QVERIFY(shownText(window.page).contains("The idea:"));
        press(window.page, "leave");
        QVERIFY(shownText(window.page).contains("Easy: 1 of"));
    }

    void refusalsPickTheNextLessonUntilItIsTaken()
    {
        Player player;
        Navigator navigator;
        StudyLog studies{player.journal()};
        studies.noteRefusal(Rule::DigDie);
        studies.noteRefusal(Rule::Digging);
        const teach::Lesson& digging = *teach::lessonById("digging");
        QCOMPARE(studies.suggestion(0)->lesson, &digging);
        studies.noteDone(digging, static_cast<int>(digging.tasks.size()) - 1);
        QCOMPARE(studies.suggestion(0)->lesson->id, "minute");
    }

    void aReviewedSlipCanBeTriedAgain()
    {
        Window window;
        const Game game =
            play("city roswell; fix mothership 11; fix research 15; fix excavator e4; roll 1 5 6 / 1 1",
                 "fix worker a1 w1; fix worker b1 w1; fix worker e1 g1; fix worker c4 g6; place g5 d1");
        const QString id = window.player.journal().startGame(game.record()).bookmark.id;
        const std::string costlyMoves =
            teach::writeCostlyMoves({{game.cursor() - 1, 100, "research", "place g5 d1"}});
        window.player.journal().storeReview(id, game.record(),
                                            {1, QString::fromStdString('\n' + costlyMoves)});

        press(window.page, "learnTab1");
        emit window.page.findChild<TileList*>("costlyMoves")->chosen(0);
        QTRY_VERIFY(window.page.findChild<ExerciseView*>() != nullptr);
        window.type(eventFrom("place g5 d4"));
        QCOMPARE(window.exercise().outcome(), teach::Outcome::Solved);
    }
};

SKYLOG_TEST(LearnPageTest)

} // namespace skylog

#include "learn_page_test.moc"

#include "core/coach/players/named_players.h"
#include "core/coach/review/habit.h"
#include "core/coach/review/pace.h"
#include "core/content/catalogue.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

/// The figures that resources/teach/habit-lessons.json quotes.
class HabitLessonsBenchmark : public QObject {
    Q_OBJECT

    static int winsInAHundred(const Setup& setup, const Style& style)
    {
        constexpr int games = 200;
        int won = 0;
        for (int game = 0; game < games; ++game) {
            Random dice{static_cast<std::uint64_t>(game) + 1};
            won += Game{playGame(setup, style, dice)}.state().result == Result::Won ? 1 : 0;
        }
        return qRound(100.0 * won / games);
    }

private slots:
    void paceOfWonGames()
    {
        const auto pace = paceOf(*builtInCatalogue().setupFor("roswell"));
        QVERIFY(pace);
        int round = 0;
        for (const Headway& headway : pace->rounds) {
            qInfo("after round %d: dug %d, research %d", round++, headway.dug, headway.research);
        }
    }

    /// Each habit's simulated player, and the same player without it.
    void costOfEachHabit()
    {
        Style sound = *styleNamed(idOf(Habit::DigsLate));
        sound.quirk = Quirk::None;
        const Setup roswell = *builtInCatalogue().setupFor("roswell");
        const Setup newYork = *builtInCatalogue().setupFor("new-york");
        qInfo("no habit: %d in Roswell, %d in New York", winsInAHundred(roswell, sound),
              winsInAHundred(newYork, sound));
        for (const Habit habit : allHabits) {
            if (habit != Habit::SavesAbilities) {
                qInfo("%s: %d", std::string{idOf(habit)}.c_str(),
                      winsInAHundred(habit == Habit::ForgetsRobots ? newYork : roswell,
                                     *styleNamed(idOf(habit))));
            }
        }
    }
};

SKYLOG_TEST(HabitLessonsBenchmark)

} // namespace skylog

#include "habit_lessons_benchmark.moc"

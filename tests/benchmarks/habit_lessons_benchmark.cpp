#include "core/coach/players/named_players.h"
#include "core/coach/review/habit.h"
#include "core/coach/review/pace.h"
#include "core/content/catalogue.h"
#include "core/record/chance.h"
#include "tests/support/runner.h"

#include <QTest>

namespace skylog {

/// The figures that resources/teach/habit-lessons.json quotes.
class HabitLessonsBenchmark : public QObject {
    Q_OBJECT

    static int winsInAHundred(Setup setup, const Style& style, int threat = 0)
    {
        constexpr int games = 200;
        int won = 0;
        for (int game = 0; game < games; ++game) {
            Random dice{static_cast<std::uint64_t>(game) + 1};
            if (threat > 0) {
                drawThreat(setup, threat, builtInCatalogue(), dice);
            }
            won += Game{playGame(setup, style, dice)}.state().result == Result::Won ? 1 : 0;
        }
        return qRound(100.0 * won / games);
    }

    /// The player of every habit, without it.
    static Style soundStyle()
    {
        Style style = *styleNamed(idOf(Habit::DigsLate));
        style.quirk = Quirk::None;
        return style;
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

    void costOfEachHabit()
    {
        const Setup roswell = *builtInCatalogue().setupFor("roswell");
        qInfo("no habit: %d", winsInAHundred(roswell, soundStyle()));
        for (const Habit habit : allHabits) {
            if (habit != Habit::ForgetsRobots && habit != Habit::SavesAbilities) {
                qInfo("%s: %d", std::string{idOf(habit)}.c_str(),
                      winsInAHundred(roswell, *styleNamed(idOf(habit))));
            }
        }
    }

    /// An easy game is won without robots and abilities, so these are played at the top threat level.
    void costOfUnusedHelp()
    {
        const Setup newYork = *builtInCatalogue().setupFor("new-york");
        Setup withTeam = *builtInCatalogue().setupFor("roswell");
        withTeam.team.push_back({Ability::Harper, false});
        withTeam.team.push_back({Ability::Legrand, false});
        for (const auto& [habit, setup] :
             {std::pair{"forgets-robots", newYork}, std::pair{"saves-abilities", withTeam}}) {
            qInfo("%s: %d, without the habit %d", habit, winsInAHundred(setup, *styleNamed(habit), maxThreat),
                  winsInAHundred(setup, soundStyle(), maxThreat));
        }
    }
};

SKYLOG_TEST(HabitLessonsBenchmark)

} // namespace skylog

#include "habit_lessons_benchmark.moc"

#include "core/coach/battles.h"
#include "core/coach/players/named_players.h"
#include "core/coach/review/habit_finder.h"
#include "tests/support/runner.h"

#include <QTest>

#include <map>

namespace skylog {
namespace {

int settingOr(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

struct NamedFirst {
    int games = 0;
    int won = 0;
    std::map<std::string, int> byHabit;

    QString text() const
    {
        QString counts;
        for (const auto& [habit, count] : byHabit) {
            counts += QString{" %1 %2"}.arg(QString::fromStdString(habit)).arg(count);
        }
        return QString{"%1 games, %2 won; named first:%3"}.arg(games).arg(won).arg(counts);
    }
};

/// A robot or an ability can be forgotten only where there is one, and abilities only show in a loss.
bool canShow(std::optional<Habit> habit, const Game& game)
{
    if (habit == Habit::SavesAbilities) {
        return !game.record().setup.team.empty() && game.state().result != Result::Won;
    }
    return habit != Habit::ForgetsRobots || !game.rules().board().spacesOf(RoomType::Robot).empty();
}

/// Base games and campaign battles in turn, at threat 0 to 2.
NamedFirst reviewGamesOf(std::string_view player)
{
    const int games = settingOr("SKYLOG_GAMES", 100);
    const auto seed = static_cast<std::uint64_t>(settingOr("SKYLOG_SEED", 1));
    NamedFirst named;
    for (std::size_t index = 0; named.games < games; ++index) {
        Random random = randomForGame(seed, index);
        const int threat = static_cast<int>(index % 3);
        const Setup setup =
            index % 2 == 0 ? drawBaseGame(threat, random) : drawCampaignBattle(threat, random);
        const Game game{playGame(setup, styleNamed(player).value(), random)};
        if (canShow(habitById(player), game)) {
            const std::vector<HabitShown> habits = worthNaming(habitsOf(game, Rating{}));
            ++named.games;
            named.won += game.state().result == Result::Won ? 1 : 0;
            ++named.byHabit[habits.empty() ? "none" : std::string{idOf(habits.front().habit)}];
        }
    }
    return named;
}

} // namespace

class HabitBenchmark : public QObject {
    Q_OBJECT

private slots:
    /// Each habit has a simulated player, good but for that habit, with its id for a name.
    void plantedHabits()
    {
        int found = 0;
        int games = 0;
        for (const Habit habit : allHabits) {
            const std::string id{idOf(habit)};
            NamedFirst named = reviewGamesOf(id);
            found += named.byHabit[id];
            games += named.games;
            qInfo("%s, found in %d: %s", id.c_str(), named.byHabit[id], qPrintable(named.text()));
        }
        qInfo("The planted habit is named first in %d of %d reviews", found, games);
    }

    void aStrongPlayerWithNoHabit() { qInfo("expert: %s", qPrintable(reviewGamesOf("expert").text())); }
};

SKYLOG_TEST(HabitBenchmark)

} // namespace skylog

#include "habit_benchmark.moc"

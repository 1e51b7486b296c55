#include "core/coach/battles.h"
#include "core/coach/players/named_players.h"
#include "core/coach/review/habit_finder.h"
#include "tests/support/runner.h"

#include <QTest>

#include <map>

namespace skylog {
namespace {

constexpr int gamesForEachHabit = 100;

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

/// A robot or an ability can be forgotten only where there is one.
bool hasRoomFor(std::optional<Habit> habit, const Setup& setup)
{
    if (habit == Habit::SavesAbilities) {
        return !setup.team.empty();
    }
    return habit != Habit::ForgetsRobots || !Rules{setup}.board().spacesOf(RoomType::Robot).empty();
}

/// A player who counts on their fingers, and misjudges what one thing is worth. Empty for a habit that is no
/// matter of judgement.
std::optional<Style> misjudging(Habit habit)
{
    Style style{.insight = 0.3F, .lookAhead = 4, .noise = 0.1F};
    Priorities& priorities = style.priorities;
    switch (habit) {
    case Habit::DigsLate: priorities.digging = -0.1F; break;
    case Habit::WastesResearch: priorities.research = -0.03F; break;
    case Habit::StarvesEnergy:
        priorities.energy = -0.15F;
        priorities.debt = 0;
        break;
    case Habit::HoardsEnergy: priorities.energy *= 5; break;
    case Habit::HitsIcons: priorities.time = -0.4F; break;
    case Habit::IgnoresShips:
        priorities.damage = -0.3F;
        priorities.lowShips = -0.15F;
        break;
    case Habit::LeavesRooms: return std::nullopt;
    case Habit::ForgetsRobots: priorities.robots = -0.2F; break;
    case Habit::SavesAbilities: priorities.character = 6; break;
    }
    return style;
}

std::optional<Style> withQuirk(Habit habit)
{
    return styleNamed(idOf(habit));
}

/// A weaker player, who overlooks many placements, with the same quirk.
std::optional<Style> distractedWithQuirk(Habit habit)
{
    const Style quirky = withQuirk(habit).value();
    Style style = styleNamed("distracted").value();
    style.quirk = quirky.quirk;
    style.quirkShare = quirky.quirkShare;
    return style;
}

/// Base games and campaign battles in turn, at threat 0 to 2.
NamedFirst reviewGamesOf(const Style& style, std::optional<Habit> planted)
{
    NamedFirst named;
    for (std::size_t index = 0; named.games < gamesForEachHabit; ++index) {
        Random random = randomForGame(1, index);
        const int threat = static_cast<int>(index % 3);
        const Setup setup =
            index % 2 == 0 ? drawBaseGame(threat, random) : drawCampaignBattle(threat, random);
        if (!hasRoomFor(planted, setup)) {
            continue;
        }
        const Game game{playGame(setup, style, random)};
        const bool won = game.state().result == Result::Won;
        if (!won || planted != Habit::SavesAbilities) {
            const std::vector<HabitShown> habits = worthNaming(habitsOf(game));
            ++named.games;
            named.won += won ? 1 : 0;
            ++named.byHabit[habits.empty() ? "none" : std::string{idOf(habits.front().habit)}];
        }
    }
    return named;
}

void reviewPlanted(std::optional<Style> (*plant)(Habit))
{
    int found = 0;
    int games = 0;
    for (const Habit habit : allHabits) {
        if (const std::optional<Style> style = plant(habit)) {
            const std::string id{idOf(habit)};
            NamedFirst named = reviewGamesOf(*style, habit);
            found += named.byHabit[id];
            games += named.games;
            qInfo("%s, found in %d: %s", id.c_str(), named.byHabit[id], qPrintable(named.text()));
        }
    }
    qInfo("The planted habit is named first in %d of %d reviews", found, games);
}

} // namespace

class HabitBenchmark : public QObject {
    Q_OBJECT

private slots:
    // The habits' factors were fitted to the first two kinds, on other games. They never saw the third.
    void aGoodPlayerWithAQuirk() { reviewPlanted(withQuirk); }
    void aPlayerWhoMisjudges() { reviewPlanted(misjudging); }
    void aDistractedPlayerWithAQuirk() { reviewPlanted(distractedWithQuirk); }

    void aStrongPlayerWithNoHabit()
    {
        qInfo("%s", qPrintable(reviewGamesOf(styleNamed("expert").value(), std::nullopt).text()));
    }
};

SKYLOG_TEST(HabitBenchmark)

} // namespace skylog

#include "habit_benchmark.moc"

#include "core/coach/review/appraisal.h"

#include "core/coach/rating/performance.h"
#include "core/coach/review/habit_finder.h"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace skylog {
namespace {

constexpr double hundredthsInOne = 100;
constexpr std::size_t mostGamesCompared = 5;
constexpr std::size_t fewestGamesCompared = 2;

double meanCostOf(Habit habit, std::span<const Appraisal> games)
{
    double sum = 0;
    for (const Appraisal& game : games) {
        sum += game.costOf(habit);
    }
    return games.empty() ? 0 : sum / static_cast<double>(games.size());
}

} // namespace

Appraisal appraise(const Record& record, const EventIndexes& hinted)
{
    Appraisal appraisal{.performance = performanceOf(record, hinted)};
    for (const HabitShown& shown : habitsOf(Game{record}, Rating{})) {
        appraisal.habitCosts[indexOf(shown.habit)] =
            std::round(shown.cost * hundredthsInOne) / hundredthsInOne;
    }
    return appraisal;
}

std::string writeAppraisal(const Appraisal& appraisal)
{
    std::string text = writePerformance(appraisal.performance) + ';';
    for (const Habit habit : allHabits) {
        if (const long cost = std::lround(appraisal.costOf(habit) * hundredthsInOne); cost > 0) {
            text += ' ' + std::string{idOf(habit)} + ' ' + std::to_string(cost);
        }
    }
    return text;
}

std::optional<Appraisal> readAppraisal(std::string_view text)
{
    const std::size_t split = text.find(';');
    const std::optional<Performance> performance = readPerformance(text.substr(0, split));
    if (split == std::string_view::npos || !performance) {
        return std::nullopt;
    }
    Appraisal appraisal{.performance = *performance};
    std::istringstream words{std::string{text.substr(split + 1)}};
    std::string id;
    for (int cost = 0; words >> id;) {
        const std::optional<Habit> habit = habitById(id);
        if (!habit || !(words >> cost) || cost < 0) {
            return std::nullopt;
        }
        appraisal.habitCosts[indexOf(*habit)] = cost / hundredthsInOne;
    }
    return appraisal;
}

HabitTrends trendsOf(std::span<const Appraisal> games)
{
    // A short history is split in halves; one too short for that counts whole as the latest games.
    const std::size_t earlierCount =
        games.size() < 2 * fewestGamesCompared ? 0 : std::min(games.size() / 2, mostGamesCompared);
    const auto latest = games.last(std::min(games.size() - earlierCount, mostGamesCompared));
    const auto earlier = games.first(games.size() - latest.size()).last(earlierCount);

    HabitTrends trends{.games = static_cast<int>(latest.size())};
    double greatest = leastCostNamed;
    for (const Habit habit : allHabits) {
        const double now = meanCostOf(habit, latest);
        if (now >= greatest) {
            greatest = now;
            trends.next = habit;
        }
        if (const double before = meanCostOf(habit, earlier); before >= leastCostNamed && now <= before / 2) {
            trends.fading.push_back(habit);
        }
    }
    if (trends.next) {
        std::erase(trends.fading, *trends.next);
        trends.gamesShowingNext =
            static_cast<int>(std::ranges::count_if(latest, [&trends](const Appraisal& game) {
                return game.costOf(*trends.next) >= leastCostNamed;
            }));
    }
    return trends;
}

} // namespace skylog

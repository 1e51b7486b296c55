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

double meanWeightOf(Habit habit, std::span<const Appraisal> games)
{
    double sum = 0;
    for (const Appraisal& game : games) {
        sum += game.weightOf(habit);
    }
    return games.empty() ? 0 : sum / static_cast<double>(games.size());
}

} // namespace

Appraisal appraise(const Record& record, const EventIndexes& hinted)
{
    Appraisal appraisal{.performance = performanceOf(record, hinted)};
    for (const HabitShown& shown : habitsOf(Game{record})) {
        appraisal.habitWeights[indexOf(shown.habit)] =
            std::round(shown.weight * hundredthsInOne) / hundredthsInOne;
    }
    return appraisal;
}

std::string writeAppraisal(const Appraisal& appraisal)
{
    std::string text = writePerformance(appraisal.performance) + ';';
    for (const Habit habit : allHabits) {
        if (const long weight = std::lround(appraisal.weightOf(habit) * hundredthsInOne); weight > 0) {
            text += ' ' + std::string{idOf(habit)} + ' ' + std::to_string(weight);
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
    for (int weight = 0; words >> id;) {
        const std::optional<Habit> habit = habitById(id);
        if (!habit || !(words >> weight) || weight < 0) {
            return std::nullopt;
        }
        appraisal.habitWeights[indexOf(*habit)] = weight / hundredthsInOne;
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
    double greatest = leastWeightNamed;
    for (const Habit habit : allHabits) {
        const double now = meanWeightOf(habit, latest);
        if (now >= greatest) {
            greatest = now;
            trends.next = habit;
        }
        if (const double before = meanWeightOf(habit, earlier);
            before >= leastWeightNamed && now <= before / 2) {
            trends.fading.push_back(habit);
        }
    }
    if (trends.next) {
        std::erase(trends.fading, *trends.next);
        trends.gamesShowingNext =
            static_cast<int>(std::ranges::count_if(latest, [&trends](const Appraisal& game) {
                return game.weightOf(*trends.next) >= leastWeightNamed;
            }));
    }
    return trends;
}

} // namespace skylog

#include "core/coach/review/habit.h"

#include <algorithm>

namespace skylog {

std::string_view idOf(Habit habit)
{
    constexpr std::array<std::string_view, allHabits.size()> ids{
        "digs-late",     "wastes-research", "starves-energy", "hoards-energy",  "hits-icons",
        "ignores-ships", "leaves-rooms",    "forgets-robots", "saves-abilities"};
    return ids[static_cast<std::size_t>(habit)];
}

std::optional<Habit> habitById(std::string_view id)
{
    const auto found = std::ranges::find(allHabits, id, [](Habit habit) { return idOf(habit); });
    return found == allHabits.end() ? std::nullopt : std::optional{*found};
}

std::string lessonIdOf(Habit habit)
{
    return "habit-" + std::string{idOf(habit)};
}

} // namespace skylog

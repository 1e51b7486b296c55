#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skylog {

/// A way of losing ground that a player repeats.
enum class Habit : std::uint8_t {
    DigsLate,
    WastesResearch,
    StarvesEnergy,
    HoardsEnergy,
    HitsIcons,
    IgnoresShips,
    LeavesRooms,
    ForgetsRobots,
    SavesAbilities,
};

inline constexpr std::array allHabits{Habit::DigsLate,     Habit::WastesResearch, Habit::StarvesEnergy,
                                      Habit::HoardsEnergy, Habit::HitsIcons,      Habit::IgnoresShips,
                                      Habit::LeavesRooms,  Habit::ForgetsRobots,  Habit::SavesAbilities};

/// "digs-late", as stored reviews and the command line spell it.
std::string_view idOf(Habit habit);
std::optional<Habit> habitById(std::string_view id);
/// "habit-digs-late"
std::string lessonIdOf(Habit habit);

/// A habit, as one game shows it.
struct HabitShown {
    Habit habit = Habit::DigsLate;
    double cost = 0; ///< In the player's log-odds of winning, which a decided game does not flatten.
    std::vector<int> rounds{}; ///< Those that show it.
    /// What those rounds add up to: spaces of digging or research forgone, rooms unpaid, energy lost, icons
    /// hit, ships that hit the city, rooms and digs unused, or abilities left.
    int amount = 0;
    int unpaidDigs = 0; ///< Dig dice for which no energy was left, where that is part of the habit.

    bool operator==(const HabitShown&) const = default;
};

} // namespace skylog

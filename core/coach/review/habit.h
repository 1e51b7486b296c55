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
    double weight = 0;         ///< By what it lost, and how plainly it shows. It serves to rank habits.
    std::vector<int> rounds{}; ///< Those that show it.
    /// What the rounds add up to: spaces of digging or research forgone on balance, rooms unpaid, energy
    /// lost, icons hit, ships that hit the city, rooms and digs unused, or abilities left.
    int amount = 0;
    int unpaidDigs = 0; ///< Dig dice for which no energy was left, where that is part of the habit.
    int valueLost = 0;  ///< In research rooms.

    bool operator==(const HabitShown&) const = default;
};

} // namespace skylog

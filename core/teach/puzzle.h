#pragma once

#include "core/teach/exercise.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace skylog::teach {

enum class Aim : std::uint8_t { Win, Survive };
enum class Grade : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array grades{Grade::Easy, Grade::Medium, Grade::Hard};

/// "Win this round" or "survive this round", in a position from a simulated game.
struct Puzzle {
    Aim aim = Aim::Win;
    Exercise exercise;
    int oneIn = 1; ///< One in so many ways to place the dice at random keeps the goal within reach.

    /// Made from the record, so progress stays with the position when the collection changes.
    std::string id() const;
    Grade grade() const;
};

/// A position where more placements than one in this many succeed is no puzzle.
inline constexpr int easiestOneIn = 8;

Goal goalOf(Aim aim, const State& start);
std::string_view spell(Aim aim);
std::string_view spell(Grade grade);

/// The base game's collection, from the easiest.
std::span<const Puzzle> puzzles();

/// A JSON array, as the command line prints it and as the collection is stored.
std::string writePuzzles(std::span<const Puzzle> collection);

} // namespace skylog::teach

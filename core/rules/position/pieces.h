#pragma once

#include "core/rules/containers/fixed_list.h"
#include "core/rules/position/geometry.h"

#include <array>
#include <compare>
#include <cstdint>

namespace skylog {

inline constexpr int maxPips = 6;
inline constexpr int greyDiceInBox = 3;
inline constexpr int whiteDiceInBox = 2;
inline constexpr int workerCount = greyDiceInBox + whiteDiceInBox;
inline constexpr int robotDiceInBox = 2;
inline constexpr int purpleShipsInBox = 5;
inline constexpr int whiteShipsInBox = 4;
inline constexpr int tokenCount = 6;

/// What a die shows: 1 to 6, or 0 while that is not known. It reads as a number, but is made only on purpose.
class Pips {
public:
    constexpr Pips() = default;
    constexpr explicit Pips(int value) : value_(static_cast<std::uint8_t>(value)) {}
    constexpr operator int() const { return value_; }

private:
    std::uint8_t value_ = 0;
};

enum class DieColour : std::uint8_t {
    Grey,
    White,
    Unknown, ///< A worker logged without its colour.
    Copy,    ///< A grey worker that is never rolled, and copies another when placed.
    Robot,
};

struct Die {
    DieColour colour = DieColour::Grey;
    Pips pips;

    constexpr bool operator==(const Die&) const = default;
    constexpr auto operator<=>(const Die&) const = default;
};

/// The unplaced workers, sorted by colour and then by value.
using Hand = FixedList<Die, workerCount>;

enum class ShipColour : std::uint8_t { Purple, White, Orange };
inline constexpr std::array shipColours{ShipColour::Purple, ShipColour::White, ShipColour::Orange};

enum class TokenSpot : std::uint8_t {
    Box,        ///< Out of play, or used up.
    Pool,       ///< Not yet turned up, or at hand.
    Active,     ///< Turned up for this round.
    Sky,        ///< On `cell`.
    Base,       ///< On `space`.
    City,       ///< Face up on the city.
    Mothership, ///< Taken off the sky.
    Track,      ///< On the damage track: token N lies N - 1 spaces before the limit.
};

/// Where one of a scenario's tokens lies.
struct TokenPlace {
    TokenSpot spot = TokenSpot::Box;
    Cell cell{};
    Space space{};
    bool faceDown = false;

    constexpr bool operator==(const TokenPlace&) const = default;
};

} // namespace skylog

#pragma once

#include "core/rules/ability.h"
#include "core/rules/position/pieces.h"
#include "core/rules/position/tiles.h"

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace skylog {

/// There is room for more dice than the box holds, so that a wrong roll reaches the rules.
struct Roll {
    using Values = FixedList<Pips, 6>;
    Values grey;
    Values white;

    bool operator==(const Roll&) const = default;
};

/// The rest of the dice phase was logged afterwards, as the dice lay. The events up to the rooms phase are
/// one way to reach the table's position: the order that was played, the colours and the rolls are not known.
struct WholeRound {
    bool operator==(const WholeRound&) const = default;
};

struct Place {
    Die die;
    Space space{};

    bool operator==(const Place&) const = default;
};

/// Resolves the room that holds `room`.
struct Use {
    Space room{};
    std::optional<std::uint8_t> steps{}; ///< Research stops after so many spaces.
    std::optional<Space> robot{};        ///< Where the robot goes; without it, none is built.
    bool red = false;                    ///< Fighters aim at red explosions.
    std::optional<Cell> also{};          ///< One more ship, beyond the fighters' value.
    std::optional<RoomType> first{};     ///< The effect that comes first, if not the printed one.
    SpaceSet with{};                     ///< Further rooms, resolved as one with this.

    bool operator==(const Use&) const = default;
};

struct Dig {
    bool operator==(const Dig&) const = default;
};

struct Skip {
    Space space{};
    bool operator==(const Skip&) const = default;
};

struct Scrap {
    Space space{};
    bool operator==(const Scrap&) const = default;
};

struct End {
    bool operator==(const End&) const = default;
};

struct Spawn {
    ColumnSet purple{};
    ColumnSet white{};
    ColumnSet orange{};
    bool repeatsColumn = false; ///< As typed, it put two ships of a colour on one drop point: never legal.

    ColumnSet of(ShipColour colour) const;
    ColumnSet& of(ShipColour colour);
    ColumnSet columns() const { return purple | white | orange; }
    bool operator==(const Spawn&) const = default;
};

/// What a token showed when it was turned up. Where a column is drawn, 1 is column a.
struct Token {
    int number = 1;
    bool operator==(const Token&) const = default;
};

/// What an ability is aimed at. A `Die` is an unplaced worker; without logged rolls it has no colour or
/// value.
using Target = std::variant<std::monostate, Space, Cell, Die, RoomType, ShipColour>;

enum class Verb : std::uint8_t {
    Set,      ///< The unplaced `target` becomes `number`.
    Raise,    ///< The worker or robot `target` (a Space or a Die) goes up by `number`.
    Ready,    ///< The robot on `target` becomes ready.
    Transfer, ///< The die on `target` goes to the space `to`.
    Build,    ///< A robot appears on the space `target`, replacing any worker there.
    Shoot,    ///< The ship on the cell `target` is shot down.
    Recall,   ///< The ship on `target` goes to the mothership.
    Move,     ///< The ship on `target` goes to the cell `to`.
    Hold,     ///< A waiting ship (a ShipColour), or one on a drop point (a Cell), stays out.
    Advance,  ///< Research goes up `number` spaces.
    Boost,    ///< The effect type `target`, or every type, has +1.
    Declare,  ///< The next fighters are strengthened.
    Gain,     ///< `number` energy.
    Drill,    ///< The excavator goes `number` spaces, for free.
    Repair,   ///< The worker on the tunnel `target` leaves token `number` there.
    Cover,    ///< A token covers the explosion on the cell `target`.
    Replace,  ///< The orange ship takes the place of the ship on `target`.
};

/// One small step of an ability. Only those that `legalEvents` lists are accepted.
struct Act {
    Ability by = Ability::None;
    Verb verb = Verb::Set;
    Target target{};
    Target to{};
    std::uint8_t number = 0;

    bool operator==(const Act&) const = default;
};

// The table differs from the app, and the table is right. A fix triggers and spends no ability.

enum class Track : std::uint8_t { Energy, Damage, Research, Mothership, Round };

struct FixTrack {
    Track track = Track::Energy;
    int value = 0;
    bool operator==(const FixTrack&) const = default;
};

struct FixExcavator {
    Space space{};
    bool operator==(const FixExcavator&) const = default;
};

/// Puts a ship on a cell, from the waiting ones or else the box. With no colour, the ship there leaves as if
/// shot.
struct FixShip {
    Cell cell;
    std::optional<ShipColour> colour{};
    bool operator==(const FixShip&) const = default;
};

/// Moves a ship (two Cells), or a worker or a robot (two Spaces).
struct FixMove {
    Target from;
    Target to;
    bool operator==(const FixMove&) const = default;
};

struct FixWaiting {
    ShipColour colour = ShipColour::Purple;
    int count = 0;
    bool operator==(const FixWaiting&) const = default;
};

/// Puts a worker or a robot on a space, or clears it. In the dice phase workers come from and go to the hand.
struct FixDie {
    Space space{};
    std::optional<Die> die{};
    bool exhausted = false; ///< Of a robot.
    bool operator==(const FixDie&) const = default;
};

/// The unplaced workers are exactly these, and the dice phase goes on.
struct FixHand {
    Roll dice;
    bool operator==(const FixHand&) const = default;
};

enum class Phase : std::uint8_t { Roll, Dice, Rooms, Spawn, Choice, Over };

/// Jumps to `Phase::Roll` (of the workers that are not placed), `Phase::Rooms` or `Phase::Spawn`.
struct FixPhase {
    Phase phase = Phase::Roll;
    bool operator==(const FixPhase&) const = default;
};

struct FixToken {
    int number = 1;
    TokenPlace place;
    bool operator==(const FixToken&) const = default;
};

/// Whether a character, or a city's limited ability, is used up. Making one unspent returns a ship that it
/// holds.
struct FixSpent {
    Ability ability = Ability::None;
    bool spent = true;
    bool operator==(const FixSpent&) const = default;
};

using Fix = std::variant<FixTrack, FixExcavator, FixShip, FixMove, FixWaiting, FixDie, FixHand, FixPhase,
                         FixToken, FixSpent>;

using Event = std::variant<Roll, Place, Use, Dig, Skip, Scrap, End, Spawn, Token, Act, Fix, WholeRound>;
using Events = std::vector<Event>;

/// Builds a visitor for `std::visit` out of lambdas.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace skylog

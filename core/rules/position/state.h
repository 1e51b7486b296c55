#pragma once

#include "core/rules/events/event.h"
#include "core/rules/position/pieces.h"
#include "core/rules/position/setup.h"

#include <array>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace skylog {

enum class Result : std::uint8_t { None, Won, LostDamage, LostMothership };

/// Where the round stands. A game rests on `SetUp`, `RoundStart` and `DiceEnd` only while a question is open.
enum class Step : std::uint8_t { SetUp, RoundStart, Roll, Dice, DiceEnd, Rooms, Spawn, Over };

/// A choice that blocks the game until it is answered. The scenario asks it.
enum class Question : std::uint8_t {
    None,
    Token,        ///< What the token just turned up shows: a `Token` event.
    ColumnToken,  ///< Which token is dealt to the leftmost column that has none: a `Token` event.
    OrangeColumn, ///< Which drop point the orange ship starts on: a `Token` event, 1 for column a.
    Cover,        ///< Which explosion a token covers: an `Act`.
    Replace,      ///< Which ship the orange one replaces: an `Act`.
};

/// The ships in the sky and on the drop points.
class Fleet {
public:
    RowSet rows(Column column, ShipColour colour) const { return rows_[indexOf(column)][indexOf(colour)]; }
    RowSet rows(Column column) const
    {
        const auto& byColour = rows_[indexOf(column)];
        return byColour[0] | byColour[1] | byColour[2];
    }
    bool occupies(Cell cell) const { return rows(cell.column).contains(cell.row); }
    std::optional<ShipColour> at(Cell cell) const;
    /// By column, and from the top within each.
    FixedList<Cell, purpleShipsInBox + whiteShipsInBox + 1> cells() const;
    int count(ShipColour colour) const;

    void put(Cell cell, ShipColour colour) { rows_[indexOf(cell.column)][indexOf(colour)].add(cell.row); }
    /// The cell must hold a ship.
    ShipColour take(Cell cell);

    bool operator==(const Fleet&) const = default;

private:
    std::array<std::array<RowSet, shipColours.size()>, columnCount> rows_{};
};

/// The workers and robots in the base.
class BaseDice {
public:
    SpaceSet workers() const { return workers_; }
    SpaceSet robots() const { return robots_; }
    SpaceSet exhausted() const { return exhausted_; }
    SpaceSet occupied() const { return workers_ | robots_; }
    /// The space must be occupied.
    Die at(Space space) const { return dice_[indexOf(space)]; }

    void put(Space space, Die die);
    Die take(Space space);
    void turn(Space space, int pips) { dice_[indexOf(space)].pips = Pips{pips}; }
    void setExhausted(Space space, bool exhausted);

    bool operator==(const BaseDice&) const = default;

private:
    SpaceSet workers_;
    SpaceSet robots_;
    SpaceSet exhausted_;
    std::array<Die, spaceCount> dice_{};
};

/// What the last events left on offer. It all lapses at the next event that is no `Act`, `Scrap`, `Fix` or
/// `WholeRound`.
struct Offers {
    std::uint8_t command = 0;          ///< Pips of a command room still to share out.
    std::optional<Space> robotBuilt{}; ///< A robot was just built here.
    std::optional<Place> pilot{};      ///< The worker that just flew fighters, and where it stood.
    std::uint8_t shotDown = 0;         ///< By those fighters.
    Act begun{};                       ///< The last step of a character's ability that has more to give.
    std::uint8_t left = 0;             ///< How much more.

    bool operator==(const Offers&) const = default;
};

/// What is remembered until the round ends.
struct RoundMemory {
    bool rolled = false;
    bool placed = false;
    bool asTheyLie = false;  ///< Since a `WholeRound`, dice have had no colour, and no order that is known.
    bool roomsBegun = false; ///< A room or the dig die was resolved, or a worker skipped.
    bool dug = false;
    bool energyRose = false;
    bool cityActed = false;
    bool fightersDeclared = false;
    RoomTypeSet boosted;
    SpaceSet transferred;                 ///< Robots that made their transfer.
    std::optional<ShipColour> heldBack{}; ///< One waiting ship of this colour does not spawn.

    bool operator==(const RoundMemory&) const = default;
};

/// A ship that is out of play until the mothership reaches a row.
struct Banished {
    ShipColour colour = ShipColour::Purple;
    std::uint8_t untilRow = 0;

    bool operator==(const Banished&) const = default;
};

/// A position. What never changes during a game is in `Rules`.
struct State {
    Step step = Step::SetUp;
    Question question = Question::None;
    Result result = Result::None;
    int round = 1;
    int energy = 0;
    int damage = 0;
    int research = 0;   ///< Spaces advanced from the start.
    int mothership = 0; ///< Its row.
    Space excavator{};

    Hand hand; ///< Values are 0 until they are rolled, and always without logged rolls.
    BaseDice base;
    std::optional<Space> digDie;

    Fleet ships;
    std::array<std::uint8_t, shipColours.size()> waitingShips{};
    std::optional<Banished> banished;
    std::optional<Spawn> justSpawned; ///< What the last event spawned by itself.

    std::array<TokenPlace, tokenCount> tokens{};
    std::uint8_t tokensToTurnUp = 0; ///< Tokens that have reached the city and await their number.
    std::array<RowSet, columnCount> coverChoices{}; ///< Explosions of which one in each column gets a token.

    std::array<bool, maxTeamSize> characterSpent{}; ///< In the order of the set-up's team.
    bool citySpent = false;                         ///< Its once-a-game ability.
    RoundMemory thisRound;
    Offers offers;

    Phase phase() const;
    bool isOver() const { return step == Step::Over; }
    int waiting(ShipColour colour) const { return waitingShips[indexOf(colour)]; }
    /// On the board, waiting or banished.
    int inPlay(ShipColour colour) const;
    int whiteSupply() const { return whiteShipsInBox - inPlay(ShipColour::White); }
    SpaceSet excavated() const { return spacesBefore(excavator); }
    SpaceSet emptyExcavated() const { return excavated() - base.occupied(); }
    /// Tokens are numbered from 1.
    const TokenPlace& token(int number) const { return tokens[static_cast<std::size_t>(number - 1)]; }
    BitSet<int> tokensAt(TokenSpot spot) const;
    bool hasTokenOn(Cell cell) const;

    bool operator==(const State&) const = default;
};

static_assert(std::is_trivially_copyable_v<State> && sizeof(State) <= 320,
              "The coach copies it millions of times");

} // namespace skylog

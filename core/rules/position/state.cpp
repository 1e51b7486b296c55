#include "core/rules/position/state.h"

#include <algorithm>

namespace skylog {

std::optional<ShipColour> Fleet::at(Cell cell) const
{
    for (const ShipColour colour : shipColours) {
        if (rows(cell.column, colour).contains(cell.row)) {
            return colour;
        }
    }
    return std::nullopt;
}

FixedList<Cell, purpleShipsInBox + whiteShipsInBox + 1> Fleet::cells() const
{
    FixedList<Cell, purpleShipsInBox + whiteShipsInBox + 1> found;
    for (const Column column : allColumns) {
        for (const int row : rows(column)) {
            found.add({column, row});
        }
    }
    return found;
}

int Fleet::count(ShipColour colour) const
{
    int total = 0;
    for (const Column column : allColumns) {
        total += rows(column, colour).size();
    }
    return total;
}

ShipColour Fleet::take(Cell cell)
{
    const ShipColour colour = at(cell).value_or(ShipColour::Purple);
    rows_[indexOf(cell.column)][indexOf(colour)].remove(cell.row);
    return colour;
}

void BaseDice::put(Space space, Die die)
{
    dice_[indexOf(space)] = die;
    (die.colour == DieColour::Robot ? robots_ : workers_).add(space);
}

Die BaseDice::take(Space space)
{
    const Die die = at(space);
    dice_[indexOf(space)] = {};
    workers_.remove(space);
    robots_.remove(space);
    exhausted_.remove(space);
    return die;
}

void BaseDice::setExhausted(Space space, bool exhausted)
{
    if (exhausted) {
        exhausted_.add(space);
    } else {
        exhausted_.remove(space);
    }
}

Phase State::phase() const
{
    if (question != Question::None) {
        return Phase::Choice;
    }
    switch (step) {
    case Step::Roll: return Phase::Roll;
    case Step::Dice: return Phase::Dice;
    case Step::Rooms: return Phase::Rooms;
    case Step::Spawn: return Phase::Spawn;
    case Step::Over: return Phase::Over;
    default: return Phase::Choice;
    }
}

int State::inPlay(ShipColour colour) const
{
    return ships.count(colour) + waiting(colour) + (banished && banished->colour == colour ? 1 : 0);
}

BitSet<int> State::tokensAt(TokenSpot spot) const
{
    BitSet<int> numbers;
    for (int number = 1; number <= tokenCount; ++number) {
        if (token(number).spot == spot) {
            numbers.add(number);
        }
    }
    return numbers;
}

bool State::hasTokenOn(Cell cell) const
{
    return std::ranges::any_of(tokens, [cell](const TokenPlace& place) {
        return place.spot == TokenSpot::Sky && place.cell == cell;
    });
}

} // namespace skylog

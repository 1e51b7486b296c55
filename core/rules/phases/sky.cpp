#include "core/rules/phases/sky.h"

#include <algorithm>

namespace skylog {
namespace {

bool announceDescent(Turn& turn, Cell from, int toRow)
{
    bool mayTrigger = true;
    for (const ActiveAbility& ability : turn.rules.abilities()) {
        if (ability.hooks->shipDescends != nullptr) {
            mayTrigger = ability.hooks->shipDescends(turn, from, toRow) && mayTrigger;
        }
    }
    return mayTrigger;
}

void hitCity(Turn& turn, Cell from, Ability by)
{
    const ShipColour colour = turn.state.ships.take(from);
    ++turn.state.waitingShips[indexOf(colour)];
    turn.report(ShipLeft{colour, from, Departure::HitCity, ShipPlace::Mothership}, {Rule::CityHit, by});
    announceDescent(turn, from, turn.board.skyHeight() + 1);
    const int damage = colour == ShipColour::Orange ? turn.traits.orangeDamage : 1;
    turn.takeDamage(damage, {Rule::CityHit, damage > 1 ? turn.rules.setup().scenario : Ability::None});
    turn.tell(&Hooks::cityHit);
}

void jumpUnlessBlocked(Turn& turn, Cell from, Cell to, Motion motion)
{
    if (turn.state.ships.occupies(to) || to.row <= turn.state.mothership) {
        turn.report(ShipBlocked{turn.state.ships.at(from).value_or(ShipColour::Purple), from},
                    Rule::SpacesTrigger);
    } else {
        shiftShip(turn, from, to, motion, Rule::SpacesTrigger);
    }
}

void triggerSpace(Turn& turn, Cell cell)
{
    const auto sideways = [cell](int by) {
        return Cell{static_cast<Column>(static_cast<int>(cell.column) + by), cell.row};
    };
    switch (turn.rules.markAt(turn.state, cell).symbol) {
    case SkySymbol::ArrowLeft: jumpUnlessBlocked(turn, cell, sideways(-1), Motion::Arrow); break;
    case SkySymbol::ArrowRight: jumpUnlessBlocked(turn, cell, sideways(1), Motion::Arrow); break;
    case SkySymbol::TeleportP:
    case SkySymbol::TeleportC:
        jumpUnlessBlocked(turn, cell, turn.board.teleportPartner(cell).value_or(cell), Motion::Teleport);
        break;
    case SkySymbol::Mothership: lowerMothership(turn, Rule::SpacesTrigger); break;
    default: break;
    }
}

bool isLost(const Turn& turn)
{
    const Result result = turn.result();
    return result == Result::LostDamage || result == Result::LostMothership;
}

} // namespace

void descend(Turn& turn, Column column, RowSet ships, const Descent& descent)
{
    if (descent.rows <= 0) {
        return;
    }
    RowSet landed;
    // Lowest first, so that no ship lands on one that has yet to move.
    while (!ships.empty()) {
        const Cell from{column, ships.last()};
        ships.remove(from.row);
        const Cell to{column, from.row + descent.rows};
        if (to.row > turn.board.lowestRow()) {
            hitCity(turn, from, descent.cause.ability);
            continue;
        }
        const ShipColour colour = turn.state.ships.take(from);
        turn.state.ships.put(to, colour);
        turn.report(ShipMoved{colour, from, to, descent.motion}, descent.cause);
        if (announceDescent(turn, from, to.row) && descent.triggers) {
            landed.add(to.row);
        }
    }
    for (const int row : landed) {
        if (turn.board.mark({column, row}).symbol != SkySymbol::None && !isLost(turn)) {
            triggerSpace(turn, {column, row});
        }
    }
}

void descendColumn(Turn& turn, Column column, const Descent& descent)
{
    descend(turn, column, turn.state.ships.rows(column), descent);
}

void shiftShip(Turn& turn, Cell from, Cell to, Motion motion, Cause cause)
{
    const ShipColour colour = turn.state.ships.take(from);
    turn.state.ships.put(to, colour);
    turn.report(ShipMoved{colour, from, to, motion}, cause);
    turn.tell(&Hooks::shipLeaves, from);
}

void sendToMothership(Turn& turn, Cell cell, Departure departure, Cause cause)
{
    const ShipColour colour = turn.state.ships.take(cell);
    ++turn.state.waitingShips[indexOf(colour)];
    turn.report(ShipLeft{colour, cell, departure, ShipPlace::Mothership}, cause);
    turn.tell(&Hooks::shipLeaves, cell);
}

void shootDown(Turn& turn, const ShipCells& cells, Cause cause)
{
    for (const Cell cell : cells) {
        const ShipColour colour = turn.state.ships.take(cell);
        const bool returns = turn.traits.countsAs(colour) == ShipColour::Purple;
        if (returns) {
            ++turn.state.waitingShips[indexOf(colour)];
        }
        turn.report(
            ShipLeft{colour, cell, Departure::ShotDown, returns ? ShipPlace::Mothership : ShipPlace::Supply},
            cause);
        turn.tell(&Hooks::shipLeaves, cell);
    }
    turn.tell(&Hooks::shotDown, cells);
}

void lowerMothership(Turn& turn, Cause cause)
{
    State& state = turn.state;
    const int from = state.mothership++;
    turn.report(MothershipMoved{from, state.mothership}, cause);
    const bool sweepsDropPoints = turn.rules.setup().house.contains(HouseRule::SweepDropPoints);
    for (const Column column : allColumns) {
        const Cell oldDropPoint{column, from};
        const Cell dropPoint{column, state.mothership};
        if (state.ships.occupies(dropPoint)) {
            sendToMothership(turn, dropPoint, Departure::Swept, Rule::MothershipDescends);
        }
        if (!state.ships.occupies(oldDropPoint)) {
            continue;
        }
        if (sweepsDropPoints) {
            sendToMothership(turn, oldDropPoint, Departure::Swept,
                             {Rule::MothershipDescends, HouseRule::SweepDropPoints});
        } else {
            shiftShip(turn, oldDropPoint, dropPoint, Motion::Ride, Rule::MothershipDescends);
        }
    }
    turn.tell(&Hooks::mothershipMoved);
}

ShipCells shipsInSky(const State& state)
{
    ShipCells found;
    for (const Cell cell : state.ships.cells()) {
        if (cell.row > state.mothership) {
            found.add(cell);
        }
    }
    return found;
}

ShipCells lowestOf(const ShipCells& cells)
{
    ShipCells lowest;
    for (const Cell cell : cells) {
        if (std::ranges::none_of(cells, [cell](Cell other) { return other.row > cell.row; })) {
            lowest.add(cell);
        }
    }
    return lowest;
}

} // namespace skylog

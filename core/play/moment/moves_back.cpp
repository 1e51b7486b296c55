#include "core/play/moment/moves_back.h"

#include "core/wording/landmarks.h"
#include "core/wording/names.h"
#include "core/wording/phrases.h"
#include "core/wording/piece_moves.h"

#include <QStringList>

#include <algorithm>
#include <cstdlib>

namespace skylog {
namespace {

/// The ships of a colour that `one` has and `other` lacks. Those on drop points go with the mothership.
std::vector<Cell> shipsOnlyIn(const State& one, const State& other, ShipColour colour)
{
    std::vector<Cell> cells;
    for (const Cell cell : one.ships.cells()) {
        const Cell there = cell.row == one.mothership ? Cell{cell.column, other.mothership} : cell;
        const bool stays = other.ships.at(there) == colour &&
                           (there.row == other.mothership) == (cell.row == one.mothership);
        if (one.ships.at(cell) == colour && !stays) {
            cells.push_back(cell);
        }
    }
    return cells;
}

int shipDistance(Cell one, Cell other)
{
    const int across = std::abs(static_cast<int>(one.column) - static_cast<int>(other.column));
    return (across * maxSkyRows) + std::abs(one.row - other.row);
}

} // namespace

MovesBack::MovesBack(const Rules& rules, const State& table, const State& wanted)
    : rules_(rules), table_(table), wanted_(wanted)
{
}

wording::Lines MovesBack::between(const Rules& rules, const State& table, const State& wanted)
{
    MovesBack moves{rules, table, wanted};
    if (const int rows = table.mothership - wanted.mothership; rows > 0) {
        moves.say(tr("Mothership: back up %n row(s).", nullptr, rows));
    } else if (rows < 0) {
        moves.say(tr("Mothership: down %n row(s).", nullptr, -rows));
    }
    const auto rides = [&table](Cell cell) { return cell.row == table.mothership; };
    if (!moves.lines_.empty() && std::ranges::any_of(table.ships.cells(), rides)) {
        moves.lines_.back().detail = tr("The ships on its drop points go with it.");
    }
    for (const ShipColour colour : shipColours) {
        moves.tellShips(colour);
    }
    moves.tellTracks();
    moves.tellDice();
    moves.tellTokensAndAbilities();
    return moves.lines_;
}

void MovesBack::tellShips(ShipColour colour)
{
    std::vector<Cell> gone = shipsOnlyIn(table_, wanted_, colour);
    std::vector<Cell> due = shipsOnlyIn(wanted_, table_, colour);
    while (!gone.empty() && !due.empty()) {
        const auto nearestTo = [&due](Cell cell) {
            return std::ranges::min_element(due, {},
                                            [cell](Cell other) { return shipDistance(cell, other); });
        };
        // Column by column from the top, and only then across, so that ships keep their order.
        auto from =
            std::ranges::find_if(gone, [&](Cell cell) { return nearestTo(cell)->column == cell.column; });
        const bool inColumn = from != gone.end();
        from = inColumn ? from : gone.begin();
        const auto to = inColumn ? std::ranges::find(due, from->column, &Cell::column) : nearestTo(*from);
        tellShipMove(*from, *to);
        due.erase(to);
        gone.erase(from);
    }
    const QString ship = wording::nameOf(colour);
    int toWait = wanted_.waiting(colour) - table_.waiting(colour);
    for (const Cell cell : gone) {
        const bool waits = toWait > 0;
        toWait -= waits ? 1 : 0;
        say((waits ? tr("%1 (%2): back onto the mothership.") : tr("%1 (%2): take it off the board."))
                .arg(ship, wording::landmark(rules_, table_, cell)));
    }
    for (const Cell cell : due) {
        const bool waited = toWait < 0;
        toWait += waited ? 1 : 0;
        say((waited ? tr("%1: from the mothership back into the sky (%2).")
                    : tr("%1: back into the sky (%2)."))
                .arg(ship, wording::landmark(rules_, wanted_, cell)));
    }
    if (toWait != 0) {
        say((toWait < 0 ? tr("%1: take %2 off the mothership.") : tr("%1: put %2 back on the mothership."))
                .arg(ship)
                .arg(std::abs(toWait)));
    }
}

void MovesBack::tellShipMove(Cell from, Cell to)
{
    const QString ship = wording::shipLabel(table_.ships, from, table_.ships.at(from).value_or(ShipColour{}));
    if (from.column == to.column && from.row > to.row) {
        say(tr("%1: back up %2 (%3).")
                .arg(ship, QString::number(from.row - to.row),
                     wording::landmarkInColumn(rules_, wanted_, to)));
    } else {
        say(tr("%1: back to its place (%2).").arg(ship, wording::landmark(rules_, wanted_, to)));
    }
}

void MovesBack::tellTracks()
{
    if (table_.damage != wanted_.damage) {
        say(tr("Damage: back to %1.").arg(wanted_.damage));
    }
    if (table_.energy != wanted_.energy) {
        say(tr("Energy: back to %1.").arg(wanted_.energy));
    }
    if (table_.research != wanted_.research) {
        say(wording::researchLine(rules_.board(), {.from = table_.research, .to = wanted_.research}).text);
    }
    if (table_.excavator != wanted_.excavator) {
        say(wording::excavatorLine(rules_, {table_.excavator, wanted_.excavator}).text);
    }
}

void MovesBack::tellDice()
{
    const auto lookOn = [](const State& state, Space space) {
        const bool holds = state.base.occupied().contains(space);
        return std::pair{holds ? state.base.at(space) : Die{}, state.base.exhausted().contains(space)};
    };
    QStringList off;
    QStringList on;
    for (const Space space : table_.base.occupied() | wanted_.base.occupied()) {
        const auto [die, exhausted] = lookOn(wanted_, space);
        if (lookOn(table_, space) == std::pair{die, exhausted}) {
            continue;
        }
        const QString place = wording::landmark(rules_, space);
        if (!wanted_.base.occupied().contains(space)) {
            off.append(QStringLiteral("%1 (%2)").arg(wording::nameOf(table_.base.at(space)), place));
        } else if (die.colour == DieColour::Robot) {
            say((exhausted ? tr("Robot (%1): showing %2, exhausted.") : tr("Robot (%1): showing %2, ready."))
                    .arg(place)
                    .arg(int{die.pips}));
        } else {
            on.append(QStringLiteral("%1 (%2)").arg(wording::nameOf(die), place));
        }
    }
    if (!off.isEmpty()) {
        say(tr("Take out of the base: %1.").arg(off.join(QStringLiteral("; "))));
    }
    if (!on.isEmpty()) {
        say(tr("Put back in the base: %1.").arg(on.join(QStringLiteral("; "))));
    }
}

void MovesBack::tellTokensAndAbilities()
{
    for (int number = 1; number <= tokenCount; ++number) {
        if (table_.token(number) != wanted_.token(number)) {
            say(tr("Token %1: as it was (%2).")
                    .arg(number)
                    .arg(wording::tokenPlaceText(rules_, number, wanted_.token(number))));
        }
    }
    for (const ActiveAbility& active : rules_.abilities()) {
        if (rules_.isSpent(table_, active.ability) && !rules_.isSpent(wanted_, active.ability)) {
            say(tr("%1: unused again.").arg(wording::nameOf(active.ability)));
        }
    }
}

} // namespace skylog

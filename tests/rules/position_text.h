#pragma once

#include "core/record/game.h"
#include "core/record/notation.h"

#include <QString>
#include <QStringList>

#include <stdexcept>

namespace skylog {

/// As "a0 b5 c3w": cells, with a letter for any ship that is not purple.
inline QString shipsOf(const Game& game, ColumnSet columns = allColumns)
{
    QStringList ships;
    for (const Cell cell : game.state().ships.cells()) {
        if (columns.contains(cell.column)) {
            const bool white = game.state().ships.at(cell) == ShipColour::White;
            ships << QString::fromStdString(spell(cell)) + (white ? "w" : "");
        }
    }
    return ships.join(' ');
}

template <typename Thing>
QString spelt(Thing thing)
{
    return QString::fromStdString(spell(thing));
}

/// The first effect of a kind that the last event had; it throws if there is none.
template <typename Kind>
Kind lastEffect(const Game& game)
{
    for (const Effect& effect : game.effectsOf(game.cursor() - 1)) {
        if (const Kind* found = effect.as<Kind>()) {
            return *found;
        }
    }
    throw std::out_of_range("The last event had no such effect");
}

} // namespace skylog

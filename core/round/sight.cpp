#include "core/round/sight.h"

#include <algorithm>

namespace skylog {
namespace {

Reading readColumn(const State& state, Column column)
{
    Reading reading = 0;
    for (const ShipColour colour : shipColours) {
        RowSet rows = state.ships.rows(column, colour);
        // A drop point is the same place to the eye, whichever row the mothership is in.
        if (rows.contains(state.mothership)) {
            rows.remove(state.mothership);
            rows.add(0);
        }
        reading = (reading << unsigned{maxSkyRows + 1}) | rows.bits();
    }
    return reading;
}

Reading readBaseColumn(const State& state, Column column)
{
    Reading reading = 0;
    for (const Space space : spacesIn(column)) {
        const int robot = state.base.robots().contains(space) ? maxPips : 0;
        reading = (reading << 4U) | indexOf(state.base.at(space).pips + robot);
    }
    return reading;
}

Reading readWaiting(const State& state)
{
    Reading reading = 0;
    for (const std::uint8_t ships : state.waitingShips) {
        reading = (reading << 4U) | ships;
    }
    return reading;
}

} // namespace

Reading readingOf(const Sight& sight, const State& before, const State& state)
{
    if (state.isOver() && sight.kind != SightKind::Ending) {
        return 0;
    }
    switch (sight.kind) {
    case SightKind::Ending: return indexOf(state.result);
    case SightKind::TurnedTokens: return tokensTurnedUp(before, state).bits();
    case SightKind::Mothership: return indexOf(state.mothership);
    case SightKind::Ship:
        return indexOf(
            std::ranges::find_if(sight.cells, [&](Cell cell) { return state.ships.occupies(cell); }) -
            sight.cells.begin());
    case SightKind::SkyColumn: return readColumn(state, sight.column);
    case SightKind::Damage: return indexOf(state.damage);
    case SightKind::Waiting: return readWaiting(state);
    case SightKind::Research: return indexOf(state.research);
    case SightKind::Banished: return state.banished ? state.banished->untilRow : 0;
    case SightKind::BaseToken: {
        const TokenPlace& place = state.token(sight.token);
        return place.spot == TokenSpot::Base
                   ? (indexOf(columnOf(place.space)) * baseRowCount) + indexOf(rowOf(place.space))
                   : 0;
    }
    case SightKind::CityTokens: return state.tokensAt(TokenSpot::City).bits();
    case SightKind::SkyTokens: return skyTokenRows(state, sight.column).bits();
    case SightKind::RobotColumns: return robotColumns(state).bits();
    case SightKind::BaseColumn: return readBaseColumn(state, sight.column);
    }
    return 0;
}

const std::vector<Sight>& fixedSights()
{
    static const std::vector<Sight> sights = [] {
        std::vector<Sight> all;
        for (const SightKind kind : {SightKind::Ending, SightKind::TurnedTokens, SightKind::Mothership,
                                     SightKind::Damage, SightKind::Waiting, SightKind::Research,
                                     SightKind::Banished, SightKind::CityTokens, SightKind::RobotColumns}) {
            all.push_back({kind});
        }
        for (const Column column : allColumns) {
            for (const SightKind kind : {SightKind::SkyColumn, SightKind::SkyTokens, SightKind::BaseColumn}) {
                all.push_back({kind, column});
            }
        }
        for (int token = 1; token <= tokenCount; ++token) {
            all.push_back({.kind = SightKind::BaseToken, .token = token});
        }
        return all;
    }();
    return sights;
}

Look lookOf(const State& before, const State& state)
{
    Look look;
    look.reserve(fixedSights().size());
    for (const Sight& sight : fixedSights()) {
        look.push_back(readingOf(sight, before, state));
    }
    return look;
}

BitSet<int> tokensTurnedUp(const State& before, const State& state)
{
    return before.tokensAt(TokenSpot::Pool) - state.tokensAt(TokenSpot::Pool);
}

RowSet skyTokenRows(const State& state, Column column)
{
    RowSet rows;
    for (const int number : state.tokensAt(TokenSpot::Sky)) {
        if (const Cell cell = state.token(number).cell; cell.column == column) {
            rows.add(cell.row);
        }
    }
    return rows;
}

ColumnSet robotColumns(const State& state)
{
    ColumnSet columns;
    for (const Space space : state.base.robots()) {
        columns.add(columnOf(space));
    }
    return columns;
}

} // namespace skylog

#include "core/rules/abilities/abilities.h"
#include "core/rules/phases/turn.h"

#include <algorithm>

namespace skylog::abilities {
namespace {

void foldStorm(Traits& traits, bool /*strong*/)
{
    traits.tokensInPlay = columnCount;
    traits.skyTokensBlankTheirCell = true;
}

/// The column's own token, or else one from the mothership.
std::optional<int> cloudFor(const State& state, Column column)
{
    for (const int number : state.tokensAt(TokenSpot::Sky)) {
        if (state.token(number).cell.column == column) {
            return number;
        }
    }
    const BitSet<int> spare = state.tokensAt(TokenSpot::Mothership);
    return spare.empty() ? std::nullopt : std::optional{spare.first()};
}

void coverCell(Turn& turn, Cell cell)
{
    turn.state.coverChoices[indexOf(cell.column)] = {};
    if (const auto number = cloudFor(turn.state, cell.column)) {
        turn.moveToken(*number, {TokenSpot::Sky, cell}, Ability::Storm);
    }
}

void coverOneOf(Turn& turn, Column column, RowSet rows)
{
    if (rows.size() == 1) {
        coverCell(turn, {column, rows.first()});
    } else if (cloudFor(turn.state, column)) {
        turn.state.coverChoices[indexOf(column)] = rows;
    }
}

RowSet weakestExplosions(const Board& board, Column column)
{
    RowSet rows;
    for (int row = 1; row <= board.skyHeight(); ++row) {
        const SkyMark mark = board.mark({column, row});
        if (!mark.isExplosion()) {
            continue;
        }
        const int weakest = rows.empty() ? mark.number : board.mark({column, rows.first()}).number;
        if (mark.number < weakest) {
            rows = {};
        }
        if (mark.number <= weakest) {
            rows.add(row);
        }
    }
    return rows;
}

void gatherClouds(Turn& turn)
{
    std::fill_n(turn.state.tokens.begin(), columnCount, TokenPlace{TokenSpot::Mothership});
    for (const Column column : allColumns) {
        coverOneOf(turn, column, weakestExplosions(turn.board, column));
    }
}

void clearClouds(Turn& turn, ColumnSet columns, int firstRow, int lastRow)
{
    for (const int number : turn.state.tokensAt(TokenSpot::Sky)) {
        const Cell cell = turn.state.token(number).cell;
        if (columns.contains(cell.column) && cell.row >= firstRow && cell.row <= lastRow) {
            turn.moveToken(number, {TokenSpot::Mothership}, Ability::Storm);
        }
    }
}

bool passClouds(Turn& turn, Cell from, int toRow)
{
    clearClouds(turn, {from.column}, from.row, toRow - 1);
    return true;
}

void coverWrecks(Turn& turn, const ShipCells& cells)
{
    for (const Column column : allColumns) {
        RowSet rows;
        for (const Cell cell : cells) {
            if (cell.column == column && turn.board.mark(cell).isExplosion()) {
                rows.add(cell.row);
            }
        }
        coverOneOf(turn, column, rows);
    }
}

Question askCover(const Rules& /*rules*/, const State& state)
{
    return std::ranges::all_of(state.coverChoices, &RowSet::empty) ? Question::None : Question::Cover;
}

void offerCover(const Offering& offering)
{
    for (const Column column : allColumns) {
        for (const int row : offering.state.coverChoices[indexOf(column)]) {
            offering.add(Verb::Cover, Cell{column, row});
        }
    }
}

} // namespace

const Hooks storm{
    .fold = foldStorm,
    .setUp = gatherClouds,
    .shipDescends = passClouds,
    .shipLeaves = [](Turn& turn, Cell cell) { clearClouds(turn, {cell.column}, cell.row, cell.row); },
    .shotDown = coverWrecks,
    .mothershipMoved = [](Turn& turn) { clearClouds(turn, allColumns, 0, turn.state.mothership); },
    .asks = askCover,
    .offer = offerCover,
    .act = [](Turn& turn, const Act& act) { coverCell(turn, std::get<Cell>(act.target)); },
};

} // namespace skylog::abilities

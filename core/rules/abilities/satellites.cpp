#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"

namespace skylog::abilities {
namespace {

void foldSatellites(Traits& traits, bool /*strong*/)
{
    traits.tokensInPlay = columnCount;
    traits.skipsBottomResearch = true;
    traits.skyTokensBlockPushes = true;
}

Question askSatellite(const Rules& /*rules*/, const State& state)
{
    return state.step == Step::SetUp && hasPooledToken(state) ? Question::ColumnToken : Question::None;
}

void dealSatellite(Turn& turn, int number)
{
    ColumnSet empty = allColumns;
    for (const int dealt : turn.state.tokensAt(TokenSpot::Sky)) {
        empty.remove(turn.state.token(dealt).cell.column);
    }
    const Cell cell{empty.first(), turn.board.skyHeight() + 1 - number};
    turn.moveToken(number, {TokenSpot::Sky, cell}, Ability::Satellites);
}

bool destroySatellite(Turn& turn, Cell from, int toRow)
{
    bool landedOnOne = false;
    for (const int number : turn.state.tokensAt(TokenSpot::Sky)) {
        const Cell cell = turn.state.token(number).cell;
        if (cell.column == from.column && cell.row > from.row && cell.row <= toRow) {
            landedOnOne = landedOnOne || cell.row == toRow;
            turn.moveToken(number, {}, Ability::Satellites);
            turn.setBackResearch(1, Ability::Satellites);
        }
    }
    return !landedOnOne;
}

} // namespace

const Hooks satellites{
    .fold = foldSatellites,
    .setUp = [](Turn& turn) { poolTokens(turn.state, 1, columnCount); },
    .shipDescends = destroySatellite,
    .asks = askSatellite,
    .tokenTurned = dealSatellite,
};

} // namespace skylog::abilities

#include "core/rules/fixes/fixes.h"

#include "core/rules/fixes/fix_dice.h"
#include "core/rules/phases/dice_phase.h"

#include <utility>

namespace skylog {
namespace {

constexpr int lastRound = 99;

bool canHoldShip(const Rules& rules, const State& state, Cell cell)
{
    return cell.row >= state.mothership && cell.row <= rules.board().lowestRow();
}

int shipsInBox(const Rules& rules, ShipColour colour)
{
    return colour == ShipColour::Purple ? purpleShipsInBox : rules.shipsInGame(colour);
}

void putMothership(State& state, int row)
{
    const Fleet before = state.ships;
    for (const Cell cell : before.cells()) {
        if (cell.row > state.mothership && cell.row <= row) {
            ++state.waitingShips[indexOf(state.ships.take(cell))];
        }
    }
    for (const Column column : allColumns) {
        if (before.occupies({column, state.mothership})) {
            state.ships.put({column, row}, state.ships.take({column, state.mothership}));
        }
    }
    state.mothership = row;
}

Verdict mend(const Rules& rules, State& state, const FixTrack& fix)
{
    const Board& board = rules.board();
    const std::array tops{board.maxEnergy(), board.damageLimit(), board.researchTop(), board.skullRow(),
                          lastRound};
    const int least = fix.track == Track::Round ? 1 : 0;
    const int most = tops[indexOf(fix.track)];
    if (fix.value < least || fix.value > most) {
        return Refusal{Fault::FixOffTrack, {}, {}, least, most};
    }
    switch (fix.track) {
    case Track::Energy: state.energy = fix.value; break;
    case Track::Damage: state.damage = fix.value; break;
    case Track::Research: state.research = fix.value; break;
    case Track::Mothership: putMothership(state, fix.value); break;
    case Track::Round:
        state.round = fix.value;
        if (state.step <= Step::Dice && !state.thisRound.rolled && !state.thisRound.placed) {
            state.hand = freshHand(rules, state.round);
        }
        break;
    }
    return std::nullopt;
}

Verdict mend(const Rules& rules, State& state, const FixShip& fix)
{
    if (!canHoldShip(rules, state, fix.cell) || (!fix.colour && !state.ships.occupies(fix.cell))) {
        return Refusal{Fault::FixBadPlace};
    }
    if (state.ships.at(fix.cell) == fix.colour) {
        return std::nullopt;
    }
    if (state.ships.occupies(fix.cell)) {
        const ShipColour removed = state.ships.take(fix.cell);
        if (rules.traits().countsAs(removed) == ShipColour::Purple) {
            ++state.waitingShips[indexOf(removed)];
        }
    }
    if (!fix.colour) {
        return std::nullopt;
    }
    if (state.waiting(*fix.colour) > 0) {
        --state.waitingShips[indexOf(*fix.colour)];
    } else if (state.inPlay(*fix.colour) >= shipsInBox(rules, *fix.colour)) {
        return Refusal{Fault::FixLacksPiece};
    }
    state.ships.put(fix.cell, *fix.colour);
    return std::nullopt;
}

Verdict mend(const Rules& rules, State& state, const FixMove& fix)
{
    if (std::holds_alternative<Space>(fix.from) && std::holds_alternative<Space>(fix.to)) {
        return moveDieByFix(rules, state, std::get<Space>(fix.from), std::get<Space>(fix.to));
    }
    const Cell* from = std::get_if<Cell>(&fix.from);
    const Cell* to = std::get_if<Cell>(&fix.to);
    if (from == nullptr || to == nullptr || !canHoldShip(rules, state, *from) ||
        !canHoldShip(rules, state, *to) || !state.ships.occupies(*from) || state.ships.occupies(*to)) {
        return Refusal{Fault::FixBadPlace};
    }
    state.ships.put(*to, state.ships.take(*from));
    return std::nullopt;
}

Verdict mend(const Rules& rules, State& state, const FixWaiting& fix)
{
    const int most = shipsInBox(rules, fix.colour) - state.inPlay(fix.colour) + state.waiting(fix.colour);
    if (fix.count < 0 || fix.count > most) {
        return Refusal{Fault::FixLacksPiece, {}, {}, fix.count, most};
    }
    state.waitingShips[indexOf(fix.colour)] = static_cast<std::uint8_t>(fix.count);
    return std::nullopt;
}

Verdict mend(const Rules& rules, State& state, const FixToken& fix)
{
    if (fix.number < 1 || fix.number > rules.traits().tokensInPlay) {
        return Refusal{Fault::FixLacksPiece};
    }
    const TokenPlace& place = fix.place;
    if (place.spot == TokenSpot::Sky && (place.cell.row < 1 || place.cell.row > rules.board().skyHeight())) {
        return Refusal{Fault::FixBadPlace};
    }
    if (place.spot == TokenSpot::Active) {
        for (const int other : state.tokensAt(TokenSpot::Active)) {
            state.tokens[indexOf(other - 1)] = {TokenSpot::Pool};
        }
    }
    state.tokens[indexOf(fix.number - 1)] = place;
    return std::nullopt;
}

Verdict mend(const Rules& rules, State& state, const FixSpent& fix)
{
    const ActiveAbility* ability = rules.find(fix.ability);
    if (ability != nullptr && ability->teamIndex >= 0) {
        state.characterSpent[indexOf(ability->teamIndex)] = fix.spent;
        if (!fix.spent && ability->hooks->unspent != nullptr) {
            ability->hooks->unspent(state);
        }
    } else if (fix.ability == rules.setup().city.ability && rules.traits().cityActsOncePerGame) {
        state.citySpent = fix.spent;
    } else if (ability != nullptr && ability->hooks->limitedEachRound != nullptr &&
               ability->hooks->limitedEachRound(ability->strong)) {
        state.thisRound.cityActed = fix.spent;
    } else {
        return Refusal{Fault::FixLacksPiece, fix.ability};
    }
    return std::nullopt;
}

Verdict mendAny(const Rules& rules, State& state, const Fix& fix)
{
    return std::visit([&](const auto& each) { return mend(rules, state, each); }, fix);
}

} // namespace

Verdict judge(const Rules& rules, const State& state, const Fix& fix)
{
    State trial = state;
    return mendAny(rules, trial, fix);
}

void perform(Turn& turn, const Fix& fix)
{
    mendAny(turn.rules, turn.state, fix);
}

} // namespace skylog

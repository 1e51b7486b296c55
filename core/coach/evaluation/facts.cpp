#include "core/coach/evaluation/facts.h"

#include "core/coach/evaluation/projection.h"

#include <algorithm>

namespace skylog {
namespace {

template <FactKind Kind, typename A = int, typename B = int, typename C = int>
[[gnu::always_inline]] inline void note(FactList& facts, A a = {}, B b = {}, C c = {})
{
    constexpr IndexBlock block = factBlocks.block(Kind);
    facts.add(block.index(static_cast<int>(a), static_cast<int>(b), static_cast<int>(c)));
}

int cellNumber(Cell cell)
{
    return (cell.row * columnCount) + static_cast<int>(cell.column);
}

void noteTracks(const Rules& rules, const State& state, const Projection& projection, FactList& facts)
{
    const Board& board = rules.board();
    const RowAction next = board.skyRow(std::min(state.mothership + 1, board.skyHeight())).action;
    const int setback =
        next.kind == ActionKind::Research && projection.research < board.researchTop() ? next.amount : 0;
    const int cavedIn = next.kind == ActionKind::Excavator ? next.amount : 0;

    note<FactKind::Mothership>(facts, state.mothership);
    note<FactKind::DamageLeft>(facts, rules.damageLimit(state) - state.damage);
    note<FactKind::Energy>(facts, state.energy);
    note<FactKind::EnergyLeft>(facts, projection.energy - lowestEnergy, !projection.openColumns.empty());
    note<FactKind::Research>(facts, state.research);
    note<FactKind::ResearchAfter>(facts, projection.research);
    note<FactKind::ResearchNext>(facts, projection.research - setback);
    note<FactKind::ResearchGain>(facts, projection.research - state.research);
    note<FactKind::Excavator>(facts, state.excavator);
    note<FactKind::ExcavatorAfter>(facts, projection.excavator);
    note<FactKind::ExcavatorNext>(
        facts, std::max(board.excavatorStart(), stepAlong(projection.excavator, -cavedIn)));
    if (state.digDie) {
        note<FactKind::Digging>(facts);
    }
}

void noteHand(const State& state, FactList& facts)
{
    const bool rolled = state.step == Step::Dice;
    int white = 0;
    int alike = 0;
    std::optional<Die> previous;
    for (const Die die : state.hand) {
        const bool isWhite = die.colour == DieColour::White;
        white += isWhite ? 1 : 0;
        alike = die == previous ? alike + 1 : 0;
        previous = die;
        if (rolled || die.colour == DieColour::Copy) {
            note<FactKind::HandDie>(facts, isWhite, die.pips, alike);
        }
    }
    note<FactKind::Step>(facts, state.step, state.hand.size());
    note<FactKind::HandShape>(facts, state.hand.size() - white, white, rolled);
}

void noteBase(const Rules& rules, const State& state, const Projection& projection, FactList& facts)
{
    for (const Space space : state.base.workers()) {
        if (space != state.digDie) {
            note<FactKind::Worker>(facts, space, state.base.at(space).pips);
        }
    }
    for (const Space space : state.base.robots()) {
        note<FactKind::Robot>(facts, space, state.base.at(space).pips,
                              state.base.exhausted().contains(space));
    }
    const auto notePower = [&](RoomType type, int value) {
        if (value > 0) {
            note<FactKind::RoomPower>(facts, type, value, !projection.openColumns.empty());
        }
    };
    notePower(RoomType::Fighter, projection.fighters);
    notePower(RoomType::Robot, projection.robot);
    notePower(RoomType::Command, projection.command);

    const auto track = rules.board().researchTrack();
    const int nextCost =
        track[std::min(static_cast<std::size_t>(projection.research), track.size() - 1)].cost;
    for (const auto& [room, missing, value] : projection.unfinished) {
        const bool isLab = room->has(RoomType::Research);
        note<FactKind::Unfinished>(facts, room->anchor, missing - 1);
        note<FactKind::UnfinishedNeed>(facts, isLab ? RoomType::Research : room->effects[0], missing - 1,
                                       isLab ? nextCost - value - room->modifier + 1 : value);
    }
}

ShipStanding standingOf(const Rules& rules, const State& state, const Projection& projection, Cell cell)
{
    if (projection.openColumns.contains(cell.column)) {
        return ShipStanding::ToMove;
    }
    if (withinReach(rules, state, cell, projection.fighters)) {
        return ShipStanding::Doomed;
    }
    return cell.row <= state.mothership + 1 ? ShipStanding::WithMothership : ShipStanding::Settled;
}

void noteShips(const Rules& rules, const State& state, const Projection& projection, FactList& facts)
{
    int whites = state.waiting(ShipColour::White);
    for (const Column column : allColumns) {
        const RowSet white = state.ships.rows(column, ShipColour::White);
        const RowSet orange = state.ships.rows(column, ShipColour::Orange);
        for (const int row : state.ships.rows(column)) {
            const Cell cell{column, row};
            const ShipStanding standing = standingOf(rules, state, projection, cell);
            const int colour = (white.contains(row) ? 1 : 0) + (orange.contains(row) ? 2 : 0);
            whites += white.contains(row) && standing != ShipStanding::Doomed ? 1 : 0;
            note<FactKind::Ship>(facts, cellNumber(cell), standing, colour);
        }
    }
    note<FactKind::WhitesLeft>(facts, whites);
    for (const ShipColour colour : shipColours) {
        if (state.waiting(colour) > 0) {
            note<FactKind::Waiting>(facts, colour, state.waiting(colour));
        }
    }
}

/// The drops, 1 to 6 as bits 0 to 5, that stop one of `ships` on one of `rows`.
int dropsOnto(RowSet ships, RowSet rows)
{
    unsigned drops = 0;
    for (const int ship : ships) {
        drops |= rows.bits() >> static_cast<unsigned>(ship + 1);
    }
    return static_cast<int>(drops % dropPatterns);
}

void noteTokens(const State& state, ColumnSet open, FactList& facts)
{
    for (int number = 1; number <= tokenCount; ++number) {
        const TokenPlace& place = state.token(number);
        if (place.spot == TokenSpot::Sky) {
            note<FactKind::SkyToken>(facts, cellNumber(place.cell));
            const int drops = dropsOnto(state.ships.rows(place.cell.column), {place.cell.row});
            if (drops != 0 && open.contains(place.cell.column)) {
                note<FactKind::ColumnToken>(facts, place.cell.column,
                                            std::countr_zero(static_cast<unsigned>(drops)));
            }
        } else if (place.spot == TokenSpot::Base) {
            note<FactKind::BaseToken>(facts, place.space);
        } else if (place.spot != TokenSpot::Box) {
            note<FactKind::Token>(facts, place.spot, number - 1);
        }
    }
}

void noteAbilities(const Rules& rules, const State& state, FactList& facts)
{
    const auto remember = [&facts](bool holds, RoundNote what, int amount = 0) {
        if (holds) {
            note<FactKind::Memory>(facts, what, amount);
        }
    };
    const RoundMemory& round = state.thisRound;
    remember(state.citySpent, RoundNote::CitySpent);
    remember(round.cityActed, RoundNote::CityActed);
    remember(round.roomsBegun, RoundNote::RoomsBegun);
    remember(state.offers.command > 0, RoundNote::Command, state.offers.command);
    remember(state.offers.robotBuilt.has_value(), RoundNote::RobotBuilt);
    if (rules.traits().tokensInPlay > 0) {
        remember(round.energyRose, RoundNote::EnergyRose);
        remember(state.tokensToTurnUp > 0, RoundNote::TokensToTurnUp, state.tokensToTurnUp);
    }
    if (rules.setup().team.empty()) {
        return;
    }
    for (std::size_t member = 0; member < rules.setup().team.size(); ++member) {
        if (!state.characterSpent[member]) {
            note<FactKind::Character>(facts, member);
        }
    }
    remember(round.dug, RoundNote::Dug);
    remember(round.fightersDeclared, RoundNote::FightersDeclared);
    remember(round.heldBack.has_value(), RoundNote::HeldBack);
    remember(state.banished.has_value(), RoundNote::Banished);
    remember(state.offers.pilot.has_value(), RoundNote::Pilot, state.offers.shotDown);
    remember(state.offers.left > 0, RoundNote::AbilityBegun, state.offers.left);
}

} // namespace

Stage stageOf(const State& state)
{
    if (state.step == Step::Dice) {
        return Stage::Dice;
    }
    if (state.step == Step::Rooms || state.step == Step::DiceEnd) {
        return Stage::Rooms;
    }
    return state.base.workers().empty() ? Stage::RoundStart : Stage::Reroll;
}

FactReader::FactReader(const Rules& rules) : rules_(&rules)
{
    for (const Column column : allColumns) {
        for (int row = 1; row <= rules.board().lowestRow(); ++row) {
            const SkyMark mark = rules.board().mark({column, row});
            if (mark.symbol == SkySymbol::Mothership) {
                iconRows_[indexOf(column)].add(row);
            } else if (mark.isExplosion()) {
                explosionRows_[indexOf(column)].add(row);
            }
        }
    }
}

void FactReader::read(const State& state, FactList& facts) const
{
    const Rules& rules = *rules_;
    const Projection projection = projectionOf(rules, state);
    facts.count = 0;
    note<FactKind::Setup>(facts);
    noteTracks(rules, state, projection, facts);
    noteHand(state, facts);
    noteBase(rules, state, projection, facts);
    noteShips(rules, state, projection, facts);
    noteAbilities(rules, state, facts);
    if (rules.traits().tokensInPlay > 0) {
        noteTokens(state, projection.openColumns, facts);
    }
    note<FactKind::OpenColumns>(facts, projection.openColumns.bits());
    for (const Column column : projection.openColumns) {
        note<FactKind::OpenColumn>(facts, column, (spacesIn(column) & state.excavated()).size());
        const RowSet ships = state.ships.rows(column);
        if (ships.empty()) {
            continue;
        }
        note<FactKind::ColumnIcons>(facts, column, dropsOnto(ships, iconRows_[indexOf(column)]));
        note<FactKind::ColumnTargets>(facts, column, dropsOnto(ships, explosionRows_[indexOf(column)]));
        if (const int room = rules.board().lowestRow() - ships.last(); room < maxPips) {
            note<FactKind::ColumnHit>(facts, column, room);
        }
    }
}

} // namespace skylog

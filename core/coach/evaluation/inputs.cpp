#include "core/coach/evaluation/inputs.h"

#include "core/coach/evaluation/input_kinds.h"
#include "core/coach/evaluation/projection.h"
#include "core/content/catalogue.h"

#include <algorithm>
#include <array>

namespace skylog {
namespace {

constexpr int baseTileSpaces = baseTileRows * columnCount;

template <typename Tile>
int tileNumber(const std::vector<Tile>& known, const Tile& tile)
{
    const auto found = std::ranges::find(known, tile.id, &Tile::id);
    return found == known.end() ? 0 : static_cast<int>(found - known.begin()) + 1;
}

int abilitiesAfter(Ability first, Ability ability)
{
    return static_cast<int>(ability) - static_cast<int>(first);
}

/// Writes the inputs of one fact.
class Meaning {
public:
    Meaning(const Rules& rules, const InputMap::TileNumbers& tiles, Inputs& inputs)
        : setup_(rules.setup()), board_(rules.board()), tiles_(tiles), inputs_(inputs)
    {
    }

    void of(IndexBlocks<FactKind>::Entry fact);

private:
    template <typename A = int, typename B = int, typename C = int>
    void add(InputKind kind, A a = {}, B b = {}, C c = {})
    {
        inputs_.push_back(
            inputBlocks.block(kind).index(static_cast<int>(a), static_cast<int>(b), static_cast<int>(c)));
    }

    int scenario() const { return std::max(0, abilitiesAfter(Ability::Reinforcements, setup_.scenario) + 1); }
    int skyRow(int row) const
    {
        return tiles_.skyRows[static_cast<std::size_t>(std::min(row, board_.skyHeight()))];
    }
    int baseTile(bool bottom) const { return bottom ? knownBaseTiles + tiles_.bottom : tiles_.top; }
    int place(int space) const
    {
        return (baseTile(space >= baseTileSpaces) * baseTileSpaces) + (space % baseTileSpaces);
    }
    int use(int space) const;

    void setUp();
    void mothership(int row);
    void research(int moment, int advanced);
    void excavator(int moment, int space);
    void openColumn(Column column, int depth);
    void drops(bool targets, int column, int pattern);
    void ship(Cell cell, ShipStanding standing, int colour);
    void character(std::size_t member);

    const Setup& setup_;
    const Board& board_;
    const InputMap::TileNumbers& tiles_;
    Inputs& inputs_;
};

int Meaning::use(int space) const
{
    const Room* room = board_.roomAt(static_cast<Space>(space));
    if (room == nullptr) {
        return board_.guns().contains(static_cast<Space>(space)) ? 0 : 1;
    }
    const RoomType type = room->has(RoomType::Research) ? RoomType::Research : room->effects[0];
    return 2 + (2 * static_cast<int>(type)) + (room->spaces.size() > 1 ? 1 : 0);
}

void Meaning::setUp()
{
    add(InputKind::Bias);
    add(InputKind::City, tiles_.city, setup_.damaged);
    add(InputKind::CityThreat, tiles_.city, setup_.threat());
    add(InputKind::BaseTile, 0, tiles_.top);
    add(InputKind::BaseTile, 1, tiles_.bottom);
    add(InputKind::Scenario, scenario());
    for (const int tile : tiles_.sky) {
        add(InputKind::SkyTile, tile);
    }
    for (const HouseRule rule : setup_.house) {
        add(InputKind::House, rule);
    }
}

void Meaning::mothership(int row)
{
    add(InputKind::RoundsLeft, board_.skullRow() - row);
    add(InputKind::CityRoundsLeft, tiles_.city, (board_.skullRow() - row) / 3);
    add(InputKind::ScenarioRoundsLeft, scenario(), board_.skullRow() - row);
    add(InputKind::MothershipRow, skyRow(row + 1));
    std::array<int, 7> totals{};
    for (int ahead = row + 1; ahead < board_.skullRow(); ++ahead) {
        const RowAction action = board_.skyRow(ahead).action;
        totals[indexOf(action.kind)] += std::max(1, action.amount);
        if (ahead <= row + 2) {
            add(InputKind::ComingAction, ahead - row - 1, action.kind, action.amount);
        }
    }
    for (const ActionKind kind : {ActionKind::Excavator, ActionKind::Research, ActionKind::White}) {
        add(InputKind::ComingTotal, kind, totals[indexOf(kind)]);
    }
}

void Meaning::research(int moment, int advanced)
{
    const auto left =
        board_.researchTrack().subspan(static_cast<std::size_t>(std::min(advanced, board_.researchTop())));
    int cost = 0;
    for (const ResearchSpace space : left) {
        cost += space.cost;
    }
    add(InputKind::ResearchSpaces, moment, left.size());
    add(InputKind::ResearchCostRough, moment, (cost + 4) / 5);
    if (moment > 0) {
        add(InputKind::ResearchCost, moment - 1, (cost + 1) / 2);
    }
    if (moment == moments - 1) {
        add(InputKind::ScenarioResearch, scenario(), left.size());
    }
    if (!left.empty()) {
        add(InputKind::ResearchRow, moment, skyRow(left[0].skyRow));
        add(InputKind::ResearchNextCost, moment, 0, left[0].cost);
    }
    if (moment > 0 && left.size() > 1) {
        add(InputKind::ResearchNextCost, moment, 1, left[0].cost + left[1].cost);
    }
}

void Meaning::excavator(int moment, int space)
{
    add(InputKind::ExcavatorPlace, moment, place(space));
    add(InputKind::ExcavatorToLab, moment, finishingDepth(board_) - space + 3);
    if (moment == moments - 1) {
        add(InputKind::CityExcavator, tiles_.city, (space - 6) / 3);
    }
}

void Meaning::openColumn(Column column, int depth)
{
    RoomTypeSet types;
    for (int row = 1; row <= depth; ++row) {
        if (const Room* room = board_.roomAt(spaceAt(column, row))) {
            types.add(room->effects[0]);
        }
    }
    types.remove(RoomType::Command);
    add(InputKind::ColumnRooms, column, types.bits());
    add(InputKind::ColumnDepth, baseTile(false), column, depth - 1);
    if (depth > baseTileRows) {
        add(InputKind::ColumnDepth, baseTile(true), column, depth - baseTileRows - 1);
    }
}

void Meaning::drops(bool targets, int column, int pattern)
{
    for (const int drop : RowSet::fromBits(static_cast<unsigned>(pattern))) {
        add(InputKind::Drop, targets, column, drop);
    }
}

void Meaning::ship(Cell cell, ShipStanding standing, int colour)
{
    const bool stays = standing == ShipStanding::ToMove || standing == ShipStanding::Settled;
    const int height = stays ? board_.lowestRow() - cell.row : 0;
    add(InputKind::ShipColumn, standing, cell.column, height / 3);
    if (colour > 0) {
        add(InputKind::ShipColour, colour - 1, standing, height / 3);
    }
    if (stays && colour > 0) {
        add(InputKind::ScenarioShip, scenario(), colour - 1, height / 3);
    }
    if (!stays || cell.row > board_.skyHeight()) {
        return;
    }
    add(InputKind::ShipHeight, standing, height);
    add(InputKind::ShipCell, skyRow(cell.row), cell.column, standing);
    if (const SkyMark mark = board_.mark(cell); mark.isExplosion()) {
        add(InputKind::ShipMark, standing, mark.number);
    }
}

void Meaning::character(std::size_t member)
{
    const auto [who, promoted] = setup_.team[member];
    add(InputKind::Character, abilitiesAfter(Ability::Moss, who), 2);
    add(InputKind::Character, abilitiesAfter(Ability::Moss, who), promoted);
}

void Meaning::of(IndexBlocks<FactKind>::Entry fact)
{
    const auto [kind, a, b, c] = fact;
    const Cell cell{static_cast<Column>(a % columnCount), a / columnCount};
    switch (kind) {
    case FactKind::Setup: setUp(); break;
    case FactKind::Mothership: mothership(a); break;
    case FactKind::Research: research(0, a); break;
    case FactKind::ResearchAfter: research(1, a); break;
    case FactKind::ResearchNext: research(2, a); break;
    case FactKind::Excavator: excavator(0, a); break;
    case FactKind::ExcavatorAfter: excavator(1, a); break;
    case FactKind::ExcavatorNext: excavator(2, a); break;
    case FactKind::OpenColumn: openColumn(static_cast<Column>(a), b); break;
    case FactKind::ColumnIcons: drops(false, a, b); break;
    case FactKind::ColumnTargets: drops(true, a, b); break;
    case FactKind::Ship: ship(cell, static_cast<ShipStanding>(b), c); break;
    case FactKind::Character: character(static_cast<std::size_t>(a)); break;
    case FactKind::EnergyLeft:
        add(InputKind::EnergyLeft, a, b);
        add(InputKind::ScenarioEnergy, scenario(), a + lowestEnergy + 1);
        add(InputKind::EnergyRoom, board_.maxEnergy() - a - lowestEnergy);
        break;
    case FactKind::OpenColumns:
        add(InputKind::OpenColumns, a);
        add(InputKind::BaseColumns, tiles_.top, a);
        break;
    case FactKind::Worker:
        add(InputKind::WorkerPlace, place(a));
        add(InputKind::WorkerValue, use(a), b);
        add(InputKind::ScenarioWorker, scenario(), use(a));
        add(InputKind::CityWorker, tiles_.city, use(a));
        break;
    case FactKind::Robot:
        add(InputKind::RobotPlace, place(a));
        add(InputKind::RobotValue, use(a), b);
        add(InputKind::RobotState, use(a), c);
        add(InputKind::CityRobot, tiles_.city, setup_.damaged, b);
        break;
    case FactKind::Unfinished:
        add(InputKind::UnfinishedPlace, place(a));
        add(InputKind::CityUnfinished, tiles_.city, use(a) / 2);
        break;
    case FactKind::Token:
        add(InputKind::TokenNumber, scenario(), a == static_cast<int>(TokenSpot::Pool), b);
        break;
    case FactKind::SkyToken:
        add(InputKind::SkyTokenHeight, setup_.scenario == Ability::Storm, cell.column,
            board_.lowestRow() - cell.row);
        break;
    case FactKind::BaseToken:
        add(InputKind::BaseTokenUse, setup_.scenario == Ability::Contamination, use(a),
            columnOf(static_cast<Space>(a)));
        break;
    case FactKind::Step: add(InputKind::Step, a, b); break;
    case FactKind::DamageLeft:
        add(InputKind::DamageLeft, a);
        add(InputKind::ScenarioDamageLeft, scenario(), a);
        break;
    case FactKind::Energy: add(InputKind::Energy, a); break;
    case FactKind::ResearchGain:
        add(InputKind::ResearchGain, a);
        add(InputKind::ScenarioResearchGain, scenario(), a);
        break;
    case FactKind::Digging: add(InputKind::Digging); break;
    case FactKind::HandShape: add(InputKind::HandShape, a, b, c); break;
    case FactKind::HandDie: add(InputKind::HandDie, a, b, c); break;
    case FactKind::ColumnHit: add(InputKind::ColumnHit, a, b); break;
    case FactKind::ColumnToken: add(InputKind::ColumnToken, a, b); break;
    case FactKind::Waiting: add(InputKind::Waiting, a, b); break;
    case FactKind::WhitesLeft: add(InputKind::WhitesLeft, a); break;
    case FactKind::RoomPower: add(InputKind::RoomPower, a, b, c); break;
    case FactKind::UnfinishedNeed: add(InputKind::UnfinishedNeed, a, b, c); break;
    case FactKind::Memory: add(InputKind::Memory, a, b); break;
    case FactKind::Count: break;
    }
}

} // namespace

std::size_t inputCount()
{
    return inputBlocks.size();
}

std::size_t firstReleaseInputCount()
{
    return static_cast<std::size_t>(inputBlocks.block(InputKind::ScenarioRoundsLeft).first);
}

InputMap::InputMap(const Rules& rules) : rules_(&rules)
{
    const Setup& setup = rules.setup();
    const Catalogue& known = builtInCatalogue();
    tiles_.city = tileNumber(known.cities, setup.city);
    tiles_.top = tileNumber(known.tops, setup.top);
    tiles_.bottom = tileNumber(known.bottoms, setup.bottom);
    tiles_.skyRows.push_back(0);
    for (const SkyTile& tile : setup.sky) {
        const int number = tileNumber(known.sky, tile);
        tiles_.sky.push_back(number);
        for (int row = 0; row < std::ssize(tile.rows); ++row) {
            tiles_.skyRows.push_back(number == 0 ? 1 : (number * skyTileRows) + row);
        }
    }
}

void InputMap::append(std::uint16_t fact, Inputs& inputs) const
{
    Meaning{*rules_, tiles_, inputs}.of(factBlocks.entry(fact));
}

} // namespace skylog

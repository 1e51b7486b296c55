#include "core/rules/position/board.h"

#include <algorithm>

namespace skylog {

Board::Board(const Setup& setup, bool skipBottomResearch)
    : startEnergy_(std::min(setup.top.energy, setup.bottom.energy)),
      maxEnergy_(setup.bottom.energy),
      damageLimit_(setup.top.damageSpaces + setup.bottom.damageSpaces + 1)
{
    laySky(setup);
    layBase(setup);
    layResearch(setup, skipBottomResearch);
}

void Board::laySky(const Setup& setup)
{
    sky_.reserve(maxSkyRows + 1);
    tileOfRow_.reserve(maxSkyRows + 1);
    sky_.emplace_back();
    tileOfRow_.push_back(-1);
    for (const SkyTile& tile : setup.sky) {
        sky_.insert(sky_.end(), tile.rows.begin(), tile.rows.end());
        tileOfRow_.resize(sky_.size(), tile.slot);
    }
    skullRow_ = skyHeight();
    lowestRow_ = skyHeight();
    for (int row = skyHeight(); row >= 1; --row) {
        if (skyRow(row).action.kind == ActionKind::Skull) {
            skullRow_ = row;
        }
        for (const SkyMark& each : skyRow(row).marks) {
            hasRedExplosions_ = hasRedExplosions_ || each.symbol == SkySymbol::RedExplosion;
            if (each.symbol == SkySymbol::Void) {
                lowestRow_ = row - 1;
            }
        }
    }
}

void Board::layBase(const Setup& setup)
{
    roomIndex_.fill(-1);
    rooms_.reserve(spaceCount);
    for (int row = 1; row <= baseRowCount; ++row) {
        const BaseTile& tile = row <= baseTileRows ? setup.top : setup.bottom;
        for (const Column column : allColumns) {
            const Space space = spaceAt(column, row);
            const BaseMark& printed = tile.rows[indexOf((row - 1) % baseTileRows)][indexOf(column)];
            int& index = roomIndex_[indexOf(space)];
            switch (printed.kind) {
            case BaseMarkKind::Gun: guns_.add(space); continue;
            case BaseMarkKind::Start: excavatorStart_ = space; [[fallthrough]];
            case BaseMarkKind::Tunnel: tunnels_.add(space); continue;
            case BaseMarkKind::Room:
                index = static_cast<int>(rooms_.size());
                rooms_.push_back({space, {}, printed.effects, printed.cost, printed.modifier});
                break;
            case BaseMarkKind::JoinsLeft:
                index = roomIndex_[indexOf(spaceAt(static_cast<Column>(indexOf(column) - 1), row))];
                break;
            case BaseMarkKind::JoinsAbove: index = roomIndex_[indexOf(spaceAt(column, row - 1))]; break;
            }
            Room& room = rooms_[indexOf(index)];
            room.spaces.add(space);
            for (const RoomType type : room.effects) {
                spacesByType_[indexOf(type)].add(space);
            }
        }
    }
}

void Board::layResearch(const Setup& setup, bool skipBottomRow)
{
    research_.reserve(sky_.size());
    if (const auto cost = setup.damaged ? setup.city.researchDamaged : setup.city.research) {
        research_.push_back({*cost, 0});
    }
    for (int row = skyHeight() - (skipBottomRow ? 1 : 0); row >= 1; --row) {
        research_.push_back({skyRow(row).researchCost, row});
    }
}

std::optional<Cell> Board::teleportPartner(Cell cell) const
{
    for (int row = 1; row <= skyHeight(); ++row) {
        for (const Column column : allColumns) {
            const Cell other{column, row};
            if (other != cell && tileOfRow_[other.row] == tileOfRow_[cell.row] && mark(other) == mark(cell)) {
                return other;
            }
        }
    }
    return std::nullopt;
}

int Board::researchSteps(int from, int value) const
{
    int reached = from;
    while (reached < researchTop() && research_[indexOf(reached)].cost <= value) {
        value -= research_[indexOf(reached)].cost;
        ++reached;
    }
    return reached - from;
}

} // namespace skylog

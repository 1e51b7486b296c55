#pragma once

#include "core/rules/position/setup.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace skylog {

struct Room {
    Space anchor{}; ///< Its top left space, which events and effects name it by.
    SpaceSet spaces;
    RoomEffects effects;
    int cost = 0;
    int modifier = 0;

    bool has(RoomType type) const { return effects.contains(type); }
};

struct ResearchSpace {
    int cost = 0;
    int skyRow = 0; ///< The row that it lies beside; 0 for the city's own space.
};

/// The tiles of a set-up, laid together. The tiles must have passed the checks of `core/content`.
class Board {
public:
    Board(const Setup& setup, bool skipBottomResearch);

    int skyHeight() const { return static_cast<int>(sky_.size()) - 1; }
    /// Row 0, above the sky, is blank.
    const SkyRow& skyRow(int row) const { return sky_[static_cast<std::size_t>(row)]; }
    SkyMark mark(Cell cell) const { return skyRow(cell.row).marks[indexOf(cell.column)]; }
    int skullRow() const { return skullRow_; }
    /// The last row that can hold a ship: below it are void rows, or the city.
    int lowestRow() const { return lowestRow_; }
    bool hasRedExplosions() const { return hasRedExplosions_; }
    std::optional<Cell> teleportPartner(Cell cell) const;

    std::span<const Room> rooms() const { return rooms_; }
    /// Null on a gun or a tunnel.
    const Room* roomAt(Space space) const
    {
        const int index = roomIndex_[indexOf(space)];
        return index < 0 ? nullptr : &rooms_[static_cast<std::size_t>(index)];
    }
    SpaceSet guns() const { return guns_; }
    SpaceSet tunnels() const { return tunnels_; }
    SpaceSet spacesOf(RoomType type) const { return spacesByType_[indexOf(type)]; }
    Space excavatorStart() const { return excavatorStart_; }

    /// The spaces after the start: a marker that has advanced N spaces pays for `researchTrack()[N]` next.
    std::span<const ResearchSpace> researchTrack() const { return research_; }
    int researchTop() const { return static_cast<int>(research_.size()); }
    /// How many spaces a value pays for (R10).
    int researchSteps(int from, int value) const;

    int startEnergy() const { return startEnergy_; }
    int maxEnergy() const { return maxEnergy_; }
    int damageLimit() const { return damageLimit_; }

private:
    void laySky(const Setup& setup);
    void layBase(const Setup& setup);
    void layResearch(const Setup& setup, bool skipBottomRow);

    std::vector<SkyRow> sky_;
    std::vector<int> tileOfRow_;
    int skullRow_ = 0;
    int lowestRow_ = 0;
    bool hasRedExplosions_ = false;

    std::vector<Room> rooms_;
    std::array<int, spaceCount> roomIndex_{};
    SpaceSet guns_;
    SpaceSet tunnels_;
    std::array<SpaceSet, roomTypes.size()> spacesByType_{};
    Space excavatorStart_{};

    std::vector<ResearchSpace> research_;
    int startEnergy_;
    int maxEnergy_;
    int damageLimit_;
};

} // namespace skylog

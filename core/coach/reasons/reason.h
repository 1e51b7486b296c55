#pragma once

#include "core/coach/reasons/aspects.h"

#include <vector>

namespace skylog {

/// What a reason states of a line. Within an aspect, the more telling kinds come first.
enum class ReasonKind : std::uint8_t {
    // For the line
    Wins,
    Survives,
    AbilityResearches, ///< `ability` moves research `amount` spaces.
    AbilityDigs,
    AbilityShoots,
    AbilityGivesEnergy,
    PaysForDig,      ///< Without the generator on `space`, the line could not pay for its dig.
    PaysForRoom,     ///< Likewise, for `room`.
    OpensLaboratory, ///< The dig to `space` uncovers the last space of `room`.
    Digs,            ///< The dig die on `space` takes the excavator `amount` spaces.
    Researches,      ///< `room` moves research `amount` spaces.
    ShootsDown,      ///< `room` shoots down `amount` ships.
    BuildsRobot,     ///< `room` builds a robot that shows `amount`.
    GivesEnergy,     ///< `room` is worth `amount` energy.
    KeepsEnergy,     ///< The rooms phase ends with `amount` energy.
    BeginsRoom,      ///< `die` on `space` is in a room of several spaces, which can still be filled.
    ExposesShip,     ///< `die` on `space` leaves a ship on an explosion `amount`.
    GunHoldsShips,   ///< `die` on the gun on `space` moves none of its column's ships.
    FindsEmptyColumn,
    AvoidsIcons,
    SparesCity,
    KeepsAbility,
    Rerolls,              ///< The white `die` has a die that shows `amount` rolled again.
    KeepsDie,             ///< `die` is placed before a white die would have it rolled again.
    SpawnsAboveExplosion, ///< A drop of `amount` stops the new ship in `column` on an explosion.
    // Against it
    MissesWin,
    Loses,
    NoEnergyToDig,
    NoEnergyForRoom,
    LeavesDig,  ///< The round ends with a dig that could be paid for.
    LeavesRoom, ///< Likewise with `room`, which would achieve something.
    LeavesRoomUnfilled,
    HitsIcon,       ///< `die` on `space` stops a ship on a mothership icon.
    HitsCity,       ///< `die` on `space` sends `amount` ships into the city.
    WastesResearch, ///< `amount` of the value of `room` pays for nothing.
    WastesEnergy,   ///< `amount` of the energy from `room` finds no place on the track.
    BlocksRoom,     ///< `die` on `space` takes the column that `room` needs.
    DoesNotDig,
    DigsLittle, ///< The round's only dig die, on `space`, is just `amount` steps ahead.
    DoesNotResearch,
    ResearchesLittle, ///< The rest of the round moves research just `amount` spaces.
    ShootsNothing,
    DrainsEnergy,
    SpendsAbility,
    RerollsAway,     ///< As `Rerolls`, where that die was worth keeping.
    ForgoesReroll,   ///< As `KeepsDie`, where it was not.
    SpawnsAboveIcon, ///< A drop of `amount` stops the new ship in `column` on a mothership icon.
};

inline constexpr std::size_t reasonKindCount = indexOf(ReasonKind::SpawnsAboveIcon) + 1;

/// One true statement about a line of moves. Each kind uses the fields that its comment names.
struct Reason {
    ReasonKind kind = ReasonKind::Wins;
    Aspect aspect = Aspect::Win; ///< What it bears on.
    Die die{};
    Space space{};
    Space room{}; ///< Its anchor.
    int amount = 0;
    Column column = Column::A;
    Ability ability = Ability::None;
    /// The line stops at a reroll, so this is what the dice already placed can do, given the energy.
    bool pending = false;

    bool speaksFor() const { return kind < ReasonKind::MissesWin; }
    bool operator==(const Reason&) const = default;
};

using Reasons = std::vector<Reason>;

/// Why `better` is to be preferred to `worse`: up to two things that it achieves, the weightiest first.
Reasons reasonsFor(const Rules& rules, const State& from, const RatedMove& better, const RatedMove& worse);
/// Up to two things that go wrong in `worse`, and not in `better`.
Reasons reasonsAgainst(const Rules& rules, const State& from, const RatedMove& worse,
                       const RatedMove& better);

} // namespace skylog

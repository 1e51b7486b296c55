#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/phases/base.h"
#include "core/rules/phases/sky.h"

namespace skylog::abilities {
namespace {

void foldMontreal(Traits& traits, bool damaged)
{
    traits.joinsRooms = true;
    traits.joinedRoomsBonus = damaged ? 1 : 0;
}

void offerRecall(const Offering& offering)
{
    const State& state = offering.state;
    if (!atStartOfRooms(state) || state.thisRound.cityActed) {
        return;
    }
    ShipCells counted;
    for (const Cell cell : shipsInSky(state)) {
        if (!offering.strong() || !offering.rules.markAt(state, cell).isExplosion()) {
            counted.add(cell);
        }
    }
    for (const Cell cell : lowestOf(counted)) {
        offering.add(Verb::Recall, cell);
    }
}

void offerLeftRobot(const Offering& offering)
{
    const State& state = offering.state;
    if (state.phase() != Phase::Rooms || !hasFreeRobotDie(offering.rules, state)) {
        return;
    }
    const SpaceSet commandRooms = offering.rules.board().spacesOf(RoomType::Command);
    for (const Space space : (state.base.workers() & state.excavated()) - commandRooms) {
        offering.add(Verb::Build, space);
    }
}

void leaveRobot(Turn& turn, const Act& act)
{
    const Space space = std::get<Space>(act.target);
    const int value = turn.state.base.at(space).pips + (turn.rules.isStrong(act.by) ? 1 : 0);
    removeWorker(turn, space, false, Rule::RoomValue);
    buildRobot(turn, space, value, false, act.by);
}

} // namespace

const Hooks montreal{.fold = foldMontreal};

const Hooks rio{.offer = offerRecall, .act = actOncePerRound, .limitedEachRound = onBothSides};

const Hooks havana{
    .fold = [](Traits& traits, bool /*damaged*/) { traits.robotsLastOneUse = true; },
    .offer = offerLeftRobot,
    .act = leaveRobot,
};

const Hooks mexicoCity{.fold = [](Traits& traits, bool damaged) { traits.freeDigReach = damaged ? 5 : 4; }};

} // namespace skylog::abilities

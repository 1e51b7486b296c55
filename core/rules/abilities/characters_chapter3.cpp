#include "core/rules/abilities/abilities.h"
#include "core/rules/acts.h"
#include "core/rules/phases/base.h"
#include "core/rules/phases/turn.h"

namespace skylog::abilities {
namespace {

struct Nudge {
    int across = 0;
    int down = 0;

    bool operator==(const Nudge&) const = default;
};

Nudge nudgeOf(const Act& act)
{
    const Cell from = std::get<Cell>(act.target);
    const Cell to = std::get<Cell>(act.to);
    return {static_cast<int>(to.column) - static_cast<int>(from.column), to.row - from.row};
}

void offerNudge(const Offering& offering, Cell from, Nudge nudge)
{
    const State& state = offering.state;
    const int column = static_cast<int>(from.column) + nudge.across;
    const int row = from.row + nudge.down;
    if (column < 0 || column >= columnCount || row <= state.mothership ||
        row > offering.rules.board().lowestRow()) {
        return;
    }
    const Cell to{static_cast<Column>(column), row};
    if (!state.ships.occupies(to) &&
        !(offering.rules.traits().skyTokensBlockPushes && state.hasTokenOn(to))) {
        offering.add(Verb::Move, from, to);
    }
}

void offerJang(const Offering& offering)
{
    if (!offering.inPlayersTurn()) {
        return;
    }
    const Act& first = offering.state.offers.begun;
    for (const Cell from : offering.state.ships.cells()) {
        for (const Nudge nudge : {Nudge{0, -1}, Nudge{0, 1}, Nudge{-1, 0}, Nudge{1, 0}}) {
            const bool allowed = offering.begun() ? nudge == nudgeOf(first) && first.to != Target{from}
                                                  : offering.strong() || nudge.across == 0;
            if (allowed) {
                offerNudge(offering, from, nudge);
            }
        }
    }
}

void actJang(Turn& turn, const Act& act)
{
    carryOut(turn, act);
    countStep(turn, act, turn.rules.isStrong(act.by) ? 2 : 1, 1);
}

void offerBell(const Offering& offering)
{
    if (offering.inPlayersTurn() && hasFreeRobotDie(offering.rules, offering.state)) {
        for (const Space site : robotSites(offering.rules, offering.state)) {
            offering.add(Verb::Build, site);
        }
    }
}

void actBell(Turn& turn, const Act& act)
{
    buildRobot(turn, std::get<Space>(act.target), turn.rules.isStrong(act.by) ? 4 : 3, true, act.by);
}

} // namespace

const Hooks jang{.offer = offerJang, .act = actJang};
const Hooks bell{.offer = offerBell, .act = actBell};

} // namespace skylog::abilities

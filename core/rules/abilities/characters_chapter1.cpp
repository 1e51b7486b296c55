#include "core/rules/abilities/abilities.h"
#include "core/rules/abilities/shared_steps.h"
#include "core/rules/acts.h"
#include "core/rules/phases/base.h"
#include "core/rules/phases/sky.h"

#include <algorithm>

namespace skylog::abilities {
namespace {

int mossBudget(bool promoted)
{
    return promoted ? 3 : 2;
}

void offerMoss(const Offering& offering)
{
    if (!offering.inPlayersTurn()) {
        return;
    }
    const State& state = offering.state;
    const int most = offering.strong() ? offering.left(mossBudget(true)) : 1;
    // Until he is promoted, the second raise must go to another worker.
    const Target raised = offering.begun() && !offering.strong() ? state.offers.begun.target : Target{};
    SpaceSet placed = freeWorkers(offering.rules, state);
    if (const Space* space = std::get_if<Space>(&raised)) {
        placed.remove(*space);
    }
    offerRaises(offering, placed, most);
    const Die* before = std::get_if<Die>(&raised);
    for (const Die die : turnableHand(state)) {
        const bool looksRaised = before != nullptr && die.colour == before->colour &&
                                 (die.pips == 0 || die.pips == before->pips + 1);
        if (!looksRaised || std::ranges::count(state.hand, die) > 1) {
            offering.addUpTo(Verb::Raise, die, std::min(most, maxPips - die.pips));
        }
    }
}

void actMoss(Turn& turn, const Act& act)
{
    carryOut(turn, act);
    countStep(turn, act, mossBudget(turn.rules.isStrong(act.by)), act.number);
}

void offerHarper(const Offering& offering)
{
    if (!offering.inPlayersTurn()) {
        return;
    }
    for (const Cell cell : shipsInSky(offering.state)) {
        if (offering.strong() || offering.rules.markAt(offering.state, cell).isExplosion()) {
            offering.add(Verb::Shoot, cell);
        }
    }
}

void offerLegrand(const Offering& offering)
{
    if (offering.inPlayersTurn()) {
        const int steps =
            offering.rules.board().researchSteps(offering.state.research, offering.strong() ? 6 : 3);
        offering.addUpTo(Verb::Advance, {}, offering.strong() ? steps : std::min(steps, 1));
    }
}

int ortegoBudget(bool promoted)
{
    return promoted ? 2 : 1;
}

void offerOrtego(const Offering& offering)
{
    if (!offering.inPlayersTurn()) {
        return;
    }
    const State& state = offering.state;
    // She raises or readies, never one of each.
    const auto may = [&](Verb verb) { return !offering.begun() || state.offers.begun.verb == verb; };
    if (may(Verb::Raise)) {
        offerRaises(offering, state.base.robots(), offering.left(ortegoBudget(offering.strong())));
    }
    for (const Space space : may(Verb::Ready) ? state.base.exhausted() : SpaceSet{}) {
        offering.add(Verb::Ready, space);
    }
}

void actOrtego(Turn& turn, const Act& act)
{
    carryOut(turn, act);
    countStep(turn, act, ortegoBudget(turn.rules.isStrong(act.by)), act.verb == Verb::Raise ? act.number : 1);
}

} // namespace

const Hooks moss{.offer = offerMoss, .act = actMoss};
const Hooks harper{.offer = offerHarper};
const Hooks legrand{.offer = offerLegrand};
const Hooks ortego{.offer = offerOrtego, .act = actOrtego};

} // namespace skylog::abilities
